import * as vscode from 'vscode';
import { warn } from '../prompts/notify';

/** After a reload, the editor hands back a tab that is in sight within this time. */
const GRACE_MS = 1500;

/**
 * A restarted extension host inherits tabs that look alive, but that the editor never hands back. This has such a tab
 * replaced once it is the active one, so that no other editor loses the focus.
 */
export function reviveWhenSeen(
  isDead: (tab: vscode.Tab) => boolean,
  revive: (tab: vscode.Tab) => PromiseLike<unknown>,
): vscode.Disposable {
  const { tabGroups } = vscode.window;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isReviving = false;
  const reviveActive = async (): Promise<void> => {
    const tab = tabGroups.activeTabGroup.activeTab;
    if (isReviving || !tab || !isDead(tab)) return;
    isReviving = true;
    try {
      await revive(tab);
    } finally {
      isReviving = false;
    }
  };
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void reviveActive().catch(warn), GRACE_MS);
  };
  checkSoon();
  return vscode.Disposable.from(tabGroups.onDidChangeTabs(checkSoon), tabGroups.onDidChangeTabGroups(checkSoon), {
    dispose: () => clearTimeout(timer),
  });
}
