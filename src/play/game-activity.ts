import { COVERED, FLAG } from '../engine/types';
import { placeName } from '../wording/game';
import { t } from '../wording/translate';
import type { CellAction, PlayerAction } from './actions';
import type { Activity, ActivityView, MenuRow, PageConnection, PageLink } from './activity';
import type { GameSlot } from './game-slot';
import type { GameView } from './game-view';
import { PageSync } from './page-sync';

/** Playing the games of a slot: what a board does unless another activity has it. */
export class GameActivity implements Activity {
  constructor(private readonly slot: GameSlot) {}

  get view(): ActivityView {
    const { name, view: game } = this.slot;
    const { id, board, paused, acceptsMoves, status, onReveal } = game;
    return {
      ...{ id, board, acceptsMoves, isPaused: paused, lostGame: status === 'lost' ? game : undefined },
      position: game.visible,
      toCopy: () => ({ laid: game.laidBoard(), onReveal }),
      obstacleAt: (cell, kind) => obstacleAt(game, cell, kind),
      menu: () => menuOf(game, name === 'sidebar'),
    };
  }

  perform(action: PlayerAction): Promise<void> | void {
    return this.slot.perform(action);
  }

  setWatched(isWatched: boolean): void {
    this.slot.setWatched(isWatched);
  }

  noteHelp(): void {
    const { status, onReveal } = this.slot.view;
    if (status !== 'ready') onReveal?.();
  }

  connect({ send, whenDrawn }: PageLink): PageConnection {
    const sync = new PageSync(this.slot, send, whenDrawn);
    sync.start();
    return sync;
  }
}

function obstacleAt({ isOver, board, faceAt }: GameView, cell: number, kind: CellAction['kind']): string | undefined {
  if (isOver) return t('The game is over.');
  const place = placeName(board, cell);
  if (kind === 'flag') return faceAt(cell) < COVERED ? t('The cell at {0} is open already.', place) : undefined;
  return faceAt(cell) === FLAG ? t('A flag protects {0}. Take it off to open that cell.', place) : undefined;
}

function menuOf({ status, acceptsMoves, solving, isDealt, isOver, kind }: GameView, isInSidebar: boolean): MenuRow[][] {
  return [
    [
      ['retry', 'debug-restart', t('Retry This Board'), status !== 'ready'],
      ['review', 'play-circle', t('Review'), isOver],
      ['giveUp', 'eye', t('Give Up and Show the Mines'), status === 'playing'],
      ['unfinishedGames', 'history', t('Unfinished Games…')],
      ['moveToPanel', 'link-external', t('Move to the Editor Panel'), isInSidebar],
    ],
    [
      ['solverRun', 'play', t('Watch the Solver Play'), acceptsMoves && !solving],
      ['analyseBoard', 'beaker', t('Analyse This Position'), status === 'playing' || status === 'lost'],
    ],
    [
      ['copyBoard', 'copy', t('Copy This Board…'), isDealt],
      ['copyResult', 'calendar', t('Copy the Daily Result'), isOver && kind.day !== undefined],
      ['playClipboard', 'clippy', t('Play the Board on the Clipboard')],
      ['export', 'save-as', t('Save As…'), isDealt],
    ],
    [
      ['zoomToFit', 'screen-full', t('Zoom to Fit')],
      ['toggleCoordinates', 'symbol-number', t('Show or Hide the Coordinates')],
    ],
  ];
}
