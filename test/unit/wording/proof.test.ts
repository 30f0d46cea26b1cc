import assert from 'node:assert/strict';
import { coveredAround } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { FLAG } from '../../../src/engine/types';
import { hintFor } from '../../../src/solver/hint';
import { logicOf } from '../../../src/solver/patterns';
import { boundsIn } from '../../../src/solver/proofs';
import { verdictOn } from '../../../src/solver/verdict';
import { allProofs } from '../../../src/training/making/answers';
import { proofPages, stepPages } from '../../../src/wording/proof/proof';
import { tellHint } from '../../../src/wording/remark';
import { uncircled } from '../../../src/wording/told';
import { tellVerdict } from '../../../src/wording/verdict';
import { allLayouts, counter, playedPositions, seen, smallPositions } from '../solver/referee';

const lines = (pages) => pages.map(({ line }) => line);
const verdictPages = (visible, targets, more) =>
  tellVerdict(verdictOn(counter, { visible, targets, ...more }), visible);

/** Checks each claim of a page against the marks that come with it, and returns the kinds of claim that it made. */
function checkPage({ reason, marks, groups = [] }, visible) {
  const { faces } = visible;
  const cellOf = (sign) => [...marks].find(([, { letter }]) => letter === uncircled(sign))?.[0];
  const kindOf = (cell) => marks.get(cell)?.mark;
  const around = (sign, ...kinds) =>
    coveredAround(visible, cellOf(sign)).filter((cell) => kinds.includes(kindOf(cell)));
  const known = (sign) => around(sign, 'known').length;
  const groupOf = (sign) => groups.find(({ letter }) => letter === uncircled(sign));
  const inGroups = (signs) => [...signs.matchAll(/[ⓐ-ⓤ]/g)].map(([sign]) => groupOf(sign));
  const held = (signs) => inGroups(signs).reduce((sum, { mines }) => sum + mines, 0);
  /** A number's unsettled cells that are outside these groups, all of which it must touch whole. */
  const beyond = (sign, signs) => {
    const [all, grouped] = [coveredAround(visible, cellOf(sign)), inGroups(signs).flatMap(({ cells }) => cells)];
    assert.ok(grouped.every((cell) => all.includes(cell)) && new Set(grouped).size === grouped.length, reason);
    return all.filter((cell) => !grouped.includes(cell) && !['known', 'cleared'].includes(kindOf(cell)));
  };
  const need = (sign) => faces[cellOf(sign)] - known(sign);
  const covered = (sign) => coveredAround(visible, cellOf(sign)).length;
  const claims = {
    name: [/[Tt]he (\d) ([Ⓐ-Ⓤ])/g, (digit, sign) => faces[cellOf(sign)] === +digit],
    subtraction: [
      /([Ⓐ-Ⓤ]) needs (\d) more/g,
      (sign, more) => need(sign) === +more && marks.get(cellOf(sign)).need === +more,
    ],
    satisfied: [
      /([Ⓐ-Ⓤ]) already touches/g,
      (sign) => need(sign) === 0 && around(sign, 'known', 'mine', 'safe').length === covered(sign),
    ],
    full: [
      /([Ⓐ-Ⓤ]) touches only/g,
      (sign) =>
        around(sign, 'mine').length === faces[cellOf(sign)] &&
        around(sign, 'mine', 'cleared', 'safe').length === covered(sign),
    ],
    subset: [
      /([Ⓐ-Ⓤ]) must have its .* ([Ⓐ-Ⓤ]) touches those too/g,
      (a, b) => need(a) === need(b) && around(a, 'shared').join() === around(b, 'shared').join(),
    ],
    surplus: [
      /([Ⓐ-Ⓤ]) needs (\d) mines, but the \d ([Ⓐ-Ⓤ]) allows only (\d)/g,
      (a, more, b, fewer) => need(a) === +more && need(b) === +fewer && around(a, 'mine').length === more - fewer,
    ],
    row: [
      /show ([\d-]+), and after the known mines they need ([\d-]+)/g,
      (shown, needed) => {
        const signs = [...'ⒶⒷⒸⒹ'].slice(0, shown.split('-').length);
        return signs.map((sign) => faces[cellOf(sign)]).join('-') === shown && signs.map(need).join('-') === needed;
      },
    ],
    needs: [
      /(?<!sum of [^.]*)([Ⓐ-Ⓤ]) (?:still )?needs (\d)(?:[:,] | and has)/g,
      (sign, mines) => need(sign) === +mines,
    ],
    given: [
      /([Ⓐ-Ⓤ]) (has exactly|allows at most) (\d)(?: more)? in group ([ⓐ-ⓤ])/g,
      (sign, verb, mines, group) =>
        need(sign) === +mines &&
        held(group) === +mines &&
        (beyond(sign, group).length === 0) === (verb === 'has exactly'),
    ],
    forced: [
      /(?<!sum of [^.]*)([Ⓐ-Ⓤ])[a-z ]* needs \d and has only (\d) other cells?, so group ([ⓐ-ⓤ]) holds at least (\d)/g,
      (sign, others, group, mines) =>
        beyond(sign, group).length === +others && need(sign) - others === +mines && held(group) === +mines,
    ],
    passed: [
      /([Ⓐ-Ⓤ])[a-z ]* needs \d: \D*(\d) from (groups? [ⓐ-ⓤ, and]+?)(?: and at most (\d) from \d other cells?)?, so (\D*)(\d) from group ([ⓐ-ⓤ])/g,
      (sign, given, from, others, bound, mines, to) =>
        held(from) === +given &&
        held(to) === +mines &&
        need(sign) - given - (others ?? 0) === +mines &&
        (beyond(sign, from + to).length === +(others ?? 0) || bound === 'at most '),
    ],
    met: [
      /(?<!sum of [^.]*)([Ⓐ-Ⓤ])[a-z ]* needs \d, all from (groups? [ⓐ-ⓤ, and]+?), so its other cells are safe/g,
      (sign, from) =>
        held(from) === need(sign) &&
        inGroups(from).every(({ bound }) => bound !== 'most') &&
        beyond(sign, from).every((cell) => kindOf(cell) === 'safe'),
    ],
    filled: [
      /(?<!sum of [^.]*)([Ⓐ-Ⓤ])[a-z ]* needs \d: \D*(\d) from (groups? [ⓐ-ⓤ, and]+?), so its (?:last cell|\d other cells)/g,
      (sign, given, from) =>
        held(from) === +given &&
        inGroups(from).every(({ bound }) => bound !== 'least') &&
        beyond(sign, from).filter((cell) => kindOf(cell) === 'mine').length === need(sign) - given,
    ],
    counter: [
      /counter says (\d+)/g,
      (mines) => visible.mines - faces.filter((face) => face === FLAG).length === +mines,
    ],
  };
  return Object.entries(claims).flatMap(([kind, [pattern, holds]]) =>
    [...reason.matchAll(pattern)].map(
      (match) => (
        assert.ok(
          holds(...match.slice(1)),
          `${kind}: ${reason} ${JSON.stringify([positionOf(visible, faces), [...marks]])}`,
        ),
        kind
      ),
    ),
  );
}

