import * as v from 'valibot';
import type * as vscode from 'vscode';
import { Echo } from '../../protocol/echo';
import { isContextSet } from '../platform/context-keys';
import { loadedPages } from '../platform/page';
import { waitAtMost } from '../platform/wait';

/** Just over the 50 ms for which the editor holds back a webview's focus. */
const HELD_BACK_MS = 60;
/** A page that hangs must not keep a prompt from opening. */
const PATIENCE_MS = 1000;

/**
 * To be awaited before a prompt opens. When the palette closes, the editor gives the focus back to a webview late
 * and by a message; arriving after the prompt has opened, it would close it.
 */
export async function lateFocusLanded(): Promise<void> {
  // A key on the board must open its prompt at once, or the next keys would be moves.
  if (isContextSet('boardFocused') || isContextSet('viewerFocused') || pagesInSight().length === 0) return;
  await new Promise((resolve) => setTimeout(resolve, HELD_BACK_MS));
  await Promise.all(pagesInSight().map(echoFrom));
}

function pagesInSight(): vscode.Webview[] {
  return [...loadedPages].filter(({ visible }) => visible).map(({ webview }) => webview);
}

function echoFrom(webview: vscode.Webview): Promise<void> {
  void webview.postMessage({ type: 'echo' } satisfies Echo);
  return waitAtMost(PATIENCE_MS, (finish) =>
    webview.onDidReceiveMessage((data: unknown) => v.is(Echo, data) && finish()),
  );
}
