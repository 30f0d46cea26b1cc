import assert from 'node:assert/strict';
import fs from 'node:fs';
import { playersReadme } from '../../scripts/lib/readme.mjs';

describe('the packaged README', () => {
  const readme = fs.readFileSync('README.md', 'utf8');
  const headings = (text) => text.match(/^## .*/gm);
  const without = (...left) => headings(readme).filter((heading) => !left.includes(heading));

  it('leaves out the clone instructions and nothing else, whatever the line ends', () => {
    assert.match(readme, /npm start/);
    for (const lineEnd of ['\n', '\r\n']) {
      const text = playersReadme(readme.replace(/\r?\n/g, lineEnd), true);
      assert.doesNotMatch(text, /npm |clone/);
      assert.deepEqual(headings(text), without('## From a clone'));
      assert.match(text, /^!\[/m);
    }
  });

  it('has no picture or link that would be broken without a repository', () => {
    const text = playersReadme(readme, false);
    assert.doesNotMatch(text, /\]\((?!https:)/);
    assert.deepEqual(headings(text), without('## From a clone', '## Docs'));
  });
});
