import { COMMANDS, pagesOf, type CommandName, type KeyPage } from '../protocol/commands';
import { t } from './translate';

/** A line of the key sheet: what is done, by the keys of these commands. */
export type KeyLine = readonly [action: string, ...commands: CommandName[]];

export interface KeySection {
  readonly title: string;
  readonly lines: readonly KeyLine[];
}

/** A page's key sheet: its own sections, and of the shared ones the lines whose commands run on it. */
export function keysOf(page: KeyPage): KeySection[] {
  const sections = { board: boardSections, viewer: viewerSections, analyser: analyserSections }[page]();
  const runsHere = ([, ...commands]: KeyLine): boolean => commands.every((name) => pagesOf(name).includes(page));
  return sections.map(({ title, lines }) => ({ title, lines: lines.filter(runsHere) }));
}

function boardSections(): KeySection[] {
  const play: KeyLine[] = [
    [t('Open or chord'), 'openOrChord'],
    [t('Flag'), 'flag'],
    [t('Chord'), 'chord'],
    [t('Undo'), 'undo'],
    [t('Redo'), 'redo'],
    [t('Pause'), 'pause'],
    [t('Back to the code'), 'backToCode'],
  ];
  const games: KeyLine[] = [
    [t('New board'), 'newBoard'],
    [t('New game…'), 'newGame'],
    [t('Retry'), 'retry'],
    [t('Review'), 'review'],
    [t('Practise this loss'), 'practiseLoss'],
    [t('Analyse this position'), 'analyseBoard'],
    [t('End the practice'), 'endPractice'],
    [t('More…'), 'more'],
    [t('Open the game, from anywhere'), 'open'],
  ];
  return [
    { title: t('Playing'), lines: play },
    moveSection(),
    { title: t('Games'), lines: games },
    helpSection(),
    viewSection(),
  ];
}

function viewerSections(): KeySection[] {
  const lines: KeyLine[] = [
    [t('Play'), 'openOrChord'],
    [t('Pause'), 'pause'],
    [t('Previous, next move'), 'reviewPrevious', 'reviewNext'],
    [t('Start, end'), 'reviewStart', 'reviewEnd'],
    [t('Previous, next mistake'), 'reviewPreviousMistake', 'reviewNextMistake'],
    [t('Slower, faster'), 'reviewSlower', 'reviewFaster'],
    [t('Play on from here'), 'reviewPlayOn'],
    [t('Summary'), 'review'],
    [t('Practise this move'), 'practiseLoss'],
    [t('Analyse this position'), 'analyseBoard'],
  ];
  return [{ title: t('Review'), lines }, moveSection(), helpSection(), viewSection()];
}

/** The viewer's sheet for a position's file, which has no moves to step through. */
export function positionKeys(isPlayable: boolean): KeySection[] {
  const lines: KeyLine[] = [
    [t('Why this cell?'), 'openOrChord'],
    [t('Analyse this position'), 'analyseBoard'],
  ];
  if (isPlayable) lines.push([t('Play on from here'), 'reviewPlayOn']);
  return [{ title: t('Position'), lines }, ...keysOf('viewer').slice(1)];
}

/** The viewer's sheet for a layout, of which the solver has nothing to say. */
export function layoutKeys(): KeySection[] {
  const lines: KeyLine[] = [
    [t('Play this board'), 'openOrChord'],
    [t('Describe the game'), 'describeGame'],
  ];
  return [{ title: t('Layout'), lines }, moveSection(), viewSection()];
}

function analyserSections(): KeySection[] {
  const lines: KeyLine[] = [
    [
      t('Set a number'),
      'setCell0',
      'setCell1',
      'setCell2',
      'setCell3',
      'setCell4',
      'setCell5',
      'setCell6',
      'setCell7',
      'setCell8',
    ],
    [t('Cover the cell'), 'coverCell'],
    [t('Cover the cell before'), 'coverCellBefore'],
    [t('Flag'), 'flag'],
    [t('Why this cell?'), 'openOrChord'],
    [t('Undo'), 'undo'],
    [t('Redo'), 'redo'],
  ];
  return [{ title: t('Analyser'), lines }, moveSection(), helpSection(), viewSection()];
}

function moveSection(): KeySection {
  return {
    title: t('Move'),
    lines: [
      [t('One cell'), 'cursorLeft', 'cursorDown', 'cursorUp', 'cursorRight'],
      [t('To the edge'), 'cursorRowStart', 'cursorColumnEnd', 'cursorColumnStart', 'cursorRowEnd'],
      [t('Next, previous unsolved cell'), 'cursorNextUnsolved', 'cursorPreviousUnsolved'],
      [t('Go to a cell'), 'goToCell'],
    ],
  };
}

function helpSection(): KeySection {
  return {
    title: t('Help'),
    lines: [
      [t('Hint, or its next step'), 'hint'],
      [t('Previous step'), 'hintBack'],
      [t('Why this cell?'), 'whyCell'],
      [t('Odds'), 'toggleOdds'],
      [t('Solver: run, step'), 'solverRun', 'solverStep'],
      [t('Stop, or put the advice away'), 'stopSolver'],
      [t('Describe the neighbours'), 'describeNeighbours'],
      [t('Describe the row'), 'describeRow'],
      [t('Describe the game'), 'describeGame'],
      [t('Show the keys'), 'showKeys'],
    ],
  };
}

function viewSection(): KeySection {
  return {
    title: t('View'),
    lines: [
      [t('Zoom in, out, to fit'), 'zoomIn', 'zoomOut', 'zoomToFit'],
      [t('Coordinates'), 'toggleCoordinates'],
    ],
  };
}

/** The ways to do what a line says. Each has a key for each of the line's commands, such as `h j k l`. */
export function keyChoices([, ...commands]: KeyLine, isMac: boolean): string[][] {
  const keys = commands.map((name) => {
    const { keys: bound = [], characters = [] } = COMMANDS[name];
    // The number pad's digits go without saying.
    const listed = bound.filter((key) => !key.startsWith('numpad'));
    return [...listed.map((key) => keyName(key, isMac)), ...characters.slice(0, 1)];
  });
  return keys[0].map((_, choice) => keys.flatMap((each) => each[choice] ?? []));
}

const SIGNS: Readonly<Record<string, string | undefined>> = {
  left: '←',
  down: '↓',
  up: '↑',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

/** As a keyboard labels it. A capital letter is spelled with Shift, since `h` and `H` are easily confused. */
function keyName(key: string, isMac: boolean): string {
  if (key === 'space') return t('Space');
  return (
    SIGNS[key] ?? key.replace('ctrl+', isMac ? '⌘' : 'ctrl+').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
  );
}
