import type * as vscode from 'vscode';
import { t } from '../../wording/translate';
import { copy } from '../platform/clipboard';
import { warn } from './notify';
import { chooseLive } from './prompts';

/** Copies the first message, and keeps a list open beside the chat in which each Enter or click copies another. */
export async function copyMessages(messages: readonly string[]): Promise<void> {
  await copy(messages[0]);
  if (messages.length === 1) return;
  await chooseLive<vscode.QuickPickItem & { index: number }, void>((list, finish) => {
    const copied = new Set<number>();
    const showCopied = (latest: number): void => {
      copied.add(latest);
      const next = messages.findIndex((_, index) => !copied.has(index));
      if (next < 0) return finish();
      list.title = t('Message {0} of {1} is on the clipboard', latest + 1, messages.length);
      list.placeholder = t('Send it in Discord, then come back and press Enter to copy the next');
      list.items = messages.map((_, index) => ({
        index,
        label: t('Copy message {0} of {1}', index + 1, messages.length),
        description: index === latest ? t('on the clipboard') : copied.has(index) ? t('copied') : undefined,
      }));
      list.value = '';
      list.activeItems = [list.items[next]];
    };
    list.ignoreFocusOut = true;
    list.onDidAccept(() => {
      const index = list.selectedItems.at(0)?.index;
      if (index !== undefined) copy(messages[index]).then(() => showCopied(index), warn);
    });
    showCopied(0);
  });
}
