import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { LEVELS } from '../../../src/engine/grid';
import { randomLayout } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { readBoardText } from '../../../src/formats/board-texts';
import { writeDiscordBoard } from '../../../src/formats/community/boards/discord';
import { dailyBoard } from '../../../src/generator/daily';
import { check, throwsProblem } from '../helpers';

function dealt(board, seed = 1) {
  const random = new Random(seed);
  const start = random.below(board.width * board.height);
  return { kind: 'layout', board, layout: randomLayout(board, random, start, 'opening'), start };
}

const anyBoard = fc
  .tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 50 }), fc.nat(30), fc.nat())
  .map(([width, height, percent, seed]) =>
    dealt({ width, height, mines: Math.floor((width * height * percent) / 100) }, seed),
  );
const BETWEEN = ['', '\n', '\r\n\r\n', '\nalice — Today at 12:30\n', '\n[12:31]💣 bob: ', '\nnext ||:one:||\n'];

describe('a board in Discord', () => {
  it('takes messages that are shown whole, and is read back from them in any order', () => {
    check(
      fc.property(anyBoard, fc.nat(), (laid, seed) => {
        const messages = writeDiscordBoard(laid);
        for (const message of messages) {
          const covered = (message.split('||').length - 1) / 2;
          assert.ok(message.length <= 2000 && covered <= 99 && covered + message.match(/\u20e3|💣/gu).length < 200);
        }
        const random = new Random(seed);
        const pasted = [];
        for (const message of [...messages, messages[0]]) pasted.splice(random.below(pasted.length + 1), 0, message);
        const text = pasted.map((message) => BETWEEN[random.below(BETWEEN.length)] + message).join('');
        assert.deepEqual(readBoardText(text), laid);
      }),
    );
  });

  it('takes one message for Beginner, three for Intermediate and six for Expert', () => {
    const counts = Object.values(LEVELS).map((board) => writeDiscordBoard(dealt(board)).length);
    assert.deepEqual(counts, [1, 3, 6]);
    throwsProblem(() => writeDiscordBoard(dealt({ width: 100, height: 2, mines: 9 })), /one row of this board/);
    throwsProblem(() => writeDiscordBoard(dealt({ width: 99, height: 51, mines: 9 })), /51 Discord messages/);
  });

  it('is refused if a message is missing or cut short, though no number shows it', () => {
    for (const board of [LEVELS.beginner, { ...LEVELS.intermediate, mines: 0 }]) {
      const messages = writeDiscordBoard(dealt(board));
      for (const [i, message] of messages.entries()) {
        const name = `Message ${i + 1} of ${messages.length}`;
        if (messages.length > 1)
          throwsProblem(() => readBoardText(messages.toSpliced(i, 1).join('\n')), new RegExp(`${name} is missing`));
        for (let end = message.indexOf('\n'); end < message.length; end++) {
          const text = messages.with(i, message.slice(0, end)).join('\n');
          throwsProblem(() => readBoardText(text), new RegExp(`${name} is cut short`));
        }
      }
    }
  });

  it('is refused if its messages are mixed with another board’s, or changed', () => {
    const [one, other] = [1, 2].map((seed) => writeDiscordBoard(dealt(LEVELS.intermediate, seed)));
    throwsProblem(() => readBoardText(one.with(1, other[1]).join('\n')), /different boards/);
    throwsProblem(() => readBoardText(one.join('\n').replace('💣', ':one:')), /checksum/);
  });

  it('has no start cell in a copy that has lost its bars', () => {
    const laid = dealt(LEVELS.expert);
    const text = writeDiscordBoard(laid)
      .join('\n')
      .replace(/\|\||-# /g, '');
    assert.deepEqual(readBoardText(text), { ...laid, start: undefined });
  });

  it('is read as each release wrote it', () => {
    for (const name of ['discord-1.1.0.txt', 'discord-labelled.txt']) {
      const text = fs.readFileSync(`test/fixtures/links/${name}`, 'utf8');
      assert.deepEqual(readBoardText(text), { kind: 'layout', ...dailyBoard('2026-01-31') });
    }
  });

  it('is refused without a label too, where its last row shows that it was cut', () => {
    for (const name of ['links/discord-1.1.0.txt', 'inputs/discord.txt']) {
      const rows = fs.readFileSync(`test/fixtures/${name}`, 'utf8').trim().split('\n');
      for (let end = 0; end < rows[6].length - 10; end++)
        throwsProblem(
          () => readBoardText(`${rows.slice(0, 6).join('\n')}\n${rows[6].slice(0, end)}`),
          /cut short at row 7/,
        );
    }
  });
});