describe('the wording of a proof', () => {
  it('is true of the marked cells in every kind of sentence', () => {
    const games = [0, 1, 2, 3].flatMap((seed) => [...playedPositions({ width: 14, height: 14, mines: 46 }, seed)]);
    const kinds = new Set();
    for (const visible of [...smallPositions(1500), ...games]) {
      for (const proof of allProofs(counter, visible))
        for (const page of proof.steps.filter((step) => !step.refutation).flatMap((step) => stepPages(step, visible)))
          checkPage(page, visible).forEach((kind) => kinds.add(kind));
    }
    assert.equal(kinds.size, 14);
  });

  it('outlines only groups that hold what it says, in every layout', () => {
    let checked = 0;
    for (const visible of smallPositions(1500)) {
      const steps = allProofs(counter, visible).flatMap((proof) => proof.steps.filter((step) => step.bound));
      const layouts = steps.length > 0 ? allLayouts(visible) : [];
      for (const { cells, kind, mines } of steps.flatMap((step) => boundsIn(step.bound).slice(0, -1))) {
        const counts = layouts.map((layout) => cells.filter((cell) => layout.includes(cell)).length);
        assert.ok(kind === 'most' ? Math.max(...counts) <= mines : Math.min(...counts) >= mines);
        checked++;
      }
    }
    assert.ok(checked > 500, `${checked}`);
  });

  it('draws a supposed cell, and what follows from it, unlike a proved one', () => {
    const steps = [...smallPositions(1500)].flatMap((visible) =>
      allProofs(counter, visible).flatMap((proof) =>
        proof.steps.filter((step) => step.refutation).map((step) => [step, visible]),
      ),
    );
    assert.ok(steps.length > 0);
    for (const [step, visible] of steps) {
      for (const { marks, reason } of stepPages(step, visible).slice(0, -1)) {
        for (const [cell, { mark }] of marks) {
          if (mark === 'mine' || mark === 'known') assert.ok(step.known.includes(cell), reason);
          if (mark === 'safe' || mark === 'cleared') assert.ok(step.cleared.includes(cell), reason);
        }
      }
    }
  });

  it('opens with one page for all that single numbers prove', () => {
    let longest = 0;
    for (const visible of playedPositions({ width: 14, height: 14, mines: 40 }, 1)) {
      for (const proof of allProofs(counter, visible).filter(
        ({ pattern }) => logicOf(pattern) === 'single' && pattern !== 'mines-left',
      )) {
        assert.ok(proofPages(proof, visible).length <= 2);
        longest = Math.max(longest, proof.steps.length);
      }
    }
    assert.ok(longest > 5);
  });

  it('says why the mines to find are not what the counter shows', () => {
    const reasonFor = (...rows) => {
      const visible = seen(2, ...rows);
      return stepPages(allProofs(counter, visible).at(-1).steps.at(-1), visible)[0].reason;
    };
    assert.match(reasonFor('1F.1....'), /^Mines still to find on the whole board: 1\./);
    assert.match(
      reasonFor('1..1....'),
      /^The mine counter says 2\. It includes 1 mine already known but not flagged\. That leaves 1 /,
    );
    assert.match(reasonFor('1FF1....'), /^The mine counter says 0\. It trusts 1 flag not yet proved\. That leaves 1 /);
  });

  it('gives away no more than each page of a hint should', () => {
    const visible = seen(1, '.1...');
    const pages = tellHint(hintFor(counter, visible, 0), visible);
    assert.deepEqual(
      pages.map(({ marks }) =>
        [...(marks?.values() ?? [])]
          .map(({ mark }) => mark)
          .sort()
          .join(),
      ),
      ['', 'clue', 'clue,group,group,safe,safe', 'clue,group,group,safe,safe'],
    );
    assert.equal(
      pages[2].reason,
      'Mines still to find on the whole board: 1. Group ⓐ holds exactly 1. That uses them all up, so every other cell is safe.',
    );
    assert.equal(pages[3].line, 'Open row 1, column 4.');
  });

  it('names a wrong flag, and does not prove again a mine that is flagged', () => {
    const pagesFor = (visible) => tellHint(hintFor(counter, visible, 0), visible);
    assert.match(lines(pagesFor(seen(1, '.1..F'))).join('|'), /flags is provably wrong.*The flag at .* is wrong/);
    assert.deepEqual(
      ['.', 'F'].map((mine) => pagesFor(seen(2, '11..', `${mine}1..`, '11..')).length),
      [5, 4],
    );
  });
});

