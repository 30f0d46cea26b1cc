import * as vscode from 'vscode';
import { dailyStreak, dayOf } from '../engine/daily';
import type { Playback } from '../engine/playback';
import { Problem } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import { readCode, writeCode, writeLink } from '../formats/share-code';
import { laidRecord } from '../session/records';
import { briefMeasures, seconds } from '../wording/game';
import { t } from '../wording/translate';
import type { Boards } from './boards';
import { registerCommand } from './commands';
import { warn } from './notify';

export function registerSharing(boards: Boards): vscode.Disposable[] {
  const playCode = async (text: string): Promise<void> => {
    const { board, layout, start } = readCode(text);
    await boards.play(laidRecord(board, 'classic', 'shared', layout, start), boards.current);
  };
  return [
    registerCommand('copyBoard', async (form) => {
      const view = boards.current;
      const { session } = view.table;
      const onReveal = session.game.isOver ? undefined : (): void => session.noteHelp();
      await copyBoard(session.record, session.playback, form, onReveal);
      if (view.visible) await boards.focus(view);
    }),
    registerCommand('playClipboard', async (code) =>
      playCode(typeof code === 'string' ? code : await vscode.env.clipboard.readText()),
    ),
    registerCommand('daily', () => playDaily(boards, dayOf(new Date()))),
    registerCommand('copyResult', () => copyDailyResult(boards)),
    vscode.window.registerUriHandler({ handleUri: (uri) => playCode(uri.path).catch(warn) }),
  ];
}

/** `onReveal` is for a game still in play, whose mines the code gives away. */
export async function copyBoard(
  { board, start }: GameRecord,
  { layout, firstOpened }: Playback,
  form?: unknown,
  onReveal?: () => void,
): Promise<void> {
  if (!layout) throw new Problem('There is no board to copy yet: the mines are laid at the first click.');
  const items = [
    { form: 'code', label: t('Code'), description: t('For “Play the Board on the Clipboard”'), write: writeCode },
    { form: 'link', label: t('Link'), description: t('Opens the board in VS Code'), write: writeLink },
  ];
  const placeHolder = onReveal && t('It holds the mines, so copying it makes this game assisted');
  const item =
    items.find((each) => each.form === form) ??
    (await vscode.window.showQuickPick(items, { title: t('Copy This Board'), placeHolder }));
  if (!item) return;
  onReveal?.();
  await copy(item.write({ board, layout, start: start ?? firstOpened }));
}

/** Goes on with the day's game if one is under way. Once it has been finished, another try is assisted. */
async function playDaily(boards: Boards, day: string): Promise<void> {
  const { results, workers } = boards.services;
  const [{ board, layout, start }, finished] = await Promise.all([workers.result('daily', { day }), results.all()]);
  for (const view of boards.all) {
    const { table } = view;
    const held = table.records.find(({ daily }) => daily === day);
    if (!held || (held === table.session.record && table.session.game.isOver)) continue;
    if (held !== table.session.record) table.takeBack();
    table.session.setPaused(false);
    return boards.bringUp(view);
  }
  const origin = finished.some(({ daily }) => daily === day) ? 'retry' : 'daily';
  await boards.play({ ...laidRecord(board, 'no-guess', origin, layout, start), daily: day }, boards.current);
}

/** Times and counts alone: nothing about where the mines are. */
async function copyDailyResult(boards: Boards): Promise<void> {
  const day = boards.current.table.session.record.daily ?? dayOf(new Date());
  const results = await boards.services.results.all();
  const result = results.find(({ daily }) => daily === day);
  if (!result) throw new Problem('The daily board of {0} is not finished yet.', day);
  const { won, assisted, ms, solvedBv, bv } = result;
  const filled = Math.floor((10 * solvedBv) / bv);
  const wonLine = assisted ? t('Won in {0}, assisted.', seconds(ms)) : t('Won in {0}.', seconds(ms));
  const lines = [
    t('Minesweeper daily {0}', day),
    `${'▰'.repeat(filled)}${'▱'.repeat(10 - filled)} ${won ? wonLine : t('Lost after {0}.', seconds(ms))}`,
    [...briefMeasures(result).slice(1), t('Daily streak {0}', dailyStreak(results, day))].join(' · '),
  ];
  await copy(lines.join('\n'));
}

async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(t('Minesweeper: copied to the clipboard'), 4000);
}
