import * as vscode from 'vscode';
import { lateFocusLanded, lateFocusLandedAmongSeveral } from './late-focus';
import { describeError } from './notify';

export interface Question<T> {
  readonly title: string;
  readonly prompt: string;
  readonly placeHolder?: string;
  readonly value?: string;
  readonly parse: (text: string) => T;
  /** Whether it takes the place of another prompt, and so must open before the focus goes back to a page. */
  readonly followsPrompt?: boolean;
}

/** Offers a list. Undefined if the player picks nothing. */
export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: Pick<vscode.QuickPickOptions, 'title' | 'placeHolder'>,
): Promise<Item | undefined> {
  await lateFocusLanded();
  const chosen = await vscode.window.showQuickPick(items, options);
  await lateFocusLandedAmongSeveral();
  return chosen;
}

/**
 * Offers a list that can change while it is open. `prepare` fills it, and calls `finish` with the answer.
 * Undefined if the player picks nothing.
 */
export async function chooseLive<Item extends vscode.QuickPickItem, Answer>(
  prepare: (list: vscode.QuickPick<Item>, finish: (answer: Answer) => void) => void,
): Promise<Answer | undefined> {
  await lateFocusLanded();
  const list = vscode.window.createQuickPick<Item>();
  try {
    return await new Promise<Answer | undefined>((resolve) => {
      prepare(list, resolve);
      list.onDidHide(() => resolve(undefined));
      list.show();
    });
  } finally {
    list.dispose();
  }
}

/** Asks until the answer parses, explaining each one that does not. Undefined if the player gives up. */
export async function ask<T>({ parse, followsPrompt, ...options }: Question<T>): Promise<T | undefined> {
  if (!followsPrompt) await lateFocusLanded();
  const validateInput = (text: string): string | undefined => {
    try {
      parse(text);
      return undefined;
    } catch (error) {
      return describeError(error);
    }
  };
  const input = Object.assign(vscode.window.createInputBox(), {
    title: options.title,
    prompt: options.prompt,
    placeholder: options.placeHolder,
    value: options.value ?? '',
    validationMessage: options.value ? validateInput(options.value) : undefined,
  });
  try {
    return await new Promise<T | undefined>((resolve) => {
      // Half a coordinate is no mistake yet, so a first complaint waits for Enter.
      input.onDidChangeValue((text) => (input.validationMessage &&= validateInput(text)));
      input.onDidAccept(() => {
        input.validationMessage = validateInput(input.value);
        if (!input.validationMessage) resolve(parse(input.value));
      });
      input.onDidHide(() => resolve(undefined));
      input.show();
    });
  } finally {
    input.dispose();
  }
}

let home = '/';

export function useHomeFolder(path: string): void {
  home = path;
}

export async function askWhereToSave(name: string, ending: string, kind: string): Promise<vscode.Uri | undefined> {
  const defaultUri = vscode.Uri.joinPath(
    vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(home),
    `${name}.${ending}`,
  );
  await lateFocusLanded();
  return vscode.window.showSaveDialog({ defaultUri, filters: { [kind]: [ending] } });
}

export async function askForFile(kind: string, endings: string[]): Promise<vscode.Uri | undefined> {
  await lateFocusLanded();
  return (await vscode.window.showOpenDialog({ filters: { [kind]: endings } }))?.[0];
}
