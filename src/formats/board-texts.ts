/** The texts that players pass around: reading any of them, and writing those for a board. */
import { Problem } from '../engine/problem';
import type { LaidBoard } from '../engine/types';
import { findAnalyserLink } from './community/boards/analyser-link';
import { findBoardLink, writeBoardLink } from './community/boards/board-link';
import { findDiscordBoard, writeDiscordBoard } from './community/boards/discord';
import { findMbfHex, writeMbfHex } from './community/boards/mbf';
import { findMetasweeperBoard } from './community/boards/metasweeper-board';
import { findPositionText } from './community/boards/position-text';
import { findTathamId } from './community/boards/tatham';
import type { BoardForm, BoardText, LayoutFile, PositionFile, SignQuestion } from './game-file';
import { findChallengeCode } from './native/challenge-code';
import { findPuzzleCode } from './native/puzzle-code';
import { findBoardCode, writeCode } from './native/share-code';
import { holdsTypedRows } from './text/typed/blocks';
import { UnclearSign } from './text/typed/meanings';
import { askAboutSigns } from './text/typed/sign-question';

/** A position of 1000×1000 with separators fits. */
const LONGEST_TEXT = 5_000_000;

/** The most distinctive first. Each answers undefined for a text that is not of its kind. */
const FINDERS: readonly ((text: string) => BoardText | undefined)[] = [
  findChallengeCode,
  findBoardCode,
  findPuzzleCode,
  findMetasweeperBoard,
  findAnalyserLink,
  findBoardLink,
  findTathamId,
  findDiscordBoard,
  findHexOrPosition,
];

/** Neither has a signature, and the digits of a position's rows can pass for hex. */
function findHexOrPosition(text: string): LayoutFile | PositionFile | undefined {
  if (holdsTypedRows(text)) return findPositionText(text);
  const [hex, position] = [findMbfHex, findPositionText].map((find) => {
    try {
      return find(text);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  });
  const isPosition = !(position instanceof Problem) && position?.kind === 'position' && !position.lacksTotal;
  if (isPosition && hex && !(hex instanceof Problem))
    throw new Problem(
      'The text could be a typed position or MBF as hex. Paste one board alone, a position with its size.',
    );
  const found = isPosition ? position : (hex ?? position);
  if (found instanceof Problem) throw found;
  return found;
}

/** Finds a board, a position, a puzzle or a challenge anywhere in a text. */
export function readBoardText(text: string): BoardText {
  if (text.length > LONGEST_TEXT)
    throw new Problem('The text is longer than the limit of {0} characters.', LONGEST_TEXT);
  for (const find of FINDERS) {
    const found = find(text);
    if (found) return found;
  }
  throw new Problem(
    'The text holds no board code, link or position. In a position’s rows, write 0 to 8 for an open cell, x for a covered one and F for a flag.',
  );
}

/** As `readBoardText`, but a board that only lacks the meaning of a few signs gives a question for the player. */
export function readOrAsk(text: string): BoardText | SignQuestion {
  try {
    return readBoardText(text);
  } catch (error) {
    const question = error instanceof UnclearSign && askAboutSigns(text, error);
    if (!question) throw error;
    return question;
  }
}

/** One text, or one for each message of a chat. For a link it is the code, since only the editor knows its own address. */
export function writeBoardTexts(laid: LaidBoard, form: BoardForm): string[] {
  if (form === 'code' || form === 'link') return [writeCode(laid)];
  if (form === 'discord') return writeDiscordBoard(laid);
  return [form === 'hex' ? writeMbfHex(laid) : writeBoardLink(laid, form)];
}