describe('the wording of a verdict', () => {
  it('says in a line whether a loss was forced', () => {
    assert.match(verdictPages(seen(1, '.1.'), [0], { isFatal: true })[0].line, /^Bad luck: you had to guess/);
    assert.match(verdictPages(seen(2, '.1.....'), [0])[0].reason, /was 25%, against your 50%/);
    assert.match(verdictPages(seen(2, '1...'), [1])[0].line, /but not this one\. That cell was provably a mine/);
    assert.match(verdictPages(seen(1, '.1.'), [])[0].line, /gave up where a guess was forced/);
  });

  it('first proves the fatal cell a mine, and then shows the safe move', () => {
    const pages = verdictPages(seen(3, '.....', '.....', '11211'), [6]);
    assert.deepEqual(lines(pages), [
      'No guess was needed. That cell was provably a mine.',
      'The safe move was row 2, column 1.',
    ]);
    assert.equal(pages[0].marks.get(6).mark, 'mine');
  });

  it('says first why the cell that a chord opened was a mine', () => {
    const [first] = verdictPages(seen(1, '1.1F.'), [1], { chord: 2, wrongFlags: [3] });
    assert.match(first.line, /The chord opened row 1, column 2, which was provably a mine/);
    assert.deepEqual([first.circled, first.marks.get(1).mark, first.next], [1, 'mine', 'The flag']);
  });

  it('names the flag that a chord trusted', () => {
    const words = (visible, targets, more) => JSON.stringify(verdictPages(visible, targets, more));
    assert.match(
      words(seen(1, 'F1...'), [2], { chord: 1 }),
      /flag at row 1, column 1, which was not yet proved: it had a 50% chance/,
    );
    assert.match(
      words(seen(1, 'F1...'), [2], { chord: 1, wrongFlags: [0] }),
      /flag at row 1, column 1, which was wrong/,
    );
    assert.match(
      words(seen(1, '1.1F.'), [1], { chord: 2, wrongFlags: [3] }),
      /flag at row 1, column 4, which was provably wrong/,
    );
  });
});
