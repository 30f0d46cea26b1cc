import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { FLAG } from '../../../src/engine/types';
import { hintFor } from '../../../src/solver/hint';
import { verdictOn } from '../../../src/solver/verdict';
import { withFace } from '../../../src/solver/visible';
import { tellRemark } from '../../../src/wording/remark';
import { counter, coveredAround, coveredCells, playedPositions, seen, smallPositions } from '../solver/referee';

/** Each kind of sentence, and whether what it says holds on the board. */
function claimsAbout(visible, { steps }, told) {
  const { faces } = visible;
  const last = steps.at(-1);
  const around = (clue) => coveredAround(visible, clue);
  const shown = (cell) => told.mines.includes(cell) || faces[cell] === FLAG;
  const isFull = (clue) => around(clue).length === faces[clue] && around(clue).every(shown);
  const satisfied = (number) => {
    const others = around(last.clues[0]).filter((cell) => !told.safe.includes(cell));
    return faces[last.clues[0]] === number && others.length === number && others.every(shown);
  };
  const need = (step, i) => faces[step.clues[i]] - around(step.clues[i]).filter((c) => step.known.includes(c)).length;
  const own = (step, a, b) =>
    around(step.clues[a]).filter((c) => !step.known.includes(c) && !around(step.clues[b]).includes(c));
  const spoken = steps.filter((step) => step.clues.every((clue) => told.clues.includes(clue)));
  const names = (step, a, b) => faces[step.clues[0]] === a && faces[step.clues[1]] === b;
  const pair = (a, b, more, fewer) =>
    spoken.some(
      (step) =>
        step.rule === 'pair' &&
        names(step, a, b) &&
        need(step, 0) === more &&
        need(step, 1) === fewer &&
        own(step, 0, 1).length === more - fewer &&
        own(step, 0, 1).every(shown),
    );
  const wall = (pattern) => spoken.some((step) => step.clues.map((_, i) => need(step, i)).join('-') === pattern);
  const left = visible.mines - last.known.length;
  const counted = (mines) => left === mines && last.known.every(shown) && told.clues.length === last.clues.length;
  return [
    [/^The highlighted numbers force/, () => told.mines.length > 0],
    [/^Each dashed number/, () => told.supports.length > 1 && told.supports.every(isFull)],
    [
      /^The dashed (\d)/,
      (n) => told.supports.length === 1 && faces[told.supports[0]] === n && isFull(told.supports[0]),
    ],
    [/^The outlined cell touches no mine/, () => satisfied(0)],
    [/^The outlined (\d) already/, (n) => told.clues.length === 1 && satisfied(n)],
    [/^That gives the outlined (\d)/, satisfied],
    [/A 1-1 pattern: the \D*(\d) needs a mine in cells that the \D*(\d)/, (a, b) => pair(a, b, 1, 1)],
    [/A 1-2 pattern: the \D*(\d) needs two mines\D*(\d)/, (a, b) => pair(a, b, 2, 1)],
    [/All (\d) mines that the \D*(\d) needs\D*(\d)/, (n, a, b) => pair(a, b, n, n)],
    [/Of the (\d) mines that \D*(\d) needs, only (\d)\D*(\d)/, (more, a, fewer, b) => pair(a, b, more, fewer)],
    [/A 1-2-1 pattern/, () => wall('1-2-1')],
    [/A 1-2-2-1 pattern/, () => wall('1-2-2-1')],
    [/^Take the (\d+) outlined/, (n) => new Set(told.clues).size === n && told.safe.length === 1],
    [/^Count the mines: all of them/, () => counted(0)],
    [/^Count the mines: only 1/, () => counted(1) && told.clues.length > 0],
    [/^Count the mines: (\d+) are left/, counted],
  ];
}

describe('the wording of a proof', () => {
  it('is true of its cells in every kind of sentence, with flags right, wrong or absent', () => {
    const games = [0, 1, 2, 3, 4, 5].flatMap((seed) => [...playedPositions(LEVELS.expert, seed)]);
    const unused = new Set(Array(16).keys());
    for (const plain of [...smallPositions(3000), ...games, seen(2, '....', '1221'), seen(2, '...', '121')]) {
      const flags = coveredCells(plain).filter((cell) => cell % 4 === 0);
      for (const visible of [plain, withFace(plain, flags, FLAG)]) {
        const hint = hintFor(counter, visible, { wrongFlagsFirst: true });
        if (hint.kind === 'guess') continue;
        const told = tell(hint, visible);
        assert.ok(!told.safe.some((cell) => told.mines.includes(cell)));
        const claims = claimsAbout(visible, hint, told);
        for (const sentence of told.sentences) {
          const kind = claims.findIndex(([pattern]) => pattern.test(sentence));
          const [pattern, holds] = claims[kind] ?? assert.fail(sentence);
          if (!holds(...pattern.exec(sentence).slice(1).map(Number)))
            assert.fail(`${sentence} ${JSON.stringify(told)}`);
          unused.delete(kind);
        }
      }
    }
    assert.deepEqual([...unused], []);
  });

  it('tells equal numbers apart by where they stand', () => {
    const reason = (visible) => tell(hintFor(counter, visible), visible).sentences[0];
    assert.match(reason(seen(2, '.....', '11...')), /the left 1 needs a mine in cells that the right 1/);
    assert.match(reason(seen(2, '..', '..', '..', '.1', '.1')), /the lower 1 needs a mine in cells that the upper 1/);
  });

  it('gives away no more than each stage should', () => {
    const visible = seen(1, '.1...');
    const stages = ['exists', 'clues', 'reason', 'move'].map((stage) =>
      tellRemark({ kind: 'hint', hint: hintFor(counter, visible), stage }, visible),
    );
    assert.deepEqual(
      stages.map(({ marks }) => [...(marks?.values() ?? [])]),
      [[], ['clue'], ['clue'], ['clue', 'safe', 'safe']],
    );
    assert.deepEqual(
      stages.map(({ reason }) => /^Count the mines/.test(reason)),
      [false, false, true, true],
    );
  });

  it('names a wrong flag', () => {
    const visible = seen(1, '.1..F');
    const hint = hintFor(counter, visible, { wrongFlagsFirst: true });
    assert.match(tellRemark({ kind: 'hint', hint, stage: 'exists' }, visible).line, /flags is provably wrong/);
    assert.match(tellRemark({ kind: 'hint', hint, stage: 'move' }, visible).line, /The flag at .* is wrong/);
  });

  it('says in a line whether a loss was forced', () => {
    const line = (visible, ...cells) =>
      tellRemark({ kind: 'verdict', verdict: verdictOn(counter, { visible, targets: cells }) }, visible).line;
    assert.match(line(seen(1, '.1.'), 0), /forced, and at 50% none was safer/);
    assert.match(line(seen(2, '.1.....'), 0), /Yours risked 50%; the safest risked 25%/);
    assert.match(line(seen(1, '.1...'), 0), /^No guess was needed/);
    assert.match(line(seen(2, '1...'), 1), /certain to hit a mine/);
    assert.match(line(seen(1, '.1.')), /gave up where a guess was forced/);
  });
});
