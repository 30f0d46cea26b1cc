import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { describeFile, describeText } from '../../../src/core';
import { Random } from '../../../src/engine/random';
import { readBoardText } from '../../../src/formats/board-texts';
import { findBoardLink, writeBoardLink } from '../../../src/formats/community/boards/board-link';
import { writeCode } from '../../../src/formats/native/share-code';
import { check, field, throwsProblem } from '../helpers';

const read = (name) => fs.readFileSync(`test/fixtures/links/${name}`, 'utf8').trim();

function corners(width, height) {
  const layout = new Uint8Array(width * height);
  if (layout.length > 2) layout[0] = layout[layout.length - 1] = 1;
  return { board: { width, height, mines: layout.length > 2 ? 2 : 0 }, layout };
}

describe('LlamaSweeper', () => {
  it('has its replays read, whose mines are counted', () => {
    const text = read('no-mines-line.rawvf');
    const described = (changed) => describeFile(Buffer.from(changed), 'a.rawvf');
    const { width, height, mines, bv, won } = described(text);
    assert.deepEqual([width, height, mines, bv, won], [4, 3, 1, 1, true]);
    throwsProblem(() => described(`Mines: 2\n${text}`), /mine/);
    throwsProblem(() => described(text.replace(/^[0*]{4}$/gm, '****')), /holds 0 to 11 mines, not 12/);
  });

  it('has a size with an odd number of digits read', () => {
    const { width, height, layout } = describeText(read('three-digit-size.txt'));
    assert.deepEqual([width, height, layout], [8, 12, [0, 95]]);
    assert.deepEqual(findBoardLink('b=50100&m=').board, { width: 50, height: 100, mines: 0 });
    throwsProblem(() => findBoardLink('b=7&m='), /cannot be split/);
  });

  it('gets a link that reads back for every width and height up to 100, and none for a larger board', () => {
    for (let side = 1; side <= 100; side++) {
      for (const other of [1, 9, 10, 16, 100]) {
        for (const laid of [corners(side, other), corners(other, side)]) {
          const { board, layout } = findBoardLink(writeBoardLink(laid, 'llamasweeper'));
          assert.deepEqual({ board, layout }, laid);
        }
      }
    }
    for (const laid of [corners(101, 5), corners(5, 101), corners(1000, 1)]) {
      throwsProblem(() => writeBoardLink(laid, 'llamasweeper'), /up to 100×100/);
      assert.deepEqual(findBoardLink(writeBoardLink(laid, 'pttacgfans')).layout, laid.layout);
    }
  });
});

describe('an analyser’s link', () => {
  const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
  const OWN = { 0: 'abcdefghij', 1: 'klmnopq', 2: 'rstuv', 3: 'wxyzA', 4: 'BCDE', 5: 'FGH', 6: 'IJK', 7: 'L', 8: 'M' };
  Object.assign(OWN, { I: 'NOPQ', H: 'RSTUVWXYZ0', F: '12345678', O: '9' });
  const spell = (number, digits) =>
    (number >= digits.length ? spell(Math.floor(number / digits.length), digits) : '') + digits[number % digits.length];
  const head = (...numbers) => numbers.map((each, i) => spell(each, DIGITS).padStart(i < 2 ? 2 : 4, 'a')).join('');
  const runs = (signs) =>
    signs.replace(/(.)\1*/g, ({ length }, sign) =>
      OWN[sign][1] ? spell(length, OWN[sign]) : OWN[sign].repeat(length),
    );

  for (const name of ['jsminesweeper-link.txt', 'minesweepr-link.txt']) {
    it(`is read from ${name}, also in a sentence, and refused when it is cut short`, () => {
      const link = read(name);
      const position = { width: 6, height: 4, mines: 4, rows: ['0001..', '1102..', '.211..', '......'] };
      const wrapped = [link, `See ${link}.`, `[this](${link})`, `**${link}**`, `> <${link}> 2 mines left`];
      for (const text of [...wrapped, link.replaceAll('&', '&amp;')])
        assert.deepEqual(describeText(text).position, position, text);
      for (let cut = 1; cut <= 10; cut++) throwsProblem(() => describeText(link.slice(0, -cut)), /cut short/);
      throwsProblem(() => describeText(`${link}2`), /more cells than its 6×4 board/);
    });
  }

  it('gives back any position, of any size', () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 130 }));
    check(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const random = new Random(seed);
        let signs = '';
        while (signs.length < width * height)
          signs += '012345678IHFO'[random.below(13)].repeat(1 + random.below(random.below(4) ? 2 : 4 * width));
        signs = signs.slice(0, width * height);
        const mines = random.below(width * height);
        const board = signs.replace(/[0IHFO]/g, (sign) => ({ 0: '.', I: 'x', H: 'x' })[sign] ?? '*');
        const faces = Uint8Array.from(signs, (sign) => ({ I: 9, H: 9, F: 10, O: 10 })[sign] ?? Number(sign));
        for (const query of [
          `analysis=${head(width, height, mines)}${runs(signs)}`,
          `mines=${mines}&board=${board}&w=${width}&h=${height}`,
        ]) {
          const found = readBoardText(`https://example.org/?${query}`);
          assert.deepEqual([found.board, found.faces], [{ width, height, mines }, faces], query);
        }
      }),
      100,
    );
  });

  it('is refused before a run that is too long is spelt out', () => {
    for (const length of [8, 400, 1_000_000])
      throwsProblem(() => readBoardText(`?analysis=${head(1000, 1000, 5)}${'j'.repeat(length)}`), /more cells/);
    throwsProblem(() => readBoardText('?analysis=99999999j'), /width must be/);
    throwsProblem(() => readBoardText('?w=2&h=1&mines=1&board=1q'), /holds “q”/);
  });
});

describe('the link of an editor in a browser', () => {
  it('pastes back, however often it was escaped', () => {
    const { board, layout } = field('*..', '..*');
    const path = `/play/${writeCode({ board, layout, start: 1 })}`;
    for (const written of [path, encodeURIComponent(path), encodeURIComponent(encodeURIComponent(path))]) {
      const found = describeText(`https://example.org/callback?vscode-reqid=1&vscode-path=${written}&windowId=2`);
      assert.deepEqual([found.layout, found.start], [[0, 5], 1]);
    }
  });
});
