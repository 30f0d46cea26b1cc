/** The first step: the lines of a message, without what a chat, a comment or a keyboard has added to them. */
import { MAX_SIDE } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import { MOST_TYPED_CHARACTERS, MOST_TYPED_LINES } from '../../limits';
import { lineNumberAt, narrow } from '../lines';

/** A row of a wide table fits. A longer line is cut and ends in “…”, which is no cell. */
const LONGEST_LINE = 10 * MAX_SIDE;
/** Of a longer run of empty lines, only these are measured. */
const MOST_EMPTY_LINES = 32;
/** The marks of a quotation or a comment that can never be cells. */
const LEADER = /^(?: *(?:>|\/\/[/!]?))+ ?/;
/** Code fences and the ends of a block comment. */
const FENCE = /```(?:[a-z]*[a-egj-ln-tvwyz][a-z]*$)?|~~~$|"""|^\s*\/\*+|\*\/\s*$/;
/** Where one row of an array ends and the next begins. */
const NEXT_ROW = /(?<=[\]}]), *(?=[[{])/;
/** What makes a digit a keycap or a sign an emoji, and characters of no width. */
const UNSEEN = /\ufe0e|\ufe0f|\u20e3|[\u200b\u200e\u200f\u2060]/g;

export interface MessageLine {
  /** With its indentation, since a space may be a cell. */
  readonly text: string;
  /** Counted from 1. Only a refusal needs it, so it is counted only then. */
  readonly number: () => number;
  readonly followsFence: boolean;
  /** The length of the longest empty line since the line before, if there is one. */
  readonly emptyAbove?: number;
}

/** Ends with a line that holds nothing, so that the empty lines after the last are known too. */
export function messageLines(source: string): MessageLine[] {
  const lines: MessageLine[] = [];
  let [end, count, characters, followsFence] = [0, 0, 0, false];
  let emptyAbove: number | undefined;
  const passOver = (space: string): void => {
    emptyAbove = Math.max(emptyAbove ?? 0, space.length);
  };
  /** Notes the empty lines before `index`, and gives the indentation there. */
  const spaceUpTo = (index: number): string => {
    const space = source.slice(Math.max(end, index - LONGEST_LINE), index);
    space
      .split(/\r\n?|\n/, MOST_EMPTY_LINES)
      .slice(end > 0 ? 1 : 0, -1)
      .forEach(passOver);
    return space.slice(Math.max(space.lastIndexOf('\n'), space.lastIndexOf('\r')) + 1);
  };

  for (const { 0: whole, index } of source.matchAll(/[\S\t][^\r\n]*/g)) {
    if (++count > MOST_TYPED_LINES)
      throw new Problem('A text with a position may have at most {0} lines.', MOST_TYPED_LINES);
    if ((characters += whole.length) > MOST_TYPED_CHARACTERS)
      throw new Problem('The text is longer than the limit of {0} characters.', MOST_TYPED_CHARACTERS);
    const indentation = spaceUpTo(index);
    end = index + whole.length;
    const line = indentation + (whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}…` : whole);
    const number = (): number => lineNumberAt(source, index);
    const pieces = plain(line).split(FENCE);
    for (const [at, piece] of pieces.entries()) {
      followsFence ||= at > 0;
      if (!/[\S\t]/.test(piece)) {
        if (pieces.length === 1) passOver(piece);
        continue;
      }
      for (const text of piece.split(NEXT_ROW)) {
        if (lines.push({ text, number, followsFence, emptyAbove }) > MOST_TYPED_LINES)
          throw new Problem('A text with a position may have at most {0} lines.', MOST_TYPED_LINES);
        [followsFence, emptyAbove] = [false, undefined];
      }
    }
  }
  passOver(spaceUpTo(source.length));
  return [...lines, { text: '', number: () => lineNumberAt(source, end), followsFence: true, emptyAbove }];
}

function plain(line: string): string {
  return narrow(line.replace(/^\ufeff/, ''))
    .replace(UNSEEN, '')
    .replace(/[^\S\t ]/g, ' ')
    .replace(/[│┃║]/g, '|')
    .replace(LEADER, '');
}
