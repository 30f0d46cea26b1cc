import assert from 'node:assert/strict';
import { coveredAround } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { hintFor } from '../../../src/solver/hint';
import { verdictOn } from '../../../src/solver/verdict';
import { allProofs } from '../../../src/training/making/answers';
import { proofPages } from '../../../src/wording/proof/proof';
import { tellHint } from '../../../src/wording/remark';
import { uncircled } from '../../../src/wording/told';
import { tellVerdict } from '../../../src/wording/verdict';
import { counter, playedPositions, seen, smallPositions } from '../solver/referee';

const lines = (pages) => pages.map(({ line }) => line);
const verdictPages = (visible, targets, more) =>
  tellVerdict(verdictOn(counter, { visible, targets, ...more }), visible);

/** Checks each claim of a page against the marks that come with it, and returns the kinds of claim that it made. */
function checkPage({ reason, marks }, visible) {
  const { faces } = visible;
  const cellOf = (sign) =>
    [...marks].find(([, { letter, mark }]) => letter === uncircled(sign) && mark !== 'group')?.[0];
  const around = (sign, ...kinds) =>
    coveredAround(visible, cellOf(sign)).filter((cell) => kinds.includes(marks.get(cell)?.mark));
  // Under a supposition, the supposed cell counts as known.
  const supposed = (sign, mark) => around(sign, mark).filter((cell) => marks.get(cell).letter).length;
  const known = (sign) => around(sign, 'known').length + supposed(sign, 'mine');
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
      (a, more, b, fewer) =>
        need(a) === +more && need(b) === +fewer && around(a, 'mine').length - supposed(a, 'mine') === more - fewer,
    ],
    row: [
      /show ([\d-]+), and after the known mines they need ([\d-]+)/g,
      (shown, needed) => {
        const signs = [...'ⒶⒷⒸⒹ'].slice(0, shown.split('-').length);
        return signs.map((sign) => faces[cellOf(sign)]).join('-') === shown && signs.map(need).join('-') === needed;
      },
    ],
    group: [
      /([Ⓐ-Ⓤ]) needs (\d)(?:,| and)/g,
      (sign, mines) =>
        need(sign) === +mines && around(sign, 'group').every((cell) => marks.get(cell).letter === uncircled(sign)),
    ],
    tooMany: [
      /([Ⓐ-Ⓤ]) touches (\d) mines, which is too many/g,
      (sign, mines) => known(sign) === +mines && need(sign) < 0,
    ],
    tooFew: [
      /([Ⓐ-Ⓤ]) has too few/g,
      (sign) => covered(sign) - around(sign, 'cleared', 'safe').length < faces[cellOf(sign)],
    ],
    suppose: [
      /Suppose that ([Ⓦ-Ⓩ]) is (a mine|safe)/g,
      (sign, what) => marks.get(cellOf(sign)).mark === (what === 'safe' ? 'safe' : 'mine'),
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
        for (const page of proofPages(proof, visible)) checkPage(page, visible).forEach((kind) => kinds.add(kind));
    }
    assert.equal(kinds.size, 11);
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
      'Mines still to find on the whole board: 1. The 1 Ⓐ needs 1, in the cells with its letter. That uses them all up, so every other cell is safe.',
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
    assert.match(verdictPages(seen(1, '.1.'), [0])[0].line, /forced, and at 50% none was safer/);
    assert.match(verdictPages(seen(2, '.1.....'), [0])[0].line, /Yours risked 50%; the safest risked 25%/);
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

  it('names the flag that a chord trusted', () => {
    const words = (visible, targets, more) => JSON.stringify(verdictPages(visible, targets, more)[0]);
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
