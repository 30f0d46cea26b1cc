import assert from 'node:assert/strict';
import fs from 'node:fs';
import { writeCode } from '../../../src/formats/native/share-code';
import { dailyBoard } from '../../../src/generator/daily';

describe('daily boards', () => {
  it('are the same in every release', () => {
    for (const line of fs.readFileSync('test/fixtures/daily-v1.txt', 'utf8').trim().split(/\r?\n/)) {
      const [day, code] = line.split(' ');
      assert.equal(writeCode(dailyBoard(day)), code);
    }
  });
});
