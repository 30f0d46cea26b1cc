import * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import { checkPictureFileSize, PICTURE_EXTENSIONS } from '../../protocol/picture';
import { t } from '../../wording/translate';
import { lateFocusLanded } from '../prompts/late-focus';

export function isPicture({ path }: vscode.Uri): boolean {
  return PICTURE_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** The file of the active tab, if that shows a picture. */
export function pictureOnShow(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom && isPicture(input.uri) ? input.uri : undefined;
}

export async function readPictureFile(uri: vscode.Uri): Promise<Uint8Array> {
  checkPictureFileSize((await vscode.workspace.fs.stat(uri)).size);
  // A Buffer of Node's would reach the page as JSON.
  return new Uint8Array(await vscode.workspace.fs.readFile(uri));
}

export async function choosePictureFile(): Promise<vscode.Uri | undefined> {
  await lateFocusLanded();
  return (await vscode.window.showOpenDialog({ filters: { [t('Pictures')]: PICTURE_EXTENSIONS } }))?.at(0);
}

/** The editor's clipboard gives only text, so a picture there looks like nothing. */
export function noTextToPaste(): Problem {
  return new Problem(
    'The clipboard holds no text. To analyse a picture, paste it into the analyser with Ctrl+V (⌘V on a Mac).',
  );
}
