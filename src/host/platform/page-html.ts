import * as vscode from 'vscode';
import { t } from '../../wording/translate';
import { language } from './language';

export type PageName = 'board' | 'viewer' | 'statistics' | 'analyser';

/** The empty document in which a script of `dist/pages` builds its page. */
export function pageHtml(webview: vscode.Webview, dist: vscode.Uri, name: PageName, remembered: unknown): string {
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const asset = (file: string): string =>
    escape(webview.asWebviewUri(vscode.Uri.joinPath(dist, 'pages', file)).toString());
  const policy = `default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  const sheets = name === 'statistics' ? ['styles.css', 'statistics.css'] : ['styles.css'];
  return `<!DOCTYPE html>
<html lang="${escape(language())}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta property="csp-nonce" content="${nonce}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="translations" content="${escape(JSON.stringify(vscode.l10n.bundle ?? {}))}">
<meta name="remembered" content="${escape(JSON.stringify(remembered ?? {}))}">
<title>${escape(t('Minesweeper'))}</title>
${sheets.map((sheet) => `<link rel="stylesheet" nonce="${nonce}" href="${asset(sheet)}">`).join('\n')}
<script type="module" nonce="${nonce}" src="${asset(`${name}.js`)}"></script>
</head>
<body data-page="${name}"></body>
</html>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
