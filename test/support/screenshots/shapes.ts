// What the skins are drawn with. A cell is the unit square, so that one skin serves every size.

export type Pen = CanvasRenderingContext2D;

export function rectangle(pen: Pen, colour, x = 0, y = 0, width = 1, height = 1, radius = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function tile(pen: Pen, colour, inset: number, radius = 0): void {
  rectangle(pen, colour, inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
}

export function polygon(pen: Pen, colour: string, ...points: number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  pen.fill();
}

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  rectangle(pen, colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

export function bevel(
  pen: Pen,
  [light, face, shade]: string[],
  edge: number,
  x = 0,
  y = 0,
  width = 1,
  height = 1,
): void {
  const [right, bottom] = [x + width, y + height];
  rectangle(pen, shade, x, y, width, height);
  polygon(pen, light, x, y, right, y, right - edge, y + edge, x + edge, bottom - edge, x, bottom);
  rectangle(pen, face, x + edge, y + edge, width - 2 * edge, height - 2 * edge);
}

export function gradient(pen: Pen, from: string, to: string, slant = 1): CanvasGradient {
  const fill = pen.createLinearGradient(0, 0, slant, 1);
  fill.addColorStop(0, from);
  fill.addColorStop(1, to);
  return fill;
}

/** Centred on `x` and `y`, with digits `height` tall. */
export function text(pen: Pen, words: string, colour: string, font: string, height: number, x = 0.5, y = 0.5): void {
  pen.save();
  pen.font = font.replace(' ', ' 100px ') + ', sans-serif';
  const ascent = pen.measureText('1').actualBoundingBoxAscent;
  pen.translate(x, y);
  pen.scale(height / ascent, height / ascent);
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(words, 0, ascent / 2);
  pen.restore();
}

const BLOCKY_DIGITS = [
  '....##.... ...###.... ..####.... .#####.... ...###.... ...###.... ...###.... ...###.... .#######.. .#######..',
  '.########. ########## ###....### .......### .....####. ...#####.. .#####.... ####...... ########## ##########',
  '#########. ########## .......### .......### ...######. ...######. .......### .......### ########## #########.',
  '..###.###. ..###.###. .###..###. .###..###. ########## ########## ......###. ......###. ......###. ......###.',
  '########## ########## ###....... ###....... #########. ########## .......### .......### ########## #########.',
  '.########. #########. ###....... ###....... #########. ########## ###....### ###....### ########## .########.',
  '########## ########## .......### .......### ......###. ......###. .....###.. .....###.. ....###... ....###...',
  '.########. ########## ###....### ###....### .########. .########. ###....### ###....### ########## .########.',
];

/** A digit of ten by ten dots in a cell of sixteen. */
export function blockyDigit(pen: Pen, digit: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  BLOCKY_DIGITS[digit - 1].split(' ').forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) pen.rect((run.index + 3) / 16, (y + 3) / 16, run[0].length / 16, 1 / 16);
  });
  pen.fill();
}

export const FLAGS = {
  standing(pen: Pen, cloth: string, pole: string): void {
    polygon(pen, cloth, 9 / 16, 0.17, 9 / 16, 0.52, 0.22, 0.345);
    rectangle(pen, pole, 8 / 16, 8 / 16, 1 / 16, 3 / 16);
    rectangle(pen, pole, 6 / 16, 10 / 16, 4 / 16, 1 / 16);
    rectangle(pen, pole, 4 / 16, 11 / 16, 8 / 16, 2 / 16);
  },
  pennant(pen: Pen, cloth: string, pole: string): void {
    rectangle(pen, pole, 0.29, 0.17, 0.08, 0.63);
    rectangle(pen, pole, 0.23, 0.75, 0.2, 0.08, 0.04);
    polygon(pen, cloth, 0.36, 0.16, 0.8, 0.33, 0.36, 0.52);
  },
  square(pen: Pen, cloth: string, pole: string): void {
    rectangle(pen, pole, 0.28, 0.24, 0.06, 0.54);
    polygon(pen, cloth, 0.33, 0.24, 0.55, 0.24, 0.57, 0.3, 0.75, 0.3, 0.75, 0.61, 0.53, 0.61, 0.51, 0.55, 0.33, 0.55);
  },
};

export function mine(pen: Pen, colour: string): void {
  pen.save();
  pen.translate(0.52, 0.52);
  for (let spike = 0; spike < 4; spike++) {
    const reach = spike % 2 ? 0.35 : 0.4;
    rectangle(pen, colour, -reach, -0.03, 2 * reach, 0.06);
    pen.rotate(Math.PI / 4);
  }
  pen.restore();
  disc(pen, colour, 0.52, 0.52, 0.27);
  rectangle(pen, '#fff', 0.38, 0.38, 0.12, 0.12);
}

const LIT_SEGMENTS = ['012456', '25', '02346', '02356', '1235', '01356', '013456', '025', '0123456', '012356'];

/** Three red digits of seven segments, 2.4 cells wide. */
export function counter(pen: Pen, value: number, x: number, y: number): void {
  rectangle(pen, '#000', x, y, 2.45, 1.45);
  [...String(value).padStart(3, '0')].forEach((digit, place) => {
    const [left, top] = [x + 0.08 + place * 0.8, y + 0.07];
    for (let segment = 0; segment < 7; segment++) {
      const colour = LIT_SEGMENTS[digit].includes(segment) ? '#f00' : '#400';
      const level = top + Math.floor(segment / 3) * 0.58;
      if (segment % 3 === 0) rectangle(pen, colour, left + 0.12, level, 0.45, 0.15);
      else rectangle(pen, colour, left + (segment % 3 === 1 ? 0 : 0.53), level + 0.12, 0.16, 0.5);
    }
  });
}
