import assert from 'node:assert/strict';
import fs from 'node:fs';
import { COMMANDS, commandsOf, KEY_PAGES } from '../../../src/protocol/commands';
import { keysOf, keyChoices } from '../../../src/wording/keys';

describe('the table of commands', () => {
  const lines = keysOf('board').flatMap((section) => section.lines);

  it('keeps every command of 1.0.0', () => {
    const released = fs.readFileSync('test/fixtures/commands-v1.txt', 'utf8').trim().split('\n');
    assert.equal(released.length, 64);
    assert.deepEqual(
      released.filter((id) => !(id.replace('minesweeper.', '') in COMMANDS)),
      [],
    );
  });

  for (const page of KEY_PAGES) {
    it(`has each of the ${page}’s keys on its key sheet, once`, () => {
      const withKeys = commandsOf(page).filter((name) => COMMANDS[name].keys ?? COMMANDS[name].characters);
      const listed = keysOf(page).flatMap(({ lines }) => lines.flatMap(([, ...commands]) => commands));
      assert.deepEqual(listed.sort(), withKeys.sort());
    });

    it(`gives each sign one meaning on the ${page}`, () => {
      const signs = commandsOf(page).flatMap((name) => COMMANDS[name].characters ?? []);
      assert.deepEqual(signs, [...new Set(signs)]);
    });
  }

  it('binds each key to one command, whatever the page', () => {
    const keys = Object.values(COMMANDS).flatMap((row) => row.keys ?? []);
    assert.deepEqual(keys, [...new Set(keys)]);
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
    const spelled = (name, isMac) =>
      keyChoices(
        lines.find((line) => line.includes(name)),
        isMac,
      ).map((keys) => keys.join(' '));
    assert.deepEqual(spelled('cursorLeft'), ['← ↓ ↑ →', 'H J K L']);
    assert.deepEqual(spelled('cursorRowStart'), ['Home PgDn PgUp End', 'Shift+H Shift+J Shift+K Shift+L']);
    assert.deepEqual(
      [spelled('undo', false), spelled('undo', true)],
      [
        ['U', 'Ctrl+Z'],
        ['U', '⌘Z'],
      ],
    );
  });
});
