import * as vscode from 'vscode';
import { t } from '../../wording/translate';
import { typedOnPage } from '../platform/page';
import { lateFocusLanded, lateFocusLandedAmongSeveral, pagesCaughtUp } from './late-focus';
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

let openPrompts = 0;

/** Whether a prompt has been asked for and not answered. It may not be on screen yet. */
export function isPrompting(): boolean {
  return openPrompts > 0;
}

async function whilePrompting<Answer>(answer: PromiseLike<Answer>): Promise<Answer> {
  openPrompts++;
  try {
    return await answer;
  } finally {
    openPrompts--;
  }
}

/** Offers a list. Undefined if the player picks nothing. */
export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: Pick<vscode.QuickPickOptions, 'title' | 'placeHolder'>,
): Promise<Item | undefined> {
  await lateFocusLanded();
  const chosen = await whilePrompting(vscode.window.showQuickPick(items, options));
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
    return await whilePrompting(
      new Promise<Answer | undefined>((resolve) => {
        prepare(list, resolve);
        list.onDidHide(() => resolve(undefined));
        list.show();
      }),
    );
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
  // What a page got while the box was on its way. Writing it into the box could overwrite a key that is on its way too.
  let typedAhead = '';
  let typing: vscode.Disposable | undefined;
  const showTyped = (): void => {
    input.prompt = typedAhead ? t('Typed so far: {0}', typedAhead + input.value) : options.prompt;
  };
  const answer = new Promise<T | undefined>((resolve) => {
    const accept = (): void => {
      const text = typedAhead + input.value;
      input.validationMessage = validateInput(text);
      if (!input.validationMessage) return resolve(parse(text));
      if (typedAhead) [input.value, typedAhead] = [text, ''];
      showTyped();
    };
    typing = typedOnPage.listen((key) => {
      if (key === 'Enter') {
        // Enter's own command is still on its way, and would open a cell once the prompt has closed.
        typing?.dispose();
        return void pagesCaughtUp().then(accept);
      }
      typedAhead = key === 'Backspace' ? typedAhead.slice(0, -1) : typedAhead + key;
      showTyped();
    });
    input.onDidChangeValue((text) => {
      // Emptying the box starts afresh.
      if (text === '') typedAhead = '';
      showTyped();
      // Half a coordinate is no mistake yet, so a first complaint waits for Enter.
      input.validationMessage &&= validateInput(text);
    });
    input.onDidAccept(accept);
    input.onDidHide(() => resolve(undefined));
    input.show();
  });
  try {
    return await whilePrompting(answer);
  } finally {
    typing?.dispose();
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
