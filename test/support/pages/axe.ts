import fs from 'node:fs';
import { THEMES, type TestPage } from './test-page';

const AXE = fs.readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe-core finds on a page as it stands, in each of the four themes. */
export async function violationsIn(page: TestPage): Promise<string[]> {
  if (!(await page.page.evaluate(() => 'axe' in window))) await page.page.evaluate(AXE);
  const found = [];
  for (const theme of THEMES) {
    await page.setTheme(theme);
    await page.settle();
    const { violations } = await page.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    for (const { id, nodes } of violations)
      found.push(`${theme}: ${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
  }
  return found;
}
