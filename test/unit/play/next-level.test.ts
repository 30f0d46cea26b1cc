import assert from 'node:assert/strict';
import { cellsWhere, LEVELS } from '../../../src/engine/grid';
import { lessonBoard } from '../../../src/engine/kinds/lesson';
import { laidRecord } from '../../../src/play/new-records';
import { nextLevelAfter, offerAfter } from '../../../src/statistics/next-level';
import { ResultSet } from '../../../src/statistics/result-set';
import { play, useMachine } from '../helpers';

describe('the next level', () => {
  /** The numbers of the games, from 1, that come with an offer. */
  function offersIn(games: string, results = new ResultSet()) {
    return [...games].flatMap((outcome, index) => {
      const result = {
        id: `g${index}`,
        date: index + 1,
        ...LEVELS.beginner,
        mode: 'classic',
        assisted: false,
        won: outcome === 'W',
        ms: 9000,
      };
      results.add(result);
      return offerAfter(result, results) ? index + 1 : [];
    });
  }

  it('is offered once, with the first fifth win in a row', () => {
    assert.deepEqual(offersIn('WWWWLWWWWWLWWWWWWW'), [10]);
  });

  it('is not offered to a player who has tried it', () => {
    const results = new ResultSet();
    results.add({ id: 'tried', date: 0, ...LEVELS.intermediate, mode: 'classic', assisted: false, won: false, ms: 1 });
    assert.deepEqual(offersIn('WWWWWW', results), []);
  });

  it('is the next grade, then the next level, and nothing at the top or for a custom board', () => {
    const after = (board, grade) => nextLevelAfter({ board, mode: 'no-guess', grade });
    assert.deepEqual(after(LEVELS.beginner, 'easy'), { board: LEVELS.beginner, mode: 'no-guess', grade: 'medium' });
    assert.deepEqual(after(LEVELS.beginner, 'evil'), { board: LEVELS.intermediate, mode: 'no-guess', grade: 'evil' });
    assert.deepEqual([after(LEVELS.expert, 'evil'), after({ width: 5, height: 5, mines: 3 })], [undefined, undefined]);
  });
});

describe('New Board after a lesson', () => {
  const machine = useMachine();

  it('repeats a lost one, leads from a won one to the next, and from the last to a real game', async () => {
    const slot = await machine().startHost().open('sidebar');
    const { board, layout, start } = lessonBoard('rules');
    slot.load(laidRecord(board, 'no-guess', 'lesson', layout, start));
    const after = (isMine: number) => {
      play(slot, 0, ...cellsWhere(slot.view.laidBoard().layout, (mine) => mine === isMine));
      slot.perform({ kind: 'newGame' });
      return [slot.view.kind.completes, slot.view.status];
    };
    assert.deepEqual([1, 0, 0, 0].map(after), [
      ['rules', 'ready'],
      ['chording', 'ready'],
      ['keys', 'ready'],
      [undefined, 'ready'],
    ]);
  });
});
