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
] as const;
export type BoardCommand = (typeof BOARD_COMMANDS)[number];
