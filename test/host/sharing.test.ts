import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { dayOf } from '../../src/engine/days';
import { writeChallengeCode } from '../../src/formats/native/challenge-code';
import { findBoardCode } from '../../src/formats/native/share-code';
import { dailyBoard } from '../../src/generator/daily';
import { until } from '../support/until';

const run = (name, ...args) => vscode.commands.executeCommand(`minesweeper.${name}`, ...args);
const inspect = () => run('inspect', 'panel');
const reveal = ({ width }, cell) => run('revealCell', Math.floor(cell / width) + 1, (cell % width) + 1);
const { clipboard } = vscode.env;

async function copied(command, ...args) {
  await clipboard.writeText('nothing');
  await run(command, ...args);
  return clipboard.readText();
}

describe('sharing', () => {
  beforeEach(async () => {
    await run('open');
    await run('newGame', 'expert');
  });

  after(() => run('newGame', 'beginner'));

  for (const [form, shape] of [
    ['code', /^MS1-\w+$/],
    [
      'link',
      vscode.env.uiKind === vscode.UIKind.Web
        ? /^http.*&vscode-authority=minesweeper\.minesweeper&vscode-path=%2Fplay%2FMS1-\w+$/
        : new RegExp(`^${vscode.env.uriScheme}://minesweeper\\.minesweeper/play/MS1-\\w+$`),
    ],
  ]) {
    it(`copies a ${form}, which plays the same board from the same start`, async () => {
      await run('revealCell', '9 2');
      const before = await inspect();
      assert.match(await copied('copyBoard', form), shape);
      assert.deepEqual([before.assisted, (await inspect()).assisted], [false, true]);
      await run('newGame', 'beginner');
      await run('playClipboard');
      const { status, cursor } = await inspect();
      assert.deepEqual([status, cursor], ['ready', { row: 9, column: 2 }]);
      await run('openOrChord');
      assert.deepEqual((await inspect()).position, before.position);
    });
  }

  it('copies nothing before the mines are laid', async () => {
    assert.equal(await copied('copyBoard', 'code'), 'nothing');
  });

  it('keeps the game when a code is mistyped', async () => {
    await run('revealCell', '9 2');
    const code = await copied('copyBoard', 'code');
    const { position } = await inspect();
    await run('playClipboard', `${code.slice(0, 20)}${code[20] === 'A' ? 'B' : 'A'}${code.slice(21)}`);
    assert.deepEqual((await inspect()).position, position);
  });

  it('copies a win as a challenge, and races a pasted one', async () => {
    const laid = { board: { width: 5, height: 1, mines: 1 }, layout: Uint8Array.of(0, 0, 1, 0, 0), start: 0 };
    const rival = { name: 'Ann', ms: 600_000, pace: [0, 600_000] };
    const code = writeChallengeCode({ kind: 'challenge', laid, rival, guessing: 'none' });
    await clipboard.writeText(`Ann: beat this\n${code}`);
    await run('playClipboard');
    await reveal(laid.board, 2);
    await run('playClipboard');
    const first = await inspect();
    assert.deepEqual([first.position.rows, first.assisted], [['01...'], false]);
    await reveal(laid.board, 4);
    assert.match(await copied('challenge'), /^Minesweeper reply to Ann .* I win by .*\n.*\nMC1-\w+$/);

    await run('playClipboard');
    const again = await inspect();
    assert.deepEqual([again.status, again.assisted], ['ready', true]);
  });

  it('resumes the daily board, gives a result to paste, and deals the same board again', async () => {
    await run('daily');
    const fresh = await inspect();
    assert.deepEqual([fresh.mode, fresh.status, fresh.assisted], ['no-guess', 'ready', false]);
    await run('openOrChord');
    const { position } = await inspect();
    await run('newGame', 'beginner');
    await run('daily');
    assert.deepEqual((await inspect()).position, position);
    assert.equal(await copied('copyResult'), 'nothing');

    // Copying the board would make the game assisted, so the mines come from the generator.
    const day = dayOf(new Date());
    const { board, layout } = dailyBoard(day);
    for (const [cell, mine] of layout.entries()) {
      const { rows } = (await inspect()).position;
      if (!mine && rows.join('')[cell] === '.') await reveal(board, cell);
    }
    assert.equal((await inspect()).status, 'won');
    const result = await until(
      async () => {
        const text = await copied('copyResult');
        return text !== 'nothing' && text;
      },
      'the result',
      10_000,
    );
    assert.match(
      result,
      new RegExp(
        `^Minesweeper daily ${day}\n▰{10} Won in [\\d.]+ s\\.\n3BV/s \\S+ · Efficiency \\d+% · Daily streak 1\nTo race me, .*\nMC1-\\w+$`,
      ),
    );

    await run('daily');
    await run('openOrChord');
    const again = await inspect();
    assert.deepEqual([again.position, again.assisted], [position, true]);
    assert.deepEqual(findBoardCode(await copied('copyBoard', 'code')).layout, layout);
    await run('giveUp');
    assert.equal(await copied('copyResult'), result);
  });
});
