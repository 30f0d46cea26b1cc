import assert from 'node:assert/strict';
import fs from 'node:fs';
import { COMMANDS, GAME_COMMANDS } from '../../../src/protocol/commands';
import { boardKeys, keyChoices } from '../../../src/wording/keys';

describe('the table of commands', () => {
  const lines = boardKeys().flatMap((section) => section.lines);

  it('keeps every command of 1.0.0', () => {
    const released = fs.readFileSync('test/fixtures/commands-v1.txt', 'utf8').trim().split('\n');
    assert.equal(released.length, 64);
    assert.deepEqual(
      released.filter((id) => !(id.replace('minesweeper.', '') in COMMANDS)),
      [],
    );
  });

  it('has each of the board’s keys on the key sheet, once', () => {
    const withKeys = GAME_COMMANDS.filter((name) => COMMANDS[name].keys ?? COMMANDS[name].characters);
    assert.deepEqual(lines.flatMap(([, ...commands]) => commands).sort(), withKeys.sort());
  });

  it('binds no punctuation key, since those move from layout to layout', () => {
    const keys = Object.values(COMMANDS).flatMap((row) => row.keys ?? []);
    assert.ok(keys.length > 50);
    assert.deepEqual(
      keys.filter((key) => !/\w$/.test(key)),
      [],
    );
  });

  it('spells a capital with Shift, and Ctrl as macOS has it', () => {
    const keysOf = (name, isMac) =>
      keyChoices(
        lines.find((line) => line.includes(name)),
        isMac,
      ).map((keys) => keys.join(' '));
    assert.deepEqual(keysOf('cursorLeft'), ['← ↓ ↑ →', 'H J K L']);
    assert.deepEqual(keysOf('cursorRowStart'), ['Home PgDn PgUp End', 'Shift+H Shift+J Shift+K Shift+L']);
    assert.deepEqual(
      [keysOf('undo', false), keysOf('undo', true)],
      [
        ['U', 'Ctrl+Z'],
        ['U', '⌘Z'],
      ],
    );
  });
});
