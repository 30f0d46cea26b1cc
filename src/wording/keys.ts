import { COMMANDS, type CommandName } from '../protocol/commands';
import { t } from './translate';

/** A line of the key sheet: what is done, by the keys of these commands. */
export type KeyLine = readonly [action: string, ...commands: CommandName[]];

export interface KeySection {
  readonly title: string;
  readonly lines: readonly KeyLine[];
}

export function boardKeys(): KeySection[] {
  return [
    {
      title: t('Play'),
      lines: [
        [t('Open or chord'), 'openOrChord'],
        [t('Flag'), 'flag'],
        [t('Chord'), 'chord'],
        [t('Undo'), 'undo'],
        [t('Redo'), 'redo'],
        [t('Pause'), 'pause'],
        [t('Back to the code'), 'backToCode'],
      ],
    },
    {
      title: t('Move'),
      lines: [
        [t('One cell'), 'cursorLeft', 'cursorDown', 'cursorUp', 'cursorRight'],
        [t('To the edge'), 'cursorRowStart', 'cursorColumnEnd', 'cursorColumnStart', 'cursorRowEnd'],
        [t('Next, previous unsolved cell'), 'cursorNextUnsolved', 'cursorPreviousUnsolved'],
        [t('Go to Cell'), 'goToCell'],
      ],
    },
    {
      title: t('Games'),
      lines: [
        [t('New board'), 'newBoard'],
        [t('New game…'), 'newGame'],
        [t('Retry'), 'retry'],
        [t('Review'), 'review'],
        [t('Practise this loss'), 'practiseLoss'],
        [t('End the practice'), 'endPractice'],
        [t('More…'), 'more'],
        [t('Open the game, from anywhere'), 'open'],
      ],
    },
    {
      title: t('Help'),
      lines: [
        [t('Hint, or its next step'), 'hint'],
        [t('Previous step'), 'hintBack'],
        [t('Why this cell?'), 'whyCell'],
        [t('Odds'), 'toggleOdds'],
        [t('Solver: run, step, stop'), 'solverRun', 'solverStep', 'stopSolver'],
        [t('Describe the neighbours'), 'describeNeighbours'],
        [t('Describe the row'), 'describeRow'],
        [t('Describe the game'), 'describeGame'],
        [t('Show the Keys'), 'showKeys'],
      ],
    },
    {
      title: t('View'),
      lines: [
        [t('Zoom in, out, to fit'), 'zoomIn', 'zoomOut', 'zoomToFit'],
        [t('Coordinates'), 'toggleCoordinates'],
      ],
    },
  ];
}

/** The ways to do what a line says. Each has a key for each of the line's commands, such as `h j k l`. */
export function keyChoices([, ...commands]: KeyLine, isMac: boolean): string[][] {
  const keys = commands.map(
    (name) => COMMANDS[name].characters?.slice(0, 1) ?? COMMANDS[name].keys?.map((key) => keyName(key, isMac)) ?? [],
  );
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
