import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { Problem } from '../../../src/engine/problem';
import { linkTo } from '../../../src/formats/native/checked-code';
import { findBoardCode, writeCode } from '../../../src/formats/native/share-code';
import { anyField, check, field, throwsProblem } from '../helpers';
import { FIELD } from './samples';

// Written by the first release, one for each way of listing mines. Every later release must read them.
const CODES = fs.readFileSync('test/fixtures/codes-v1.txt', 'utf8').trim().split(/\s+/);
const laid = ({ board, layout }, start) => ({ board, layout, start });
function readCode(text) {
  const found = findBoardCode(text);
  if (!found) throw new Problem('No code was found.');
  return laid(found, found.start);
}
const BOARDS = [laid(FIELD, 0), laid(field(`${'.'.repeat(199)}*`), undefined)];

describe('share codes', () => {
  it('reads the codes of version 1', () => assert.deepEqual(CODES.map(readCode), BOARDS));

  it('reads back any board, as a code or a link', () => {
    check(
      fc.property(anyField, fc.boolean(), (any, hasStart) => {
        const board = laid(any, hasStart ? any.layout.indexOf(0) : undefined);
        assert.deepEqual(
          [readCode(writeCode(board)), readCode(linkTo(writeCode(board), 'vscode-insiders'))],
          [board, board],
        );
      }),
    );
  });

  it('finds a code as people paste it', () => {
    const [code] = CODES;
    const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const marks = '\u0301\u0316'.repeat(400_000);
    const wrapped = `${code.slice(0, 9)}\r\n${code.slice(9)}\r\n\r\nBye`;
    const quoted = `> ${code.slice(0, 9)}\n> ${code.slice(9)} have fun`;
    const amongOthers = `See MS365-docs, not MS1-ABC but _${code}_`;
    for (const text of [
      code.toLowerCase(),
      `Try ${code} today!`,
      wrapped,
      wide,
      `${marks} ${code}`,
      quoted,
      amongOthers,
    ]) {
      assert.deepEqual(readCode(text), BOARDS[0]);
    }
  });

  it('detects every wrong, missing, extra or swapped character', () => {
    for (const code of CODES) {
      for (let at = 0; at <= code.length; at++) {
        const [before, rest] = [code.slice(0, at), code.slice(at)];
        const slips = [before, before + rest.slice(1), before + rest.charAt(1) + rest.charAt(0) + rest.slice(2)];
        for (const letter of '0123456789ABCDEFGHJKMNPQRSTUVWXYZ') {
          slips.push(before + letter + rest.slice(1), before + letter + rest);
        }
        // Version 01 is version 1.
        for (const slip of slips) if (slip.replace('MS01', 'MS1') !== code) throwsProblem(() => readCode(slip), /code/);
      }
    }
  });

  it('names an unknown version', () => throwsProblem(() => readCode(CODES[0].replace('MS1', 'MS2')), /version 2/));
});
