/** The signs that a cell may show, drawn as strokes. */
import { COVERED, FLAG } from '../../engine/types';
import { AREA, SIDE } from './patch';
import { boundsOf, likeness, shapeOf } from './shape';

/** Each point is two digits, x and then y, from 0 to 8. A comma lifts the pen. */
const FORMS: Record<number, string[]> = {
  1: [
    '40 48',
    '22 50 58',
    '21 50 58',
    '03 60 68',
    '11 40 48,08 88',
    '12 40 48,08 88',
    '10 40 48,08 88',
    '21 40 48,28 68',
    '22 40 48,22 42,18 78',
  ],
  2: [
    '02 11 30 50 71 82 73 08 88',
    '01 30 50 71 72 64 17 08 88',
    '01 10 70 81 83 54 25 06 08 88',
    '00 80 84 04 08 88',
    '02 11 30 50 71 73 55 08 78 87',
    '02 01 20 60 81 83 64 24 05 08 88',
  ],
  3: [
    '01 30 50 71 72 63 34,34 64 85 86 77 58 38 07',
    '02 11 30 50 71 73 54 34,54 75 86 77 58 38 17 06',
    '00 70 81 83 74 34,74 85 87 78 08',
    '00 80 88 08,24 84',
    '00 80 33 53 85 86 77 58 28 07',
    '11 30 50 71 62 34 64 85 86 67 38 08',
  ],
  4: ['68 60 06 86', '68 60 50 05 06 86', '20 04 84,60 68', '00 04 84,80 88', '30 05 06 86,63 68', '10 05 85,70 78'],
  5: [
    '70 10 04 33 53 74 85 86 77 58 28 07',
    '70 10 13 53 74 85 86 77 58 28 07',
    '80 00 04 74 85 87 78 08',
    '80 00 03 63 84 87 68 28 07',
    '80 20 13 53 75 76 57 38 08',
  ],
  6: [
    '70 40 21 03 06 17 38 58 77 86 85 74 53 33 05',
    '81 60 30 11 03 06 17 38 58 77 86 74 53 33 04',
    '70 10 01 07 18 78 87 85 74 04',
    '60 31 13 05 06 17 38 58 77 86 74 53 23',
  ],
  7: ['00 80 38', '00 80 81 44 38', '00 80 82 46 48', '02 00 80 38', '00 80 88'],
  8: [
    '34 13 11 30 50 71 73 54 34 15 06 17 38 58 77 86 75 54',
    '14 03 01 10 70 81 83 74 14 05 07 18 78 87 85 74',
    '30 50 71 72 63 25 06 17 38 58 77 86 65 23 12 11 30',
  ],
  // A question mark, whose dot may be too small to be found.
  [COVERED]: [
    '01 30 50 71 82 73 44 45,48 48',
    '02 11 30 50 71 82 63 45,48 48',
    '01 30 50 71 82 83 46 48',
    '02 11 30 50 71 83 74 46 48',
  ],
};

/** Flags and mines. A stroke that ends where it began is filled. */
const SOLID_FORMS = [
  '10 18,10 82 14 10',
  '10 18,10 83 15 10',
  '10 18,10 82 14 10,08 38',
  '00 08,00 80 85 05 00',
  '00 08,00 40 51 81 86 56 45 05 00',
  '70 78,70 02 74 70',
  '50 56,50 12 54 50,08 27 46 67 88 08',
  '40 48,40 82 44 40,18 78',
  '30 38,30 82 34 30,08 68',
  '50 58,50 02 54 50,28 88',
  '10 48,10 81 35 10',
  '40 48,04 84,11 77,17 71,41 62 74 66 47 26 14 22 41',
  '30 50 71 83 85 77 58 38 17 05 03 11 30',
  '00 88,08 80',
];

type Point = [x: number, y: number];

function draw(form: string, width: number, weight: number, isSolid: boolean): Float32Array {
  const height = 17 - weight;
  const coverage = new Float32Array(AREA);
  for (const stroke of form.split(',')) {
    const names = stroke.split(' ');
    const points = names.map(([x, y]): Point => [
      12 + (Number(x) / 8 - 0.5) * width,
      11.5 + (Number(y) / 8 - 0.5) * height,
    ]);
    const inside = new Uint8Array(AREA);
    const isFilled = isSolid && names[0] === names[names.length - 1];
    for (let i = 1; i < points.length; i++) {
      const [ax, ay] = points[i - 1];
      const [bx, by] = points[i];
      const dx = bx - ax;
      const dy = by - ay;
      const reach = weight / 2 + 0.7;
      for (let y = Math.ceil(Math.min(ay, by) - reach); y <= Math.max(ay, by) + reach; y++) {
        for (let x = Math.ceil(Math.min(ax, bx) - reach); x <= Math.max(ax, bx) + reach; x++) {
          const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
          const distance = Math.sqrt((x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2);
          coverage[y * SIDE + x] = Math.max(coverage[y * SIDE + x], Math.min(1, (reach - distance) / 1.4));
        }
        if (!isFilled || ay > y === by > y) continue;
        for (let x = 0; x < ax + ((y - ay) * dx) / dy; x++) inside[y * SIDE + x] ^= 1;
      }
    }
    if (isFilled) for (let at = 0; at < AREA; at++) if (inside[at]) coverage[at] = 1;
  }
  const samples: number[] = [];
  for (let at = 0; at < AREA; at++) if (coverage[at] > 0.4) samples.push(at);
  return shapeOf(coverage, boundsOf(samples));
}

/** Width and weight of the strokes: thin, bold, and wide as the classic digits are. */
const STYLES = [
  [9, 1.8],
  [8, 3.2],
  [12, 3.8],
];

let glyphs: { face: number; shape: Float32Array }[] | undefined;

/** For each face, how like the shape its likest form is. */
export function matchGlyphs(shape: Float32Array): number[] {
  glyphs ??= [
    ...Object.entries(FORMS).flatMap(([face, forms]) =>
      forms.flatMap((form) =>
        STYLES.map(([width, weight]) => ({ face: Number(face), shape: draw(form, width, weight, false) })),
      ),
    ),

    ...SOLID_FORMS.flatMap((form) => [10, 14].map((width) => ({ face: FLAG, shape: draw(form, width, 1.8, true) }))),
  ];
  const matches = new Array<number>(FLAG + 1).fill(0);
  for (const glyph of glyphs) matches[glyph.face] = Math.max(matches[glyph.face], likeness(shape, glyph.shape));
  return matches;
}
