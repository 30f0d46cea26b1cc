import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../support/until';

const extension = vscode.extensions.getExtension('minesweeper.minesweeper');
const { contributes, activationEvents } = extension.packageJSON;
// Read while the files load, before any test can have run a command.
const wasActiveAtStart = extension.isActive;

const run = (name, ...args) => vscode.commands.executeCommand(`minesweeper.${name}`, ...args);
const inspect = (seat = 'panel') => run('inspect', seat);
const configure = (key, value) =>
  vscode.workspace.getConfiguration('minesweeper').update(key, value, vscode.ConfigurationTarget.Global);

async function board(seat) {
  const { width, height, mines } = (await inspect(seat)).position;
  return [width, height, mines];
}

describe('start-up', () => {
  it('leaves the extension inactive', () => {
    assert.equal(wasActiveAtStart, false);
    assert.deepEqual(
      activationEvents.filter((event) => !/^on(Command|WebviewPanel|View|CustomEditor):/.test(event)),
      // Only a link to a board fires this one.
      ['onUri'],
    );
  });

  it('lays a Beginner board in both places', async () => {
    assert.deepEqual(
      [await board('panel'), await board('sidebar')],
      [
        [9, 9, 10],
        [9, 9, 10],
      ],
    );
  });
});

describe('contributions', () => {
  const contributed = contributes.commands.map(({ command }) => command);

  it('registers every contributed command', async () => {
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      contributed.filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('binds keys and menus to contributed commands only', () => {
    // Escape first runs one of the editor's own commands.
    const keys = contributes.keybindings.map((key) => (key.command === 'runCommands' ? key.args.commands[1] : key));
    const uses = [...keys, ...Object.values(contributes.menus).flat()];
    assert.deepEqual(
      uses.filter(({ command }) => !contributed.includes(command)),
      [],
    );
  });

  it('has one global key, which shadows none of the defaults', async () => {
    const globals = contributes.keybindings.filter(({ when }) => !when?.includes('minesweeper.'));
    assert.deepEqual(
      globals.map(({ command }) => command),
      ['minesweeper.open'],
    );

    const document = await vscode.workspace.openTextDocument(
      vscode.Uri.parse('vscode://defaultsettings/keybindings.json'),
    );
    const entries = document.getText().matchAll(/"key": "([^"]+)",\s+"command": "([^"]+)"/g);
    const defaults = [...entries].map(([, key, command]) => ({ key, command }));
    assert.ok(defaults.length > 300, `Only ${defaults.length} default keys were read.`);

    const { key } = defaults.find(({ command }) => command === 'minesweeper.open');
    const overlaps = (other) => other === key || key.startsWith(`${other} `) || other.startsWith(`${key} `);
    assert.deepEqual(
      defaults.filter((each) => each.command !== 'minesweeper.open' && overlaps(each.key)),
      [],
    );
  });
});

describe('commands', () => {
  beforeEach(async () => {
    await run('open');
    await run('newGame', 'expert');
  });

  it('start a game from a level, a size as text, or an object', async () => {
    assert.deepEqual(await board(), [30, 16, 99]);
    await run('newGame', '12x7x20');
    assert.deepEqual(await board(), [12, 7, 20]);
    await run('newGame', { width: 1, height: 1, mines: 0 });
    assert.deepEqual(await board(), [1, 1, 0]);
  });

  it('keep the game when the new board is impossible', async () => {
    await run('flagCell', '1 1');
    const before = await inspect();
    for (const argument of ['3x3x9', '1001x1x0', 'huge', 7, null, { width: 3 }]) await run('newGame', argument);
    assert.deepEqual(await inspect(), before);
  });

  it('take a cell in every form', async () => {
    for (const args of [['3 4'], ['3,4'], ['３　４'], [3, 4], [[3, 4]], [{ row: 3, column: 4 }]]) {
      await run('goToCell', '1 1');
      await run('goToCell', ...args);
      assert.deepEqual((await inspect()).cursor, { row: 3, column: 4 }, JSON.stringify(args));
    }
  });

  it('flag, reveal, undo and give up', async () => {
    await run('flagCell', '1 30');
    await run('revealCell', '9 2');
    const { status, position } = await inspect();
    assert.deepEqual([status, position.rows[0][29], position.rows[8][1]], ['playing', 'F', '0']);
    await run('undo');
    const undone = await inspect();
    assert.deepEqual([undone.assisted, undone.position.rows[8][1]], [true, '.']);
    await run('redo');
    assert.deepEqual((await inspect()).position, position);
    await run('giveUp');
    assert.equal((await inspect()).status, 'lost');
  });

  it('move the cursor', async () => {
    await run('goToCell', '3 4');
    for (const motion of ['RowEnd', 'Left', 'ColumnEnd', 'Up']) await run(`cursor${motion}`);
    assert.deepEqual((await inspect()).cursor, { row: 15, column: 29 });
  });

  it('hide a paused board, and resume it on opening', async () => {
    await run('revealCell', '9 2');
    const { position } = await inspect();
    await run('pause');
    assert.match((await inspect()).position.rows.join(''), /^\.+$/);
    await run('open');
    assert.deepEqual((await inspect()).position, position);
  });

  it('take back an abandoned game', async () => {
    await run('revealCell', '9 2');
    const { position } = await inspect();
    await run('newGame', 'beginner');
    await run('takeBack');
    assert.deepEqual((await inspect()).position, position);
  });
});

describe('settings', () => {
  const KEYS = ['level', 'firstClick', 'questionMarks'];
  const hasWidth = (width) => until(async () => (await board())[0] === width, `a board ${width} wide`, 10_000);

  after(async () => {
    for (const key of KEYS) await configure(key, undefined);
  });

  it('fall back to their defaults when invalid, and the game goes on', async () => {
    await run('open');
    await run('newGame', 'beginner');
    await configure('firstClick', 7);
    await configure('questionMarks', 'yes');
    await configure('level', 'expert');
    await hasWidth(30);
    await configure('level', 'impossible');
    await hasWidth(9);

    await run('flagCell', '1 1');
    await run('flagCell', '1 1');
    await run('flagCell', '1 1');
    assert.equal((await inspect()).position.rows[0][0], 'F');
    await run('revealCell', '5 5');
    assert.equal((await inspect()).position.rows[4][4], '0');
  });
});
