import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as core from '../../../src/core';
import { cellInArea, cellOnBoard } from '../../../src/engine/area';
import { isBeyondCut, seenArea, withCellsBeyond } from '../../../src/engine/crop';
import { cellsWhere, LEVELS } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { Random } from '../../../src/engine/random';
import { COVERED, FLAG } from '../../../src/engine/types';
import { findPositionText } from '../../../src/formats/community/boards/position-text';
import { NO_ODDS } from '../../../src/solver/advice';
import { findingsFor } from '../../../src/solver/findings';
import { answerByNumbers } from '../../../src/solver/numbers-alone';
import { usesMineCount } from '../../../src/solver/patterns';
import { tellRemark } from '../../../src/wording/remark';
import { allLayouts, counter, coveredCells, forces, playedPositions, position, smallPositions } from './referee';

const typed = (name) => fs.readFileSync(`test/fixtures/typed/${name}`, 'utf8');
const EXPECTED = JSON.parse(typed('expected.json'));

/** Each cell that is not beyond a cut is certain just where a search finds it so, and then has a proof with no count. */
function checkByNumbers(visible) {
  const { odds, lead, guesses } = findingsFor(counter, visible);
  const clues = cellsWhere(visible.faces, (face) => face < COVERED);
  for (const cell of coveredCells(visible).filter((each) => !isBeyondCut(visible, each))) {
    const forced = [0, 1].find((mine) => forces(visible, clues, false, cell, mine));
    assert.equal(odds[cell], forced === undefined ? NO_ODDS : forced * 1000);
    const { proof } = answerByNumbers(counter, visible, cell);
    assert.equal(proof && Number(proof.isMine), forced);
    assert.ok(!proof?.steps.some(({ pattern }) => usesMineCount(pattern)));
  }
  assert.equal(lead?.kind === 'deduction' && odds[lead.cell] === 0, odds.includes(0));
  assert.deepEqual(guesses, []);
  return odds;
}

describe('a position with no total', () => {
  it('has just what a search proves from its numbers', () => {
    for (const visible of smallPositions(400)) checkByNumbers({ ...visible, mines: 0, lacksTotal: true });
  });

  for (const name of ['boxed-puzzle.txt', 'puzzle-without-total.txt'])
    it(`is solved in ${name}`, () => {
      const { board, faces, lacksTotal } = findPositionText(typed(name));
      const { odds } = findingsFor(counter, { ...board, faces, lacksTotal });
      const those = (wanted) => cellsWhere(odds, (each) => each === wanted);
      assert.deepEqual([lacksTotal, those(0), those(1000)], [true, EXPECTED[name].safe, EXPECTED[name].mines]);
    });

  it('proves nothing false on crops of played games, whose cut edges are marked', () => {
    const [dice, board] = [new Random(5), LEVELS.intermediate];
    let [crops, proved] = [0, 0];
    for (let seed = 0; crops < 600; seed++)
      for (const whole of playedPositions(board, seed)) {
        const [width, height] = [2 + dice.below(7), 2 + dice.below(7)];
        const area = { width, height, left: dice.below(17 - width), top: dice.below(17 - height) };
        const faces = new Uint8Array(width * height).map((_, cell) => whole.faces[cellOnBoard(board, area, cell)]);
        const gaps = { left: area.left, top: area.top, right: 16 - width - area.left, bottom: 16 - height - area.top };
        // Marking an edge that is really the board's own must do no harm.
        const cutEdges = Object.keys(gaps).filter((edge) => gaps[edge] > 0 || dice.below(2));
        const visible = withCellsBeyond({ width, height, faces }, cutEdges);
        const odds = width * height <= 9 ? checkByNumbers(visible) : findingsFor(counter, visible).odds;
        for (const cell of cellsWhere(odds, (each) => each !== NO_ODDS)) {
          const real = cellOnBoard(board, area, cellInArea(visible, seenArea(visible), cell));
          assert.equal(odds[cell], whole.layout[real] * 1000);
          proved++;
        }
        crops++;
      }
    assert.ok(proved > 600, `${proved} cells were proved`);
  });
});

