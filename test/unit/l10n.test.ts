import assert from 'node:assert/strict';
import fs from 'node:fs';

type Messages = Record<string, string>;

const LANGUAGES = ['zh-cn', 'zh-tw'];
const SOURCES = ['l10n/bundle.l10n', 'package.nls'];

/** These only join other messages, so they have no words to translate. */
const WORDLESS = new Set(['{0}, {1}', '{0}: {1}, {2}.', '{0}: {1}.', '{0}: {1}', '{0}.', '{0}; {1}']);

function read(name: string): Messages {
  return JSON.parse(fs.readFileSync(`${name}.json`, 'utf8')) as Messages;
}

function keysMissingFrom(messages: Messages, keys: string[]): string[] {
  return keys.filter((key) => !Object.hasOwn(messages, key));
}

function matchesIn(text: string, pattern: RegExp): string[] {
  return (text.match(pattern) ?? []).toSorted();
}

describe('l10n', () => {
  for (const source of SOURCES) {
    for (const language of LANGUAGES) {
      describe(`${source}.${language}.json`, () => {
        const english = read(source);
        const translated = read(`${source}.${language}`);
        const shared = Object.keys(english).filter((key) => Object.hasOwn(translated, key));
        const keysDifferingIn = (pattern: RegExp): string[] =>
          shared.filter(
            (key) => matchesIn(english[key], pattern).join() !== matchesIn(translated[key], pattern).join(),
          );

        it('has every key', () => {
          assert.deepEqual(keysMissingFrom(translated, Object.keys(english)), []);
        });

        it('has no extra key', () => {
          assert.deepEqual(keysMissingFrom(english, Object.keys(translated)), []);
        });

        it('keeps the placeholders', () => {
          assert.deepEqual(keysDifferingIn(/\{\d+\}/g), []);
        });

        it('keeps the command links', () => {
          assert.deepEqual(keysDifferingIn(/(?<=\[[^\]]+\])\(command:[^)]+\)/g), []);
        });

        it('leaves nothing in English', () => {
          const untranslated = shared.filter((key) => !WORDLESS.has(key) && !/\p{Script=Han}/u.test(translated[key]));
          assert.deepEqual(untranslated, []);
        });
      });
    }
  }

  it('has an entry for every %key% of package.json', () => {
    const used = matchesIn(fs.readFileSync('package.json', 'utf8'), /(?<="%)[^"%]+(?=%")/g);
    assert.ok(used.length > 0);
    assert.deepEqual(keysMissingFrom(read('package.nls'), used), []);
  });
});
