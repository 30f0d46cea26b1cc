// Collects the source's messages into l10n/bundle.l10n.json. With --check, it only says whether that is up to date.
import fs from 'node:fs';
import path from 'node:path';
import { ensureDependencies } from './lib/dependencies.mjs';
import { projectRoot } from './lib/paths.mjs';

ensureDependencies();
const { default: ts } = await import('typescript');

/** The calls whose first argument is a message. */
const TRANSLATED = new Set(['t', 'Problem', 'FinalProblem', 'NewerVersion', 'TooHard', 'UnclearSign']);
const BUNDLE = path.join(projectRoot, 'l10n', 'bundle.l10n.json');

/**
 * @param {string} file
 * @returns {string[]}
 */
function messagesIn(file) {
  const messages = [];
  const visit = (node) => {
    if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && TRANSLATED.has(node.expression.getText())) {
      const [template] = node.arguments;
      if (!ts.isStringLiteral(template)) throw new Error(`${file}: the message of ${node.getText()} is no literal.`);
      messages.push(template.text);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return messages;
}

const source = path.join(projectRoot, 'src');
const files = fs.readdirSync(source, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
const messages = files.flatMap((name) => messagesIn(path.join(source, name))).sort();
const text = `${JSON.stringify(Object.fromEntries(messages.map((message) => [message, message])), null, 2)}\n`;

if (!process.argv.includes('--check')) fs.writeFileSync(BUNDLE, text);
else if (fs.readFileSync(BUNDLE, 'utf8').replaceAll('\r\n', '\n') !== text) {
  console.error('l10n/bundle.l10n.json is out of date: run `npm run l10n`.');
  process.exitCode = 1;
}
