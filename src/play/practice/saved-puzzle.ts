/** A puzzle as it is kept through a reload. Its proofs are left out: the solver finds them again, and so checks it. */
import * as v from 'valibot';
import { cellCount, MAX_SIDE } from '../../engine/grid';
import { countMines, numbersOf } from '../../engine/layout';
import { spellRows } from '../../engine/position';
import { Problem } from '../../engine/problem';
import { COVERED, type Layout, type Position } from '../../engine/types';
import type { WorkerPool } from '../../jobs/pool';
import { cellNumber as count } from '../../protocol/position';
import type { Proof } from '../../solver/advice';
import { PATTERNS } from '../../solver/patterns';
import type { Puzzle } from '../../training/puzzle';
import { GUESS_REASONS } from '../../training/task';

/** A face's character stands at its number. A layout uses the first two. */
const FACES = '012345678.F?';

const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));
const pattern = v.picklist(PATTERNS);
const asked = v.pipe(v.array(count), v.minLength(1), v.maxLength(100));
const lit = v.object({ left: count, top: count, width: side, height: side });
const position = { width: side, height: side, mines: count, faces: v.pipe(v.string(), v.regex(/^[0-8.F?]+$/)) };

export const SavedPuzzle = v.pipe(
  v.variant('kind', [
    v.object({ kind: v.literal('pattern'), ...position, pattern, asked }),
    v.object({ kind: v.literal('own'), ...position, pattern, lit, asked }),
    v.object({
      ...{ kind: v.literal('find'), ...position, pattern },
      layout: v.pipe(v.string(), v.regex(/^[01]+$/)),
      moves: v.pipe(count, v.minValue(1)),
    }),
    v.object({
      ...{ kind: v.literal('guess'), ...position, lit, tempting: count },
      teaches: v.picklist(GUESS_REASONS),
    }),
  ]),
  v.check((saved) => {
    const { width, height, faces } = saved;
    if (faces.length !== cellCount(saved)) return false;
    if (saved.kind === 'find') return saved.layout.length === faces.length;
    if ('asked' in saved && !saved.asked.every((cell) => faces[cell] === '.')) return false;
    return (
      !('lit' in saved) || (saved.lit.left + saved.lit.width <= width && saved.lit.top + saved.lit.height <= height)
    );
  }),
);
export type SavedPuzzle = v.InferOutput<typeof SavedPuzzle>;

export function savedPuzzle(puzzle: Puzzle): SavedPuzzle {
  const { width, height, mines } = puzzle.visible;
  const spell = (cells: Uint8Array): string => spellRows(puzzle.visible, cells, FACES).join('');
  const position = { width, height, mines, faces: spell(puzzle.visible.faces) };
  switch (puzzle.kind) {
    case 'pattern':
      return { kind: 'pattern', ...position, pattern: puzzle.pattern, asked: puzzle.answers.map(({ cell }) => cell) };
    case 'own': {
      const asked = puzzle.answers.map(({ cell }) => cell);
      return { kind: 'own', ...position, pattern: puzzle.pattern, lit: puzzle.lit, asked };
    }
    case 'find':
      return { kind: 'find', ...position, pattern: puzzle.pattern, layout: spell(puzzle.layout), moves: puzzle.moves };
    case 'guess':
      return { kind: 'guess', ...position, lit: puzzle.lit, tempting: puzzle.tempting, teaches: puzzle.teaches };
  }
}

export async function restorePuzzle(workers: WorkerPool, saved: SavedPuzzle): Promise<Puzzle> {
  const read = (text: string): Uint8Array => Uint8Array.from(text, (character) => FACES.indexOf(character));
  const visible = { width: saved.width, height: saved.height, mines: saved.mines, faces: read(saved.faces) };
  switch (saved.kind) {
    case 'pattern': {
      const all = (await workers.result('givenPuzzle', { visible })).answers;
      const answers = saved.asked.flatMap((cell) => all.find((proof) => proof.cell === cell) ?? []);
      if (answers.length < saved.asked.length) throw damaged();
      return { kind: 'pattern', visible, pattern: saved.pattern, answers };
    }
    case 'own': {
      const answers: Proof[] = [];
      for (const cell of saved.asked) {
        const { answer } = await workers.result('answer', { visible, cell });
        if ('kind' in answer || !answer.proof) throw damaged();
        answers.push(answer.proof);
      }
      return { kind: 'own', visible, pattern: saved.pattern, lit: saved.lit, answers };
    }
    case 'find': {
      const layout = read(saved.layout);
      if (!fits(visible, layout)) throw damaged();
      // Its hints come from the solver, since its position changes with each move.
      return { kind: 'find', visible, pattern: saved.pattern, layout, moves: saved.moves, answers: [] };
    }
    case 'guess':
      return { kind: 'guess', visible, lit: saved.lit, tempting: saved.tempting, teaches: saved.teaches };
  }
}

function fits(visible: Position, layout: Layout): boolean {
  const numbers = numbersOf(visible, layout);
  const agrees = (face: number, cell: number): boolean => face >= COVERED || (!layout[cell] && face === numbers[cell]);
  return countMines(layout) === visible.mines && visible.faces.every(agrees);
}

function damaged(): Problem {
  return new Problem('The saved puzzle does not fit its own numbers.');
}
