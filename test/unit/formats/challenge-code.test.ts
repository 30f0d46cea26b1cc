import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { Problem } from '../../../src/engine/problem';
import { readBoardText } from '../../../src/formats/board-texts';
import { challengerName, writeChallengeCode } from '../../../src/formats/native/challenge-code';
import { writeCheckedCode } from '../../../src/formats/native/checked-code';
import { describeText } from '../../../src/headless/files';
import { anyField, check, throwsProblem, WALL } from '../helpers';

const RIVAL = { name: 'Zoë 李', ms: 41_250, pace: [0, 900, 41_250] };
const ON_WALL = {
  kind: 'challenge',
  rival: RIVAL,
  laid: { board: WALL.board, layout: WALL.layout, start: 0 },
  guessing: 'needed',
};

const anyRival = fc
  .tuple(fc.array(fc.nat(3_000_000), { minLength: 1, maxLength: 64 }), fc.string({ unit: 'binary', maxLength: 40 }))
  .map(([times, typed]) => {
    const name = challengerName(typed);
    return { ...(name && { name }), ms: Math.max(...times), pace: times.toSorted((a, b) => a - b) };
  });
const anyChallenge = fc
  .tuple(anyRival, anyField, fc.constantFrom('none', 'needed', 'unknown'))
  .map(([rival, { board, layout }, guessing]) => ({
    ...{ kind: 'challenge', rival, guessing },
    laid: { board, layout, start: layout.indexOf(0) },
  }));

describe('challenge codes', () => {
  it('reads version 1', () => {
    const [board, daily] = fs.readFileSync('test/fixtures/challenge-v1.txt', 'utf8').trim().split('\n');
    assert.deepEqual(readBoardText(board), ON_WALL);
    assert.deepEqual([describeText(board).layout, describeText(board).rival], [[2, 7, 12], RIVAL]);
    assert.deepEqual(describeText(daily), { width: 16, height: 16, mines: 40, daily: '2026-01-31', rival: RIVAL });
  });

  it('reads back what it wrote, however a chat wraps it', () => {
    const wrappings = [
      (code) => code,
      (code) => `Ann 9:41\r\n\`${code.toLowerCase()}\` good luck`,
      (code) => `> From MC1-X and MS1-Y:\n> ${code.replace(/.{30}/g, '$&\n> ')}\nI will try it`,
      (code) => `vscode://minesweeper.minesweeper/play/${code}`,
    ];
    check(
      fc.property(anyChallenge, fc.constantFrom(...wrappings), (challenge, wrap) =>
        assert.deepEqual(readBoardText(wrap(writeChallengeCode(challenge))), challenge),
      ),
    );
  });

  it('takes a reply over the challenge that it quotes, and refuses two that stand side by side', () => {
    const reply = { ...ON_WALL, rival: { ms: 5, pace: [5] } };
    const [first, second] = [ON_WALL, reply].map(writeChallengeCode);
    for (const text of [`> Beat this\n> ${first}\nI win.\n${second}`, `${second}\n\n> ${first}`, `${second} ${second}`])
      assert.deepEqual(readBoardText(text), reply);
    throwsProblem(() => readBoardText(`Ann 9:41\n${first}\nBob 9:45\n${second}`), /more than one challenge/);
  });

  it('refuses a code that is cut or mistyped', () => {
    check(
      fc.property(anyChallenge, fc.nat(), (challenge, place) => {
        const code = writeChallengeCode(challenge);
        const at = 5 + (place % (code.length - 5));
        const mistyped = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
        for (const text of [code.slice(0, at), mistyped]) throwsProblem(() => readBoardText(text), /checksum/);
      }),
    );
  });

  it('refuses a newer code, and an impossible one', () => {
    throwsProblem(() => readBoardText(writeChallengeCode(ON_WALL).replace('MC1', 'MC2')), /newer release/);
    throwsProblem(() => readBoardText(writeChallengeCode({ ...ON_WALL, laid: { ...WALL, start: 2 } })), /safe cell/);
    throwsProblem(() => readBoardText(writeCheckedCode('MC', Uint8Array.of(3, 5, 1, 9, 0, 1))), /pace/);
    const large = { board: { width: 101, height: 100 }, layout: new Uint8Array(10_100).fill(1, 0, 9), start: 50 };
    throwsProblem(() => readBoardText(writeChallengeCode({ ...ON_WALL, laid: large })), /at most 10,?000 cells/);
  });

  it('answers any bytes with a challenge or a problem', () => {
    const byte = fc.oneof({ arbitrary: fc.nat(3), weight: 4 }, fc.nat(255));
    check(
      fc.property(fc.array(byte, { minLength: 1, maxLength: 30 }), (bytes) => {
        try {
          assert.equal(readBoardText(writeCheckedCode('MC', Uint8Array.from(bytes))).kind, 'challenge');
        } catch (error) {
          assert.ok(error instanceof Problem, String(error));
        }
      }),
      500,
    );
  });

  it('keeps a name to one short, visible line', () => {
    assert.equal(challengerName(' Ann\n\u202eLee\0 '), 'Ann Lee');
    assert.equal(challengerName('😀'.repeat(99)), '😀'.repeat(24));
    assert.equal(challengerName('\u200b \u200d'), undefined);
  });
});
