import type { Board } from '../../engine/types';
import type { GameCommand } from '../../protocol/commands';
import { shareCleared } from '../../wording/progress';
import { t } from '../../wording/translate';
import { iconButton } from '../controls';
import { element, setText } from '../dom';

/** Beside a board that is too large for its view: the minimap, the share cleared, and the tools for looking around. */
export class MapPanel {
  private readonly share = element('p', { id: 'cleared' });
  readonly node: HTMLElement;

  constructor(run: (command: GameCommand) => void) {
    const tool = (command: GameCommand, picture: string, label: string): HTMLElement =>
      iconButton(picture, label, () => run(command));
    const tools = element(
      'div',
      { class: 'tools' },
      tool('zoomOut', 'minus', t('Zoom Out')),
      tool('zoomIn', 'plus', t('Zoom In')),
      tool('zoomToFit', 'fit', t('Zoom to Fit')),
      tool('toggleCoordinates', 'coordinates', t('Show or Hide the Coordinates')),
    );
    this.node = element('div', { class: 'map-panel' }, element('div', { class: 'map-tools' }, this.share, tools));
  }

  show(board: Board, opened: number): void {
    setText(this.share, shareCleared(board, opened));
  }
}