describe('flags that are taken as mines', () => {
  it('give the odds and the chances to win of given-mines.txt', () => {
    const given = { ...core.describeText(typed('given-mines.txt')).position, flagsAreMines: true };
    const [odds, moves] = [core.mineProbabilities(given), core.rankMoves(given)];
    for (const { cell, mine, win } of EXPECTED['given-mines.txt'].ifFlagsAreMines) {
      assert.ok(Math.abs(odds[cell] - mine) < 1e-9);
      assert.ok(Math.abs(moves.find((move) => move.cell === cell).winProbability - win) < 1e-9);
    }
  });

  it('hold in every function, as a list of all layouts says, or are refused', () => {
    const dice = new Random(2);
    let refused = 0;
    for (const visible of smallPositions(400)) {
      const flags = coveredCells(visible).filter((cell) => dice.fraction() < (visible.layout[cell] ? 0.5 : 0.05));
      const faces = visible.faces.map((face, cell) => (flags.includes(cell) ? FLAG : face));
      const given = { ...positionOf(visible, faces), flagsAreMines: true };
      const layouts = allLayouts(visible).filter((mined) => flags.every((flag) => mined.includes(flag)));
      if (layouts.length === 0) {
        for (const name of ['mineProbabilities', 'hint', 'explain', 'nextMoves', 'rankMoves', 'judgeMove'])
          assert.throws(() => core[name](given, flags[0]), /flags cannot all be mines/);
        refused++;
        continue;
      }
      const odds = core.mineProbabilities(given);
      for (const cell of coveredCells(visible)) {
        const share = layouts.filter((mined) => mined.includes(cell)).length / layouts.length;
        assert.ok(Math.abs(odds[cell] - share) < 1e-9);
        assert.equal(core.judgeMove(given, cell).verdict === 'safe', share === 0);
        const steps = core.explain(given, cell)?.steps;
        assert.equal(steps !== undefined, share === 0 || share === 1);
        const known = new Map(flags.map((flag) => [flag, 1]));
        for (const { clues, usesMineCount, safe, mines } of steps ?? [])
          for (const [each, mine] of [...safe.map((one) => [one, 0]), ...mines.map((one) => [one, 1])]) {
            assert.ok(forces(visible, clues, usesMineCount, each, mine, known));
            known.set(each, mine);
          }
        assert.equal(known.has(cell), steps !== undefined);
      }
      const least = Math.min(...odds.filter((each) => each >= 0));
      const hint = core.hint(given);
      assert.ok(Math.abs(odds[hint.cell ?? hint.safe[0]] - least) < 1e-9);
      for (const cell of [...core.nextMoves(given), core.rankMoves(given)[0].cell])
        assert.ok(least === 0 ? odds[cell] === 0 : odds[cell] < 1);
    }
    assert.ok(refused > 5);
  });

  it('stand in a proof as known mines, and the findings name those that are not proved', () => {
    const visible = { width: 3, height: 1, mines: 1, faces: Uint8Array.of(FLAG, 1, COVERED), flagsAreMines: true };
    const { lead, unprovedFlags } = findingsFor(counter, visible);
    const [page] = tellRemark({ kind: 'lead', hint: lead, safeCount: 1 }, visible);
    assert.deepEqual([page.circled, page.marks.get(0).mark, unprovedFlags], [2, 'known', [0]]);
    assert.match(core.judgeMove({ ...position(1, 'F1.'), flagsAreMines: true }, 0).text, /taken as a mine/);
  });

  it('are not blamed for numbers that conflict anyway, and the switch must be true or false', () => {
    assert.throws(() => core.hint({ ...position(1, 'F3.'), flagsAreMines: true }), /fits its numbers/);
    assert.throws(() => core.hint({ ...position(1, 'F1.'), flagsAreMines: 'no' }), /true or false/);
  });
});
