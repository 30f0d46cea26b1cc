import { checkBoard, LEVELS } from '../engine/grid';
import { minedCells } from '../engine/layout';
import { measureBoard, measureGame, type BoardMeasures, type GameMeasures } from '../engine/measures';
import { playToFirstEnding } from '../engine/playback';
import { positionOf } from '../engine/position';
import { Problem } from '../engine/problem';
import type { Rival } from '../engine/rival';
import type { Board, PositionRows } from '../engine/types';
import { readBoardText } from '../formats/board-texts';
import { requireTotal, type GameFile, type LayoutFile, type PositionFile } from '../formats/game-file';
import { readGameFile } from '../formats/read-file';
import { beforeMove } from '../review/before-move';
import { judgeClicks, type JudgedClick } from '../review/clicks';
import { likelierReading } from '../review/reading';
import { chancesWithinBudget } from '../solver/counting/probabilities';
import { logicOf, type Logic } from '../solver/patterns';
import { ownPuzzle } from '../training/making/own-position';
import { plainPuzzle, type PlainPuzzle } from './boards';
import { sharedCounter } from './counter';

type Description = Board & Partial<GameMeasures> & { position?: PositionRows };

type TextDescription = Description & { layout?: number[]; start?: number; rival?: Rival; daily?: string };

interface ReviewedMove extends Pick<JudgedClick, 'kind' | 'cell' | 'ms' | 'wasted' | 'pattern'> {
  readonly logic?: Logic | 'guess';
}

/** A replay's measures, a layout's board measures, or a position. */
export function describeFile(bytes: Uint8Array, fileName: string): Description {
  const file = readFile(bytes, fileName);
  if (file.kind === 'replay') return { ...file.record.board, ...measureGame(playToFirstEnding(file.record)) };
  // A .mine file is described as a position, even if it shows every mine.
  return describe(
    /\.mine(\.txt)?$/i.test(fileName) && file.kind === 'position' ? { ...file, layout: undefined } : file,
  );
}

export function describeText(text: string): TextDescription {
  if (typeof text !== 'string') throw new Problem('A text is given as a string.');
  const read = readBoardText(text);
  if (read.kind === 'challenge') {
    if ('day' in read) return { ...LEVELS.intermediate, daily: read.day, rival: read.rival };
    const { laid, rival } = read;
    return { ...describe({ kind: 'layout', ...laid }), layout: minedCells(laid.layout), start: laid.start, rival };
  }
  const file: LayoutFile | PositionFile =
    read.kind === 'puzzle'
      ? { kind: 'position', board: checkBoard(read.visible), faces: read.visible.faces }
      : likelierReading(sharedCounter, read);
  const start = file.kind === 'layout' ? file.start : undefined;
  return {
    ...describe(file),
    ...(file.layout && { layout: minedCells(file.layout) }),
    ...(start !== undefined && { start }),
  };
}

export function reviewFile(bytes: Uint8Array, fileName: string): { moves: ReviewedMove[] } {
  const file = readFile(bytes, fileName);
  if (file.kind !== 'replay') throw new Problem('Only a replay can be reviewed, and this file holds no moves.');
  const clicks = [...judgeClicks(sharedCounter, file.record)].filter(({ isRedo }) => !isRedo);
  const first = clicks.findIndex(({ kind, wasted }) => kind === 'open' && !wasted);
  const moves = clicks.map(({ kind, cell, ms, wasted, judgement, pattern }, index): ReviewedMove => {
    if (pattern) return { kind, cell, ms, wasted, logic: logicOf(pattern), pattern };
    const isGuess = index !== first && judgement !== 'none' && judgement !== 'start';
    return { kind, cell, ms, wasted, ...(isGuess && { logic: 'guess' }) };
  });
  return { moves };
}

export function lossPuzzle(bytes: Uint8Array, fileName: string): PlainPuzzle | undefined {
  const file = readFile(bytes, fileName);
  if (file.kind !== 'replay') throw new Problem('Only a replay can be reviewed, and this file holds no moves.');
  const move = beforeMove(file.record, 'loss');
  const puzzle = move && ownPuzzle(sharedCounter, move, { rotation: 0, withFlags: true });
  return puzzle && plainPuzzle(puzzle);
}

function readFile(bytes: Uint8Array, fileName: string): GameFile {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1 || typeof fileName !== 'string') {
    throw new Problem('A file is given as a Uint8Array and a name.');
  }
  return likelierReading(sharedCounter, readGameFile(bytes, fileName));
}

function describe(file: LayoutFile | PositionFile): Description {
  const { board, layout } = file;
  const { bv, openings, islands } = layout ? measureBoard(board, layout) : ({} as Partial<BoardMeasures>);
  const description = { ...board, ...(layout && { bv, openings, islands }) };
  if (file.kind === 'layout') return description;
  requireTotal(file);
  // Refuses a position that no layout fits.
  chancesWithinBudget(sharedCounter, { ...board, faces: file.faces });
  return { ...description, position: positionOf(board, file.faces) };
}
