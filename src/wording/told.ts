import type { Size } from '../engine/types';
import { placeName } from './game';
import { t } from './translate';

const CIRCLED_A = 0x24b6;

/** The faces as the page shows them. */
export interface Scene extends Size {
  readonly faces: Uint8Array;
  /** Whether its rows run down the screen. */
  readonly isSideways?: boolean;
  /** In fair mode, a forced guess is no risk. */
  readonly isFair?: boolean;
  /** For the eye, on a board without coordinates: the words say "the circled cell" and not its row and column. */
  readonly hidesPlaces?: boolean;
}

export type Mark = keyof ReturnType<typeof markNames>;

export interface CellMark {
  readonly mark: Mark;
  /** The words name the cell by this letter. */
  readonly letter?: string;
  /** What a number still needs, where that is not what it shows. */
  readonly need?: number;
}

/** Covered cells that hold exactly, at most or at least so many mines. They need not touch, and groups may overlap. */
export interface CellGroup {
  readonly cells: readonly number[];
  /** The letter of the number that says so. A pair's shared cells have none, since they are the page's only group. */
  readonly letter?: string;
  readonly bound: 'exactly' | 'most' | 'least';
  readonly mines: number;
}

/** One page of what the solver says: a line, the reason for it, and marks on the board. */
export interface Told {
  readonly line: string;
  /** Which step of a proof this is, and its pattern. */
  readonly topic?: string;
  readonly reason?: string;
  /** The cell to bring into sight. */
  readonly focus?: number;
  /** The one cell that the line speaks of. */
  readonly circled?: number;
  readonly marks?: ReadonlyMap<number, CellMark>;
  readonly groups?: readonly CellGroup[];
  /** What the button that leads on says, if not "Next". */
  readonly next?: string;
}

/** In a sentence, a cell's letter is circled. The page draws it as the board does. */
export const CIRCLED_LETTER = /[Ⓐ-Ⓩ]/;

export function circled(letter: string): string {
  return String.fromCharCode(CIRCLED_A + letter.charCodeAt(0) - 65);
}

/** A group is named by its number's letter, in lower case. */
export const GROUP_LETTER = /[ⓐ-ⓩ]/;

export function groupSign(letter: string): string {
  return circled(letter).toLowerCase();
}

export function uncircled(sign: string): string {
  return String.fromCharCode(65 + sign.toUpperCase().charCodeAt(0) - CIRCLED_A);
}

/** A cell as a noun, on a page that has it `circled`. */
export function cellName(scene: Scene, cell: number): string {
  return scene.hidesPlaces ? t('the circled cell') : placeName(scene, cell);
}

export function circling(cell: number, pages: readonly Told[]): Told[] {
  return pages.map((page) => ({ ...page, circled: cell }));
}

export function isSupposed(mark: CellMark | undefined): boolean {
  return mark?.mark === 'supposed-mine' || mark?.mark === 'supposed-safe';
}

export function marksOf(cells: readonly number[], mark: Mark): Map<number, CellMark> {
  return new Map(cells.map((cell) => [cell, { mark }]));
}

function markNames(): Record<
  | 'clue'
  | 'broken'
  | 'support'
  | 'known'
  | 'cleared'
  | 'mine'
  | 'safe'
  | 'supposed-mine'
  | 'supposed-safe'
  | 'shared'
  | 'group'
  | 'guess'
  | 'better'
  | 'protected'
  | 'start'
  | 'played'
  | 'beyond',
  string
> {
  return {
    clue: t('outlined'),
    broken: t('cannot be met'),
    support: t('dashed'),
    known: t('known mine'),
    cleared: t('known to be safe'),
    mine: t('marked as a mine'),
    safe: t('marked as safe'),
    'supposed-mine': t('assumed to be a mine'),
    'supposed-safe': t('assumed to be safe'),
    shared: t('striped'),
    group: t('in the group'),
    guess: t('in doubt'),
    better: t('a better guess'),
    protected: t('protected for one click'),
    start: t('start here'),
    played: t('the move'),
    beyond: t('beyond the cut edge'),
  };
}

export function markName({ mark, letter, need }: CellMark): string {
  const name = letter ? `${markNames()[mark]} ${letter}` : markNames()[mark];
  return need === undefined ? name : t('{0}, still needs {1}', name, need);
}

export function joinSentences(sentences: string[]): string {
  return (
    sentences
      .filter(Boolean)
      .join(' ')
      // Chinese sets no space between sentences.
      .replace(/([。！？]) /g, '$1')
  );
}
