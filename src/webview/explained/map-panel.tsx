import type { VNode } from 'preact';
import type { CommandName } from '../../protocol/commands';
import { t } from '../../wording/translate';
import { IconButton } from '../components/button';
import { Embedded } from '../components/embedded';
import type { BoardController } from './board-controller';

/** Beside a board that is too large for its view: the minimap, and the tools for looking around. */
export function MapPanel({ board, note }: { readonly board: BoardController; readonly note?: string }): VNode {
  const tool = (command: CommandName, icon: string, label: string): VNode => (
    <IconButton {...{ icon, label }} onClick={() => board.press(command)} />
  );
  return (
    <div class="map-panel">
      <Embedded node={board.grid.minimap.node} />
      <div class="map-tools">
        <p id="cleared">{note}</p>
        <div class="tools">
          {tool('zoomOut', 'minus', t('Zoom Out'))}
          {tool('zoomIn', 'plus', t('Zoom In'))}
          {tool('zoomToFit', 'fit', t('Zoom to Fit'))}
          {tool('toggleCoordinates', 'coordinates', t('Show or Hide the Coordinates'))}
        </div>
      </div>
    </div>
  );
}
