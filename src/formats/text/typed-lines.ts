/** Sorts the lines of a message into those that can be rows of a typed board, and the rest. */
import { MAX_SIDE } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import { MOST_TYPED_LINES } from '../limits';
import { LineReader, narrow, type Line } from './lines';
import { FENCE, unquoted } from './message';

/** The longest line that a row can take, with two characters to a cell and two between cells. */
const LONGEST_ROW = 4 * MAX_SIDE + 10;
const SEPARATORS = /[\s,;|`[\]()]+/;
/** The rule under a Markdown table's head, or a drawn border. */
const RULE = /^(?=.*[|+])[-=:+| ]+$/;
/** Words such as “Hmm?” and “I” are spelt with the signs of cells. */
const WORD = /^(?:I|(?=.*[a-z])(?=.*[MIOmio])[HFMIOhfmio]+[?!.]*)$/;
/** A shorter row cannot be told from the words beside it. */
const LEAST_BESIDE_WORDS = 3;

export interface TypedLine {
  readonly line: Line;
  readonly text: string;
  /** One character a cell, if it is a row. Otherwise, the line without its separators. */
  readonly cells: string;
  readonly isRow: boolean;
  /** The cells at one end of a line whose other end is a remark, such as “alice: 01xx”. */
  readonly besideWords?: string;
  /** What lies between it and the line before. */
  readonly gap?: 'empty' | 'fence';
}

/** `signs` holds the characters that a cell can be, in upper case. `-1` is read as H. */
export function typedLines(message: string, signs: string): TypedLine[] {
  const allSigns = new RegExp(`^[${signs}]+$`, 'i');
  const areCells = (word: string): boolean => allSigns.test(word) && !WORD.test(word);
  const lines: TypedLine[] = [];
  const reader = new LineReader(unquoted(message));
  let gap: TypedLine['gap'];
  for (let line = reader.peek(); line; reader.skip(), line = reader.peek()) {
    if (lines.length > MOST_TYPED_LINES)
      throw new Problem('A text with a position may have at most {0} lines.', MOST_TYPED_LINES);
    if (line.followsEmptyLine) gap ??= 'empty';
    for (const [index, piece] of narrow(line.text.slice(0, LONGEST_ROW)).split(FENCE).entries()) {
      if (index > 0) gap = 'fence';
      const text = piece.trim();
      const words = (/[xh#?]/i.test(text) ? text : text.replaceAll('-1', 'H')).split(SEPARATORS).filter(Boolean);
      const isLanguage = index > 0 && /^[a-z]+$/i.test(text) && !areCells(text);
      if (words.length === 0 || isLanguage || RULE.test(text)) continue;
      const { cells, isRow, besideWords } = cellsOf(words, areCells);
      lines.push({ line, text, gap, cells, isRow, besideWords });
      gap = undefined;
    }
  }
  return lines;
}

function cellsOf(
  words: string[],
  areCells: (word: string) => boolean,
): Pick<TypedLine, 'cells' | 'isRow' | 'besideWords'> {
  const firstWord = words.findIndex((word) => !areCells(word));
  if (firstWord < 0) return { cells: words.join(''), isRow: true };
  const ends = [words.slice(0, firstWord), words.slice(words.findLastIndex((word) => !areCells(word)) + 1)];
  const besideWords = ends
    .map((end) => end.join(''))
    .find((cells) => cells.length >= LEAST_BESIDE_WORDS && /[\dxh#]/i.test(cells));
  // Digits alone may as well be a number in a title.
  if (besideWords && /\D/.test(besideWords)) return { cells: besideWords, isRow: true, besideWords };
  return { cells: words.join(''), isRow: false, besideWords };
}
