import { placeOf } from '../../../src/engine/grid';
import { spellRows } from '../../../src/engine/position';
import { BoardPage } from '../pages/board-page';
import { THEMES } from '../pages/test-page';
import type { Label } from '../pictures';
import { Choices } from './choices';
import { playedPosition, type PlayedPosition } from './played-position';

const BOARDS = {
  sidebar: [[9, 9, 10]],
  panel: [
    [16, 16, 40],
    [30, 16, 99],
  ],
};
const SIGNS = { covered: '.', flag: 'F', mine: '*', exploded: '*' };

function saveOf({ rows, layout, clicks }: PlayedPosition, [width, height, mines]: number[]): string {
  const move = (kind: string, cell: number) => `5.000 ${kind} ${placeOf({ width, height }, cell).join(' ')}`;
  return [
    'Minesweeper replay 1',
    'id: pictured',
    'date: 2026-01-31T09:30:00Z',
    `board: ${width}x${height}x${mines}`,
    'mode: classic',
    'first-click: any',
    'origin: new',
    '',
    '0.000 deal',
    ...spellRows({ width, height }, layout, '.*'),
    ...clicks.map((cell) => move('open', cell)),
    ...[...rows.join('')].flatMap((sign, cell) => (sign === 'F' ? move('flag', cell) : [])),
    '',
  ].join('\n');
}

/** The real page in each theme, in the sidebar and in the panel. The labels are the states that its cells declare. */
export async function* ownBoards(seed: number): AsyncIterable<Label & { url: string }> {
  const choices = new Choices(seed);
  for (const theme of THEMES) {
    for (const place of ['sidebar', 'panel'] as const) {
      const size = choices.pick(BOARDS[place]);
      const position = playedPosition(choices, size);
      const game = await BoardPage.open({ theme, place, save: saveOf(position, size) });
      const hit = position.rows.join('').indexOf('!');
      if (hit >= 0) await game.board.click([hit % size[0], Math.floor(hit / size[0])]);
      await game.page.settle();

      const rows = (await game.board.states()).map((row) => row.map((state) => SIGNS[state] ?? state).join(''));
      const cells = game.page.locator('[role="gridcell"]');
      const [first, last] = [await cells.first().boundingBox(), await cells.last().boundingBox()];
      const picture = await game.page.page.screenshot({ animations: 'disabled' });
      await game.close();
      yield {
        file: `own-${theme}-${place}`,
        look: `own-${theme}`,
        url: `data:image/png;base64,${picture.toString('base64')}`,
        box: [first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y],
        rows,
      };
    }
  }
}
