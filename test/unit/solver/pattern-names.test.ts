import assert from 'node:assert/strict';
import { COVERED, FLAG } from '../../../src/engine/types';
import { Deducer } from '../../../src/solver/deduction/deducer';
import { hardestOf } from '../../../src/solver/deduction/steps';
import { rotatedPosition, ROTATIONS } from '../../../src/training/puzzle';
import { stepName } from '../../../src/wording/patterns';
import { PATTERN_POSITIONS } from '../../support/pattern-positions';
import { counter } from './referee';

describe('the names that players know', () => {
  for (const { label, pattern, digits, position, cell } of PATTERN_POSITIONS) {
    it(`calls ${label} "${pattern}" in every rotation and mirror`, () => {
      for (let turn = 0; turn < ROTATIONS; turn++) {
        const visible = rotatedPosition({ ...position, faces: position.faces.with(cell, FLAG) }, turn);
        const asked = visible.faces.indexOf(FLAG);
        visible.faces[asked] = COVERED;
        const step = hardestOf(Deducer.of(counter, visible).proofOf(asked).steps);
        const shown = step.clues.map((clue) => visible.faces[clue]).sort();
        assert.deepEqual([step.pattern, shown.join(' ')], [pattern, digits], `turn ${turn}`);
        if (/^(B\d|1-[12]C?\+|1-2C)$/.test(label)) assert.ok(stepName(step).endsWith(` (${label})`), stepName(step));
        if (/^1-[12]$/.test(label)) assert.equal(stepName(step), `${label} along a wall`);
      }
    });
  }
});
