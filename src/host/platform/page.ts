import * as vscode from 'vscode';
import * as v from 'valibot';
import { causeOf, Problem } from '../../engine/problem';
import { Echo } from '../../protocol/echo';
import { validate } from '../../protocol/validate';
import { t } from '../../wording/translate';
import { warn } from '../prompts/notify';

export type PageName = 'board' | 'viewer' | 'statistics';

/** What a panel and a sidebar view have in common. */
export interface Surface {
  readonly webview: vscode.Webview;
  readonly visible: boolean;
  readonly onDidDispose: vscode.Event<void>;
}

const loaded = new Set<Surface>();
/** The open pages that have been heard from. */
export const loadedPages: ReadonlySet<Surface> = loaded;

/** Loads one of the extension's pages into a webview, and hands on its messages once they are validated. */
export function openPage<Schema extends v.GenericSchema>(
  surface: Surface,
  extensionUri: vscode.Uri,
  name: PageName,
  schema: Schema,
  receive: (message: v.InferOutput<Schema>) => void | PromiseLike<void>,
): vscode.Disposable {
  const { webview } = surface;
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = html(webview, dist, name);
  const read = (data: unknown): v.InferOutput<Schema> => {
    try {
      return validate(schema, data);
    } catch (error) {
      throw new Problem('A message from the page was ignored. {0}', causeOf(error));
    }
  };
  const subscription = webview.onDidReceiveMessage(async (data: unknown) => {
    loaded.add(surface);
    if (v.is(Echo, data)) return;
    try {
      await receive(read(data));
    } catch (error) {
      warn(error);
    }
  });
  return vscode.Disposable.from(subscription, { dispose: () => loaded.delete(surface) });
}

function html(webview: vscode.Webview, dist: vscode.Uri, name: PageName): string {
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const asset = (file: string): string => escape(webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString());
  const policy = `default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  const language = vscode.l10n.bundle ? vscode.env.language : 'en';
  return `<!DOCTYPE html>
<html lang="${escape(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta property="csp-nonce" content="${nonce}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="translations" content="${escape(JSON.stringify(vscode.l10n.bundle ?? {}))}">
<title>${escape(t('Minesweeper'))}</title>
<link rel="stylesheet" nonce="${nonce}" href="${asset('webview.css')}">
</head>
<body data-page="${name}"><script nonce="${nonce}" src="${asset('webview.js')}"></script></body>
</html>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
