import fs from 'node:fs';
import colours from './theme-colours.json';

export type PageName = 'board' | 'viewer' | 'analyser' | 'statistics';
export type Language = 'en' | 'zh-cn' | 'zh-tw';

const BODY_CLASSES = {
  dark: ['vscode-dark'],
  light: ['vscode-light'],
  contrast: ['vscode-high-contrast'],
  'contrast-light': ['vscode-high-contrast-light', 'vscode-high-contrast'],
};
export type Theme = keyof typeof BODY_CLASSES;
export const THEMES = Object.keys(BODY_CLASSES) as Theme[];

/** Of the styles that the editor gives every webview, those that bear on the pages. */
const EDITOR_STYLES = `@layer editor {
  html { scrollbar-color: var(--vscode-scrollbarSlider-background) var(--vscode-editor-background); }
  body { margin: 0; padding-inline: 20px; color: var(--vscode-editor-foreground); }
  a { color: var(--vscode-textLink-foreground); }
  :is(a, input, select, textarea):focus { outline: 1px solid -webkit-focus-ring-color; outline-offset: -1px; }
  kbd {
    padding: 1px 3px; vertical-align: middle; border-radius: 3px;
    border: 1px solid var(--vscode-keybindingLabel-border);
    color: var(--vscode-keybindingLabel-foreground); background: var(--vscode-keybindingLabel-background);
  }
}`;

export function bundleOf(language: Language): Record<string, string> {
  return language === 'en' ? {} : JSON.parse(fs.readFileSync(`l10n/bundle.l10n.${language}.json`, 'utf8'));
}

/** What the editor sets for one of its default themes: the root's `style`, and the body's classes. */
export function themeAttributes(theme: Theme, place: 'panel' | 'sidebar'): { style: string; classes: string[] } {
  const column = THEMES.indexOf(theme);
  const variables = Object.entries(colours).flatMap(([name, values]) =>
    values[column] ? [`--vscode-${name}: ${values[column]};`] : [],
  );
  // A webview is transparent, and shows the part of the window that is behind it.
  const editor = 'var(--vscode-editor-background)';
  const backdrop = place === 'sidebar' ? `var(--vscode-sideBar-background, ${editor})` : editor;
  return { style: `${variables.join(' ')} background: ${backdrop};`, classes: BODY_CLASSES[theme] };
}

/** The document of src/host/platform/page-html.ts, as it is once the editor has themed it. */
export function documentOf(name: PageName, { language, theme, place, remembered }): string {
  const escape = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const { style, classes } = themeAttributes(theme, place);
  return `<!DOCTYPE html>
<html lang="${language}" style="${escape(style)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="translations" content="${escape(JSON.stringify(bundleOf(language)))}">
<meta name="remembered" content="${escape(JSON.stringify(remembered))}">
<title>Minesweeper</title>
<style>${EDITOR_STYLES}</style>
<link rel="stylesheet" href="styles.css">
${name === 'statistics' ? '<link rel="stylesheet" href="statistics.css">' : ''}
<script type="module" src="${name}.js"></script>
</head>
<body data-page="${name}" class="${classes.join(' ')} vscode-reduce-motion" data-vscode-theme-kind="${classes[0]}"></body>
</html>`;
}
