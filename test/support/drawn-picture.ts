import type { Page } from 'playwright-core';

export const DRAWN_ROWS = [
  '0001F2...',
  '00012....',
  '00001....',
  '11102....',
  '.F101F...',
  '..21123..',
  '.........',
  '.........',
  '.........',
];
export const DRAWN_AT = { left: 60, top: 70, cell: 24, pictureWidth: 400 };

/** The bytes of a PNG that shows these rows in the classic look, drawn by the browser. */
export function drawnPicture(page: Page): Promise<number[]> {
  return page.evaluate(
    async ({ rows, left, top, cell, pictureWidth }) => {
      const canvas = new OffscreenCanvas(pictureWidth, 330);
      const pen = canvas.getContext('2d');
      Object.assign(pen, { font: 'bold 19px sans-serif', textAlign: 'center' });
      pen.fillStyle = '#368';
      pen.fillRect(0, 0, canvas.width, canvas.height);
      for (const [y, row] of rows.entries()) {
        for (const [x, sign] of [...row].entries()) {
          pen.setTransform(1, 0, 0, 1, left + x * cell, top + y * cell);
          const shapes = [['#808080', 0, 0, cell, cell]];
          if (/\d/.test(sign)) shapes.push(['#c0c0c0', 1, 1, cell - 1, cell - 1]);
          else shapes.push(['#fff', 0, 0, cell - 3, cell - 3], ['#c0c0c0', 3, 3, cell - 6, cell - 6]);
          if (sign === 'F') shapes.push(['#f00', 6, 5, 8, 7], ['#000', 12, 12, 2, 5], ['#000', 7, 17, 11, 3]);
          for (const [colour, ...box] of shapes) {
            pen.fillStyle = colour;
            pen.fillRect(...box);
          }
          if (!/[1-3]/.test(sign)) continue;
          pen.fillStyle = ['#00f', '#070', '#f00'][sign - 1];
          pen.fillText(sign, cell / 2, 19);
        }
      }
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    },
    { rows: DRAWN_ROWS, ...DRAWN_AT },
  );
}
