/**
 * The one table of commands, each of which is `minesweeper.<name>`. `npm run manifest` writes their entries in
 * package.json, and docs/keys.md, from it. A command's title is `command.<name>` in package.nls.json.
 */

/** The pages that have keys. While one has the focus, the context key `minesweeper.<page>Focused` is set. */
export const KEY_PAGES = ['board', 'viewer', 'analyser'] as const;
export type KeyPage = (typeof KEY_PAGES)[number];

export interface CommandRow {
  /** The pages on which it runs while they have the focus. Without this, the board alone. */
  readonly pages?: readonly KeyPage[];
  /** The palette lists what needs no board in sight. The rest is on the board: a key, a button or a row of its menu. */
  readonly palette?: true;
  /** Its default keys, which work while one of its pages has the focus. On macOS, `ctrl` is `cmd`. */
  readonly keys?: readonly string[];
  /** Signs that run it. A keybinding names a US keyboard's key, so the page listens for these itself. */
  readonly characters?: readonly string[];
  readonly keysWorkAnywhere?: true;
  /** Whether it acts on the cursor's cell, and so needs the cursor in sight. */
  readonly atCursor?: true;
  /** A codicon, with which it has a button in the title bar of the game's tab. The sidebar has a row instead. */
  readonly titleIcon?: string;
  /** A codicon, with which it has a button in the title bar of a position's text or of a picture. */
  readonly positionIcon?: string;
  /** Whether a held key goes on running it. */
  readonly repeats?: true;
}

const GAME_ROWS = {
  open: { palette: true, keys: ['ctrl+k g'], keysWorkAnywhere: true },
  quickGame: { palette: true },
  newGame: { palette: true, keys: ['shift+n'] },
  unfinishedGames: { palette: true },
  learn: { palette: true },
  newBoard: { keys: ['n', 'f2'] },
  daily: { palette: true, titleIcon: 'calendar' },
  playClipboard: { palette: true },
  review: { pages: ['board', 'viewer'], palette: true, keys: ['v'] },
  statistics: { palette: true, titleIcon: 'graph-line' },
  importGames: { palette: true },
  practise: { palette: true, titleIcon: 'target' },
  sprint: {},
  practisePattern: { palette: true },
  practiseLoss: { pages: ['board', 'viewer'], keys: ['e'] },
  endPractice: { keys: ['q'] },
  analyse: { palette: true, positionIcon: 'beaker' },
  analyseBoard: { pages: ['board', 'viewer'], keys: ['shift+a'] },
  copyBoard: {},
  export: {},
  copyResult: {},
  challenge: {},
  retry: { keys: ['shift+r'] },
  giveUp: {},
  takeBack: {},
  nextLevel: {},
  moveToPanel: {},
  goToCell: { pages: KEY_PAGES, palette: true, keys: ['g'] },
  revealCell: { palette: true },
  flagCell: { palette: true },
  openOrChord: { pages: KEY_PAGES, keys: ['space', 'enter'], atCursor: true },
  chord: { keys: ['c'], atCursor: true },
  flag: { pages: ['board', 'analyser'], keys: ['f'], atCursor: true },
  undo: { pages: ['board', 'analyser'], keys: ['u', 'ctrl+z'], repeats: true },
  redo: { pages: ['board', 'analyser'], keys: ['shift+u', 'ctrl+shift+z', 'ctrl+y'], repeats: true },
  pause: { pages: ['board', 'viewer'], keys: ['p'] },
  backToCode: { keys: ['escape'] },
  hint: { pages: KEY_PAGES, keys: ['t'] },
  hintBack: { pages: KEY_PAGES, keys: ['shift+t'] },
  whyCell: { pages: KEY_PAGES, keys: ['y'], atCursor: true },
  toggleOdds: { pages: KEY_PAGES, keys: ['o'] },
  solverRun: { keys: ['a'] },
  solverStep: { keys: ['s'], repeats: true },
  stopSolver: { pages: KEY_PAGES, keys: ['x'] },
  tryAgain: { pages: KEY_PAGES },
  playAnyway: {},
  playClassic: {},
  describeNeighbours: { pages: KEY_PAGES, keys: ['d'] },
  describeRow: { pages: KEY_PAGES, keys: ['shift+d'] },
  describeGame: { pages: KEY_PAGES, keys: ['i'] },
  showKeys: { pages: KEY_PAGES, characters: ['?'] },
  changeKeys: {},
  cursorLeft: { pages: KEY_PAGES, keys: ['left', 'h'], repeats: true },
  cursorRight: { pages: KEY_PAGES, keys: ['right', 'l'], repeats: true },
  cursorUp: { pages: KEY_PAGES, keys: ['up', 'k'], repeats: true },
  cursorDown: { pages: KEY_PAGES, keys: ['down', 'j'], repeats: true },
  cursorRowStart: { pages: KEY_PAGES, keys: ['home', 'shift+h'], repeats: true },
  cursorRowEnd: { pages: KEY_PAGES, keys: ['end', 'shift+l'], repeats: true },
  cursorColumnStart: { pages: KEY_PAGES, keys: ['pageup', 'shift+k'], repeats: true },
  cursorColumnEnd: { pages: KEY_PAGES, keys: ['pagedown', 'shift+j'], repeats: true },
  cursorNextUnsolved: { pages: KEY_PAGES, keys: ['w'], repeats: true },
  cursorPreviousUnsolved: { pages: KEY_PAGES, keys: ['b'], repeats: true },
  zoomIn: { pages: KEY_PAGES, characters: ['+', '='], repeats: true },
  zoomOut: { pages: KEY_PAGES, characters: ['-'], repeats: true },
  zoomToFit: { pages: KEY_PAGES, keys: ['z'] },
  toggleCoordinates: { pages: KEY_PAGES, characters: ['#'] },
  more: { keys: ['m'] },
  playingAids: {},
  openSettings: {},
  dismissOffer: {},
} satisfies Record<string, CommandRow>;

