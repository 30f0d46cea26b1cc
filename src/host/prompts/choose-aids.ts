import type * as vscode from 'vscode';
import type { Settings } from '../../play/settings';
import { t } from '../../wording/translate';
import { chooseLive } from './prompts';

type Aid = 'dimNumbers' | 'flagOnClick' | 'clearObvious';

interface Entry extends vscode.QuickPickItem {
  readonly key: Aid;
}

/** Offers the playing aids as ticks. Resolves to the settings that the player changed. */
export async function chooseAids(settings: Settings): Promise<[Aid, boolean][]> {
  const entries: Entry[] = [
    {
      key: 'dimNumbers',
      label: t('Dim Finished Numbers'),
      detail: t('A number with too many flags is marked too.'),
    },
    {
      key: 'flagOnClick',
      label: t('Flag by Clicking a Number'),
      detail: t('When its covered neighbours must all be mines.'),
    },
    {
      key: 'clearObvious',
      label: t('Clear the Obvious'),
      detail: t('What one number proves is played for you. Such games have their own statistics.'),
    },
  ];
  const ticked = await chooseLive<Entry, readonly Entry[]>((list, finish) => {
    list.title = t('Playing Aids');
    list.placeholder = t('Arrows and Space tick, and Enter confirms');
    list.canSelectMany = true;
    list.items = entries;
    list.selectedItems = entries.filter(({ key }) => settings[key]);
    list.onDidAccept(() => finish(list.selectedItems));
  });
  if (!ticked) return [];
  return entries
    .filter((entry) => ticked.includes(entry) !== settings[entry.key])
    .map(({ key }) => [key, !settings[key]]);
}
