import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Problem } from '../../../src/engine/problem';
import { t } from '../../../src/wording/translate';

const MESSAGES = Object.keys(JSON.parse(fs.readFileSync('l10n/bundle.l10n.json', 'utf8')));
/** Words in “s” that follow a placeholder and are no plural. A new noun belongs in src/engine/english.ts instead. */
const NO_PLURALS =
  /^(?:allows|loss|as|chords|comes|does|fails|gives|guess|has|holds|is|its|labels|looks|needs|this|touches|was)$/;

const filledWith = (message, value) => t(message, ...Array(9).fill(value));

describe('the English round a number', () => {
  it('has no plural after 1, in any message', () => {
    const wrong = MESSAGES.filter((message) => {
      const told = filledWith(message.replace(/(?<!\{)\d/g, '#'), 1);
      return [...told.matchAll(/\b1 (?:hex |covered |other |more )?([a-z]+s)\b/g)].some(
        ([, word]) => !NO_PLURALS.test(word),
      );
    });
    assert.deepEqual(wrong, []);
  });

  it('has no “a” before an 8, in any message', () => {
    assert.deepEqual(
      MESSAGES.filter((message) => /\ba 8/i.test(filledWith(message, 8))),
      [],
    );
  });

  it('keeps the plural for any other number', () => {
    assert.deepEqual(
      [0, 1, 2, 11, 21, '1.0'].map((count) => t('Won in {0} clicks.', count).slice(7)),
      ['0 clicks.', '1 click.', '2 clicks.', '11 clicks.', '21 clicks.', '1.0 clicks.'],
    );
  });

  it('chooses the article by how the number is spoken', () => {
    const articleFor = (value) => t('It has a {0} chance of a mine.', value).split(' ')[2];
    for (const value of ['8%', '8.3%', '11%', '18.2%', '80%', '89.9%', 800, 11_000])
      assert.equal(articleFor(value), 'an');
    for (const value of ['0.8%', '1.8%', '1%', '28%', '<0.1%', 110, 180]) assert.equal(articleFor(value), 'a');
    assert.match(new Problem('A {0}×{1} board holds 0 to {2} mines, not {3}.', 8, 8, 63, 70).message, /^An 8×8 /);
  });
});
