import * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import type { LaidBoard } from '../../engine/types';
import { linkTo } from '../../formats/native/share-code';
import { laidRecord } from '../../play/new-records';
import type { WorkerPool } from '../../jobs/pool';
import { t } from '../../wording/translate';
import type { Boards } from '../board/boards';
import { copy } from '../platform/clipboard';
import { warn } from '../prompts/notify';
import { choose } from '../prompts/prompts';

export function registerSharing(boards: Boards): vscode.Disposable[] {
  const { workers } = boards.services;
  const playCode = async (text: string): Promise<void> => {
    const { board, layout, start } = await workers.result('readCode', { text });
    await boards.play(laidRecord(board, 'classic', 'shared', layout, start), boards.current);
  };
  return [
    boards.registerCommand('copyBoard', async (form) => {
      const view = boards.current;
      const { laidBoard, onReveal } = view.slot.view;
      await copyBoard(workers, laidBoard(), form, onReveal);
      if (view.visible) await boards.focus(view);
    }),
    boards.registerCommand('playClipboard', async (code) => {
      try {
        await playCode(typeof code === 'string' ? code : await vscode.env.clipboard.readText());
      } catch (error) {
        if (boards.current.visible) await boards.focus(boards.current);
        throw error;
      }
    }),
    vscode.window.registerUriHandler({ handleUri: (uri) => playCode(uri.path).catch(warn) }),
  ];
}

/** `onReveal` is for a game still in play, whose mines the code gives away. */
export async function copyBoard(
  workers: WorkerPool,
  laid: LaidBoard | undefined,
  form?: unknown,
  onReveal?: () => void,
): Promise<void> {
  if (!laid) throw new Problem('There is no board to copy yet: the mines are laid at the first click.');
  const items = [
    { form: 'code', label: t('Code'), description: t('For “Play the Board on the Clipboard”') },
    { form: 'link', label: t('Link'), description: t('Opens the board in VS Code') },
  ];
  const placeHolder = onReveal && t('It holds the mines, so copying it makes this game assisted');
  const item =
    items.find((each) => each.form === form) ?? (await choose(items, { title: t('Copy This Board'), placeHolder }));
  if (!item) return;
  onReveal?.();
  const code = await workers.result('writeCode', { laid });
  await copy(item.form === 'link' ? linkTo(code, vscode.env.uriScheme) : code);
}
