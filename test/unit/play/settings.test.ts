import assert from 'node:assert/strict';
import fs from 'node:fs';
import { LEVEL_NAMES } from '../../../src/engine/grid';
import { FIRST_CLICKS } from '../../../src/engine/types';
import { readSettings } from '../../../src/play/settings';

const { properties } = JSON.parse(fs.readFileSync('package.json', 'utf8')).contributes.configuration;
const declared = Object.entries(properties).map(([name, schema]) => [name.replace('minesweeper.', ''), schema]);
const defaults = Object.fromEntries(declared.map(([key, schema]) => [key, schema.default]));
const readOne = (key, value) => readSettings((each) => (each === key ? value : undefined));

describe('settings', () => {
  it('have the names and defaults of package.json', () => {
    assert.deepEqual(
      readSettings(() => undefined),
      { settings: defaults, problems: [] },
    );
  });

  it('have the values of package.json', () => {
    assert.deepEqual(properties['minesweeper.level'].enum, LEVEL_NAMES);
    assert.deepEqual(properties['minesweeper.firstClick'].enum, [...FIRST_CLICKS]);
    for (const [key, schema] of declared) {
      const valuesOfType = { number: [schema.minimum, schema.maximum], boolean: [true, false], string: ['', 'Ada'] };
      for (const value of schema.enum ?? valuesOfType[schema.type]) {
        assert.deepEqual(readOne(key, value), { settings: { ...defaults, [key]: value }, problems: [] });
      }
    }
  });

  it('fall back one by one, and name the invalid one', () => {
    for (const [key, schema] of declared) {
      const takesAnyText = schema.type === 'string' && !schema.enum;
      for (const value of [null, takesAnyText ? true : 'nonsense', -1, [], {}]) {
        const { settings, problems } = readOne(key, value);
        assert.deepEqual([settings, problems.length], [defaults, 1]);
        assert.ok(problems[0].message.includes(`minesweeper.${key} `));
      }
    }
  });
});
