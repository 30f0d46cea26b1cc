import { checkCell } from '../engine/grid';
import { COVERED, NO_CELL, type Board, type Move } from '../engine/types';
import { moveCursor, type Motion } from '../engine/cursor';
import type { SolverHelp } from './help/solver-help';
import type { LiveGame } from './live-game';
import type { MovePipeline } from './move-pipeline';
import type { ChosenRules, Settings } from './settings';

/** Without a cell, these act at the cursor. `reveal` is a left click, which chords on a number if that is set. */
export interface CellAction {
  readonly kind: 'reveal' | 'openOrChord' | 'chord' | 'flag';
  readonly cell?: number;
}

/** What a player does within one game. */
export type GameAction =
  | CellAction
  | { readonly kind: 'moveCursor'; readonly motion: Motion; readonly isSideways?: boolean }
  | { readonly kind: 'whyCell'; readonly cell?: number }
  | { readonly kind: 'setCursor'; readonly cell: number }
  | { readonly kind: keyof typeof PLAIN_ACTIONS };

/** All that a click, a key or a command can do to a board. */
export type PlayerAction =
  | GameAction
  /** Without a board, it is the one that the game's kind leads to. */
  | ({ readonly kind: 'newGame'; readonly board?: Board } & ChosenRules)
  | { readonly kind: 'retry' }
  | { readonly kind: 'takeBack' };

/** The parts of a game on a board. */
export interface GameParts {
  readonly live: LiveGame;
  readonly moves: MovePipeline;
  readonly help: SolverHelp;
}

const PLAIN_ACTIONS = {
  undo({ live, moves, help }: GameParts): void {
    // A move that waits for the solver is the one to undo.
    const { isWaiting } = moves;
    help.holdMoves();
    if (!isWaiting) live.undo();
  },
  redo({ live, help }: GameParts): void {
    help.holdMoves();
    live.redo();
  },
  pause({ live, help }: GameParts): void {
    // A board that is still being made is called off, or its clock would start behind the player's back.
    if (!live.game.isDealt) help.holdMoves();
    live.setPaused(true);
  },
  resume: ({ live }: GameParts) => live.setPaused(false),
  giveUp({ live, moves, help }: GameParts): void {
    live.setPaused(false);
    help.holdMoves();
    if (live.inProgress) moves.play({ kind: 'resign', cell: NO_CELL });
  },
  hint: ({ help }: GameParts) => help.hint(),
  hintBack: ({ help }: GameParts) => help.adviser.previousPage(),
  toggleOdds: ({ live, help }: GameParts) => void (live.paused || help.adviser.toggleOdds()),
  solverStep: ({ help }: GameParts) => help.autoplayer.step(),
  solverRun: ({ help }: GameParts) => help.autoplayer.toggle(),
  stopSolver: ({ help }: GameParts) => help.stop(),
  tryAgain: ({ help }: GameParts) => help.tryAgain(),
  playAnyway: ({ moves }: GameParts) => moves.playAnyway(),
};

export function performInGame(parts: GameParts, action: GameAction, settings: Settings): void {
  const { live, moves } = parts;
  switch (action.kind) {
    case 'reveal':
    case 'openOrChord':
    case 'chord':
    case 'flag':
      return opensStart(live, action) ? openStart(parts) : moves.play(moveFor(live, action, settings));
    case 'moveCursor':
      if (!live.paused)
        live.setCursor(moveCursor(live.game.board, live.game.faces, live.cursor, action.motion, action.isSideways));
      return;
    case 'whyCell':
      return parts.help.adviser.why(action.cell);
    case 'setCursor':
      checkCell(live.game.board, action.cell);
      return live.setCursor(action.cell);
    default:
      return PLAIN_ACTIONS[action.kind](parts);
  }
}

function opensStart({ kind, start, game, cursor }: LiveGame, action: CellAction): boolean {
  if (!kind.firstClickOpensStart || start === undefined || action.kind === 'flag' || action.kind === 'chord')
    return false;
  return game.targets({ kind: 'open', cell: action.cell ?? cursor }).length > 0;
}

function openStart({ live, moves }: GameParts): void {
  if (live.start !== undefined) moves.openOverFlag(live.start);
}

function moveFor(live: LiveGame, { kind, cell = live.cursor }: CellAction, settings: Settings): Move {
  const { game } = live;
  if (cell !== NO_CELL) checkCell(game.board, cell);
  if (kind === 'flag') return { kind: settings.questionMarks ? 'cycle' : 'flag', cell };
  if (settings.flagOnClick && game.flagsOwed(cell).length > 0) return { kind: 'surround', cell };
  const chord: Move = { kind: 'chord', cell };
  if (kind === 'chord') return chord;
  const mayChord = kind === 'openOrChord' || settings.chordOnClick;
  return mayChord && game.faces[cell] < COVERED && game.targets(chord).length > 0 ? chord : { kind: 'open', cell };
}
