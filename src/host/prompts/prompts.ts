import * as vscode from 'vscode';
import { lateFocusLanded } from './late-focus';
import { describeError } from './notify';

export interface Question<T> {
  readonly title: string;
  readonly prompt: string;
  readonly placeHolder?: string;
  readonly value?: string;
  readonly parse: (text: string) => T;
}

/** Offers a list. Undefined if the player picks nothing. */
export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: Pick<vscode.QuickPickOptions, 'title' | 'placeHolder'>,
): Promise<Item | undefined> {
  await lateFocusLanded();
  return vscode.window.showQuickPick(items, options);
}

/** Asks until the answer parses, explaining each one that does not. Undefined if the player gives up. */
export async function ask<T>({ parse, ...options }: Question<T>): Promise<T | undefined> {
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
