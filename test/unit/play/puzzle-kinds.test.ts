import assert from 'node:assert/strict';
import { cellsWhere, neighboursOf } from '../../../src/engine/grid';
import { COVERED, EXPLODED, FLAG, MARKED_SAFE } from '../../../src/engine/types';
import { LiveAttempt } from '../../../src/play/practice/live-attempt';
import { isPlayable } from '../../../src/play/practice/saved-attempt';
import { restorePuzzle, SavedPuzzle } from '../../../src/play/practice/saved-puzzle';
import { subtractedIn } from '../../../src/play/practice/subtracted';
import { usesFlags } from '../../../src/play/practice/uses-flags';
import { validate } from '../../../src/protocol/validate';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { settledCells } from '../../../src/solver/settled-cells';
import { puzzleFrom } from '../../../src/training/making/answers';
import { patternCaption } from '../../../src/wording/practice';
import { largeOwnPuzzle, posedKind } from '../../support/puzzle-kinds';
import { until } from '../../support/until';
import { useMachine } from '../helpers';
import { counter, seen } from '../solver/referee';

describe('a puzzle on the board', () => {
  const machine = useMachine();
  let workers, attempt;
  beforeEach(() => void (workers = machine().startHost().services.workers));
  afterEach(() => attempt?.dispose());

  function begin(posed) {
    attempt?.dispose();
    attempt = new LiveAttempt(posed, { ms: 0 }, workers);
  }
  const judged = () => until(() => !attempt.isJudging, 'the judgement');
  const move = (kind, ...cells) => (cells.forEach((cell) => attempt.move({ kind, cell })), judged());
  const task = { kind: 'pattern', reason: 'chosen', pattern: 'full' };

  async function reload() {
    const shown = () => [attempt.phase, attempt.outcome, attempt.asked, attempt.play.faces, attempt.play.miss];
    const [before, saved] = [shown(), JSON.parse(JSON.stringify(attempt.saved))];
    assert.ok(isPlayable(saved));
    begin({ ...saved, puzzle: await restorePuzzle(workers, validate(SavedPuzzle, saved.puzzle)) });
    await judged();
    assert.deepEqual(shown(), before);
  }

  it('is solved by its safe cells alone', async () => {
    begin({ task, puzzle: puzzleFrom(counter, seen(3, '.....', '.....', '11211')) });
    assert.equal(attempt.asked.left, 3);
    await move('reveal', 5, 7, 9);
    assert.equal(attempt.outcome, 'solved');
  });

  it('takes a click on a mine as the answer only from a player without flags, where no cell is safe', async () => {
    const puzzle = puzzleFrom(counter, seen(4, '....', '....', '3...'));
    for (const withFlags of [false, true]) {
      begin({ task, puzzle, withFlags });
      await move('reveal', 4, 5);
      await reload();
      await move('reveal', 9);
      assert.equal(attempt.outcome, withFlags ? 'missed' : 'solved');
    }
  });

  it('takes any provable move in a game’s position, and no lucky one', async () => {
    const { posed, safe, unsure, chances, layout } = posedKind('own');
    const mine = chances.indexOf(1);
    begin(posed);
    await move('reveal', safe.at(-1));
    await move('flag', mine);
    assert.deepEqual([attempt.phase, attempt.faces[safe.at(-1)], attempt.faces[mine]], ['open', MARKED_SAFE, FLAG]);
    await reload();
    await move('reveal', safe[0]);
    assert.equal(attempt.outcome, 'solved');
    const lucky = unsure.find((cell) => !layout[cell]);
    for (const [kind, cell, isCertain] of [
      ['reveal', lucky, false],
      ['flag', lucky, false],
      ['reveal', mine, true],
      ['flag', safe[1], true],
    ]) {
      begin(posed);
      await move(kind, cell);
      assert.deepEqual(attempt.play.miss, { cell, wasFlag: kind === 'flag', isCertain });
      await reload();
    }
  });

  it('judges a cell of a large board as a count of the whole board does', () => {
    const { visible } = largeOwnPuzzle(90).posed.puzzle;
    const chances = chancesOf(counter, visible);
    const cells = cellsWhere(visible.faces, (face, cell) => face >= COVERED && cell > 43 * 90 && cell < 48 * 90);
    const settled = cells.map((cell) => settledCells(counter, visible, [cell])[0]);
    assert.deepEqual(
      settled,
      cells.map((cell) => ({ 0: false, 1: true })[chances[cell]]),
    );
    assert.equal(new Set(settled).size, 3);
  });

  it('shows the numbers of found cells, and loses no click that comes while the solver judges', async () => {
    const { posed, safe, unsure } = posedKind('find');
    begin(posed);
    await move('flag', unsure[0]);
    await move('reveal', safe[0]);
    assert.ok(attempt.faces[safe[0]] < COVERED);
    await reload();
    const next = cellsWhere(
      chancesOf(counter, attempt.play.position),
      (chance, cell) => chance === 0 && attempt.faces[cell] === COVERED,
    );
    await move('reveal', next[0], next.at(-1));
    assert.deepEqual([attempt.outcome, attempt.faces[unsure[0]]], ['solved', FLAG]);
  });

  it('judges a chord by the cells that it opens, whatever the flags', async () => {
    const seenPhases = new Set();
    const { posed, visible, chances } = posedKind('find');
    for (const clue of cellsWhere(visible.faces, (face) => face > 0 && face < COVERED)) {
      const covered = neighboursOf(visible, clue).filter((cell) => visible.faces[cell] === COVERED);
      const byRisk = covered.toSorted((a, b) => chances[b] - chances[a]);
      for (const order of covered.length > visible.faces[clue] ? [byRisk, covered.toReversed()] : []) {
        const targets = order.slice(visible.faces[clue]);
        begin(posed);
        await move('flag', ...order.slice(0, visible.faces[clue]));
        await move('chord', clue);
        const { miss } = attempt.play;
        assert.equal(
          !miss,
          targets.every((cell) => chances[cell] === 0),
        );
        if (miss) assert.ok(chances[miss.cell] > 0 && attempt.faces[miss.cell] === EXPLODED);
        seenPhases.add(!miss);
      }
    }
    assert.equal(seenPhases.size, 2);
  });

  it('judges one guess by its verdict, and answers with the odds', async () => {
    const { posed, visible } = posedKind('guess');
    const best = (await workers.result('hint', { visible, near: 0 })).cell;
    for (const [cell, outcome] of [
      [best, 'solved'],
      [posed.puzzle.tempting, 'missed'],
    ]) {
      begin(posed);
      await move('reveal', cell, best);
      for (let round = 0; round < 2; round++) {
        await until(() => attempt.adviser.odds, 'the odds');
        assert.deepEqual(
          [attempt.phase, attempt.outcome, attempt.isFinished, attempt.faces, attempt.adviser.remark.answer.cells],
          [outcome, outcome, true, visible.faces, [cell]],
        );
        await reload();
      }
    }
  });

  it('can be solved by clicks alone, across a reload, when it is made without flags', async () => {
    const tasks = [{ kind: 'find' }, ...['full', '1-2-wall', '1-2-1'].map((pattern) => ({ kind: 'pattern', pattern }))];
    for (const each of tasks)
      for (let seed = 0; seed < 2; seed++) {
        const task = { ...each, reason: 'chosen' };
        const puzzle = await workers.result('pose', { task, rotation: 0, withFlags: false, seed });
        assert.ok(!puzzle.visible.faces.includes(FLAG));
        begin({ task, puzzle, withFlags: false });
        while (attempt.phase === 'open') {
          const wanted = Number(attempt.asked.goal === 'click-mines');
          const chances = chancesOf(counter, attempt.play.position);
          const cell = chances.findIndex((chance, cell) => chance === wanted && attempt.faces[cell] === COVERED);
          assert.notEqual(cell, -1);
          await move('reveal', cell);
          await reload();
        }
        assert.equal(attempt.outcome, 'solved');
      }
  });

  it('refuses a saved puzzle that does not fit its numbers', async () => {
    begin(posedKind('find').posed);
    const { puzzle, progress } = attempt.saved;
    await assert.rejects(
      restorePuzzle(workers, { ...puzzle, layout: [...puzzle.layout].reverse().join('') }),
      /not fit/,
    );
    assert.throws(() => validate(SavedPuzzle, { ...puzzle, width: 29 }));
    assert.ok(!isPlayable({ puzzle, progress: { ...progress, opened: [puzzle.layout.indexOf('1')] } }));
  });

  it('has a caption whose digits are on the board, or that says to subtract', async () => {
    const DIGITS = { '1-1-wall': '11', '1-2-wall': '12', '1-1-corner': '11', '1-2-1': '112' };
    const kinds = new Set();
    for (const [pattern, digits] of Object.entries(DIGITS))
      for (let seed = 0; seed < 15; seed++) {
        const puzzle = await workers.result('pose', {
          task: { ...task, pattern },
          rotation: 0,
          withFlags: seed % 2 === 0,
          seed,
        });
        const subtracts = /subtract/.test(patternCaption(pattern, subtractedIn(puzzle)));
        const steps = puzzle.answers.flatMap(({ steps }) => steps).filter((step) => step.pattern === pattern);
        const shown = steps.map(({ clues }) =>
          clues
            .map((clue) => puzzle.visible.faces[clue])
            .sort()
            .join(''),
        );
        assert.equal(
          subtracts,
          shown.some((each) => each !== digits),
          `${pattern}, seed ${seed}: ${shown}`,
        );
        kinds.add(subtracts);
      }
    assert.equal(kinds.size, 2);
  });

  it('has flags if the setting says so, or else if the latest games had them', async () => {
    const ask = (puzzleFlags, ...rights) =>
      usesFlags({
        settings: () => ({ puzzleFlags }),
        results: { read: async () => ({ all: rights.map((right) => ({ won: true, left: 20, right })) }) },
      });
    const changed = [...Array(30).fill(9), ...Array(6).fill(0)];
    assert.deepEqual(
      await Promise.all([ask('auto'), ask('auto', 4, 0), ask('auto', ...changed), ask('always', 0), ask('never', 4)]),
      [true, true, false, true, false],
    );
  });

  it('has flags for a player whose flags were placed by sweeps', async () => {
    const all = [{ won: true, left: 20, right: 0, clearsObvious: true }];
    assert.ok(await usesFlags({ settings: () => ({ puzzleFlags: 'auto' }), results: { read: async () => ({ all }) } }));
  });
});
