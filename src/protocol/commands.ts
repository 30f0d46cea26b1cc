/**
 * The one table of commands, each of which is `minesweeper.<name>`. `npm run manifest` writes their entries in
 * package.json, and docs/keys.md, from it. A command's title is `command.<name>` in package.nls.json.
 */

export interface CommandRow {
  /** Without this, the palette leaves it out. */
  readonly palette?: 'always' | 'with-board' | 'with-sidebar';
  /** Its default keys, which work while its page has the focus. On macOS, `ctrl` is `cmd`. */
  readonly keys?: readonly string[];
  /** Signs that run it. A keybinding names a US keyboard's key, so the page listens for these itself. */
  readonly characters?: readonly string[];
  readonly keysWorkAnywhere?: true;
  /** Whether it acts on the cursor's cell, and so needs the cursor in sight. */
  readonly atCursor?: true;
  /** A codicon, with which it has a button in the title bar of both boards. */
  readonly titleIcon?: string;
  /** A codicon, with which it has a button in the title bar of a position's text. */
  readonly positionIcon?: string;
  /** Whether a held key goes on running it. */
  readonly repeats?: true;
}

const GAME_ROWS = {
  open: { palette: 'always', keys: ['ctrl+k g'], keysWorkAnywhere: true },
  quickGame: { palette: 'always' },
  newGame: { palette: 'always', keys: ['shift+n'] },
  unfinishedGames: { palette: 'always' },
  learn: { palette: 'always' },
  newBoard: { keys: ['n', 'f2'] },
  daily: { palette: 'always', titleIcon: 'calendar' },
  playClipboard: { palette: 'always' },
  review: { palette: 'always', keys: ['v'] },
  statistics: { palette: 'always', titleIcon: 'graph-line' },
  practise: { palette: 'always', titleIcon: 'target' },
  sprint: { palette: 'always' },
  practisePattern: {},
  practiseLoss: { keys: ['e'] },
  endPractice: { keys: ['q'] },
  analyse: { palette: 'always', positionIcon: 'beaker' },
  analyseBoard: {},
  copyBoard: { palette: 'with-board' },
  export: { palette: 'with-board' },
  copyResult: {},
  retry: { keys: ['shift+r'] },
  giveUp: {},
  takeBack: {},
  moveToPanel: { palette: 'with-sidebar' },
  goToCell: { palette: 'always', keys: ['g'] },
  revealCell: { palette: 'always' },
  flagCell: { palette: 'always' },
  openOrChord: { keys: ['space', 'enter'], atCursor: true },
  chord: { keys: ['c'], atCursor: true },
  flag: { keys: ['f'], atCursor: true },
  undo: { keys: ['u', 'ctrl+z'], repeats: true },
  redo: { keys: ['shift+u', 'ctrl+shift+z', 'ctrl+y'], repeats: true },
  pause: { keys: ['p'] },
  backToCode: { keys: ['escape'] },
  hint: { keys: ['t'] },
  hintBack: { keys: ['shift+t'] },
  whyCell: { palette: 'with-board', keys: ['y'], atCursor: true },
  toggleOdds: { keys: ['o'] },
  solverRun: { keys: ['a'] },
  solverStep: { keys: ['s'], repeats: true },
  stopSolver: { keys: ['x'] },
  tryAgain: {},
  playAnyway: {},
  playClassic: {},
  describeNeighbours: { keys: ['d'] },
  describeRow: { keys: ['shift+d'] },
  describeGame: { keys: ['i'] },
  showKeys: { characters: ['?'] },
  changeKeys: {},
  cursorLeft: { keys: ['left', 'h'], repeats: true },
  cursorRight: { keys: ['right', 'l'], repeats: true },
  cursorUp: { keys: ['up', 'k'], repeats: true },
  cursorDown: { keys: ['down', 'j'], repeats: true },
  cursorRowStart: { keys: ['home', 'shift+h'], repeats: true },
  cursorRowEnd: { keys: ['end', 'shift+l'], repeats: true },
  cursorColumnStart: { keys: ['pageup', 'shift+k'], repeats: true },
  cursorColumnEnd: { keys: ['pagedown', 'shift+j'], repeats: true },
  cursorNextUnsolved: { keys: ['w'], repeats: true },
  cursorPreviousUnsolved: { keys: ['b'], repeats: true },
  zoomIn: { characters: ['+', '='], repeats: true },
  zoomOut: { characters: ['-'], repeats: true },
  zoomToFit: { keys: ['0'] },
  toggleCoordinates: { characters: ['#'] },
  more: { keys: ['m'] },
  openSettings: {},
  dismissOffer: {},
} satisfies Record<string, CommandRow>;

const VIEWER_ROWS = {
  reviewPlay: { keys: ['space'] },
  reviewNext: { keys: ['right', 'l'], repeats: true },
  reviewPrevious: { keys: ['left', 'h'], repeats: true },
  reviewStart: { keys: ['home'], repeats: true },
  reviewEnd: { keys: ['end'], repeats: true },
  reviewNextMistake: { keys: ['n'], repeats: true },
  reviewPreviousMistake: { keys: ['shift+n'], repeats: true },
  reviewFaster: { keys: ['up', 'k'], repeats: true },
  reviewSlower: { keys: ['down', 'j'], repeats: true },
  reviewPlayOn: { keys: ['enter'] },
  reviewSummary: { keys: ['s'] },
  reviewNextStep: { keys: ['t'] },
  reviewPreviousStep: { keys: ['shift+t'] },
  reviewHint: { keys: ['i'] },
  reviewOdds: { keys: ['o'] },
  reviewPractise: { keys: ['e'] },
  reviewAnalyse: { keys: ['a'] },
} satisfies Record<string, CommandRow>;

export type GameCommand = keyof typeof GAME_ROWS;
export type ViewerCommand = keyof typeof VIEWER_ROWS;
export type CommandName = GameCommand | ViewerCommand;

export const COMMANDS: Readonly<Record<CommandName, CommandRow>> = { ...GAME_ROWS, ...VIEWER_ROWS };
/** A board's own controls may ask for any of these. */
export const GAME_COMMANDS = Object.keys(GAME_ROWS) as GameCommand[];
export const VIEWER_COMMANDS = Object.keys(VIEWER_ROWS) as ViewerCommand[];
