import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Gestures } from '../../../src/engine/gestures';
import { NO_CELL } from '../../../src/engine/types';
import { check } from '../helpers';

/**
 * The classic game's machine. A capital presses a button and a small letter releases it; N presses the right button
 * where there is nothing to mark. That idle click is counted on release, where the classic game refunds it on a chord.
 */
const TABLE = {
  Idle: { L: ['Left'], R: ['Right', 'flag'], N: ['RightIdle'] },
  Left: { l: ['Idle', 'open'], R: ['Both'], N: ['Both'] },
  Right: { L: ['Both'], r: ['Idle'] },
  RightIdle: { L: ['Both'], r: ['Idle', 'idle flag'] },
  Both: { l: ['Right', 'chord'], r: ['Spent', 'chord'] },
  Spent: { l: ['Idle'], R: ['Both'], N: ['Both'] },
};
const BUTTONS = { l: 'left', r: 'right', n: 'right', m: 'middle', s: 'shift-left' };

function feed(gestures, letter) {
  const button = BUTTONS[letter.toLowerCase()];
  const click = letter in BUTTONS ? gestures.release(button, 5) : gestures.press(button, 5, letter !== 'N');
  return click?.cell === NO_CELL ? `idle ${click.kind}` : click?.kind;
}

function clicks(letters, gestures = new Gestures()) {
  return [...letters].flatMap((letter) => feed(gestures, letter) ?? []);
}

describe('Gestures', () => {
  it('follows the table, repeated presses and stray releases included', () => {
    check(
      fc.property(fc.array(fc.constantFrom(...'LlRNrMm'), { maxLength: 40, size: 'max' }), (letters) => {
        const gestures = new Gestures();
        let state = 'Idle';
        for (const letter of letters) {
          const [next, click] = letter === 'm' ? [state, 'chord'] : (TABLE[state][letter] ?? [state]);
          assert.equal(feed(gestures, letter), click);
          state = next;
        }
      }),
      500,
    );
  });

  it('gives one chord for each order of the two buttons, and for Shift', () => {
    for (const letters of ['LNlr', 'LNrl', 'NLlr', 'NLrl', 'Sl']) assert.deepEqual(clicks(letters), ['chord'], letters);
  });

  it('acts on the cell under the pointer at the release', () => {
    const gestures = new Gestures();
    gestures.press('left', 1, true);
    assert.deepEqual(gestures.release('left', 2), { kind: 'open', cell: 2 });
  });

  it('says what looks pressed, and nothing after a cancel', () => {
    for (const [letters, pressing] of Object.entries({
      L: 'cell',
      LR: 'area',
      M: 'area',
      R: 'nothing',
      LRr: 'nothing',
    })) {
      const gestures = new Gestures();
      clicks(letters, gestures);
      assert.equal(gestures.pressing, pressing, letters);
      gestures.cancel();
      assert.deepEqual([gestures.pressing, clicks('lr', gestures)], ['nothing', []]);
    }
  });
});