const VIEWER_ROWS = {
  reviewPlay: { pages: ['viewer'] },
  reviewNext: { pages: ['viewer'], keys: ['shift+right'], characters: ['.'], repeats: true },
  reviewPrevious: { pages: ['viewer'], keys: ['shift+left'], characters: [','], repeats: true },
  reviewStart: { pages: ['viewer'], keys: ['shift+home'], repeats: true },
  reviewEnd: { pages: ['viewer'], keys: ['shift+end'], repeats: true },
  reviewNextMistake: { pages: ['viewer'], keys: ['shift+down'], repeats: true },
  reviewPreviousMistake: { pages: ['viewer'], keys: ['shift+up'], repeats: true },
  reviewFaster: { pages: ['viewer'], characters: ['>'], repeats: true },
  reviewSlower: { pages: ['viewer'], characters: ['<'], repeats: true },
  reviewPlayOn: { pages: ['viewer'], keys: ['r'] },
} satisfies Record<string, CommandRow>;

const ANALYSER_ROWS = {
  setCell0: { pages: ['analyser'], keys: ['0', 'numpad0'] },
  setCell1: { pages: ['analyser'], keys: ['1', 'numpad1'] },
  setCell2: { pages: ['analyser'], keys: ['2', 'numpad2'] },
  setCell3: { pages: ['analyser'], keys: ['3', 'numpad3'] },
  setCell4: { pages: ['analyser'], keys: ['4', 'numpad4'] },
  setCell5: { pages: ['analyser'], keys: ['5', 'numpad5'] },
  setCell6: { pages: ['analyser'], keys: ['6', 'numpad6'] },
  setCell7: { pages: ['analyser'], keys: ['7', 'numpad7'] },
  setCell8: { pages: ['analyser'], keys: ['8', 'numpad8'] },
  coverCell: { pages: ['analyser'], keys: ['delete'], characters: ['.'] },
  coverCellBefore: { pages: ['analyser'], keys: ['backspace'] },
} satisfies Record<string, CommandRow>;

export type GameCommand = keyof typeof GAME_ROWS;

const ROWS = { ...GAME_ROWS, ...VIEWER_ROWS, ...ANALYSER_ROWS };
export type CommandName = keyof typeof ROWS;

export const COMMANDS: Readonly<Record<CommandName, CommandRow>> = ROWS;
export const COMMAND_NAMES = Object.keys(ROWS) as CommandName[];
/** A board's own controls may ask for any of these. */
export const GAME_COMMANDS = Object.keys(GAME_ROWS) as GameCommand[];

export function pagesOf(name: CommandName): readonly KeyPage[] {
  return COMMANDS[name].pages ?? ['board'];
}

export function commandsOf(page: KeyPage): CommandName[] {
  return COMMAND_NAMES.filter((name) => pagesOf(name).includes(page));
}
