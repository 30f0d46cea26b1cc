/** The commands that a board's own controls can ask for. Each is also `minesweeper.<name>`. */
export const BOARD_COMMANDS = [
  'newBoard',
  'newGame',
  'undo',
  'redo',
  'pause',
  'retry',
  'takeBack',
  'more',
  'hint',
  'toggleOdds',
  'stopSolver',
  'solverStep',
  'tryAgain',
  'playClassic',
  'playAnyway',
  'review',
  'copyResult',
  'changeKeys',
] as const;
export type BoardCommand = (typeof BOARD_COMMANDS)[number];

/** What the viewer's keys ask of its page. Each is also `minesweeper.<name>`. */
export const VIEWER_COMMANDS = [
  'reviewPlay',
  'reviewNext',
  'reviewPrevious',
  'reviewStart',
  'reviewEnd',
  'reviewNextMistake',
  'reviewPreviousMistake',
  'reviewFaster',
  'reviewSlower',
  'reviewPlayOn',
] as const;
export type ViewerCommand = (typeof VIEWER_COMMANDS)[number];
