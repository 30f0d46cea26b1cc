import { sidewaysSize } from '../../../engine/grid';
import { COVERED } from '../../../engine/types';
import type { CellGroup, Mark, Scene, Told } from '../../../wording/told';
import { setAttribute } from '../../dom';
import { BadgePlacer, type Box, type Content } from './badge-placer';
import { hueOf } from './hues';
import { depthsOf, outlinePath, piecesOf, tiePath, type Point } from './outline';

export type Drawing = Pick<Told, 'marks' | 'groups' | 'circled'>;

const SIGNS: Record<CellGroup['bound'], string> = { exactly: '', most: '≤', least: '≥' };
const WITHOUT_PICTURE: readonly (Mark | undefined)[] = [undefined, 'group', 'shared'];

/**
 * What reaches beyond a single cell: outlines, badges, and the circle. It lies over the whole board and scrolls with
 * it, whichever cells are in the DOM.
 */
export class MarkLayer {
  readonly node = svg('svg', { class: 'mark-layer', 'aria-hidden': 'true' });

  draw(drawing: Drawing, scene: Scene, cellSize: number): void {
    if (drawing.marks ?? drawing.groups ?? drawing.circled !== undefined)
      this.node.replaceChildren(...new Painter(drawing, scene, cellSize).shapes());
    else if (this.node.firstChild) this.node.replaceChildren();
  }
}

class Painter {
  private readonly placer: BadgePlacer;
  /** The height of a badge. */
  private readonly badge: number;
  private readonly groups: readonly CellGroup[];

  constructor(
    private readonly drawing: Drawing,
    private readonly scene: Scene,
    private readonly size: number,
  ) {
    this.placer = new BadgePlacer(scene.isSideways ? sidewaysSize(scene) : scene, size, (at) => this.contentAt(at));
    this.badge = Math.round(Math.min(size * 0.64, 6 + size / 4, 20));
    this.groups = (drawing.groups ?? []).filter(({ cells }) => cells.length > 0);
  }

  /** The badges with the least choice of place come first. */
  shapes(): SVGElement[] {
    const { drawing, groups } = this;
    const marks = [...(drawing.marks ?? [])];
    const depths = depthsOf(groups.map(({ cells }) => cells));
    return [
      ...groups.map((group, index) => this.outline(group, depths[index])),
      ...(drawing.circled === undefined ? [] : this.circle(drawing.circled)),
      ...marks.flatMap(([cell, { letter }]) => (letter ? this.letter(cell, letter) : [])),
      ...marks.flatMap(([cell, { need }]) => (need === undefined ? [] : this.need(cell, need))),
      ...groups.toSorted((a, b) => a.cells.length - b.cells.length).flatMap((group) => this.tags(group)),
    ];
  }

  private outline({ cells, letter }: CellGroup, depth: number): SVGElement {
    const { size } = this;
    const points = cells.map((cell) => this.pointOf(cell));
    const width = size < 24 ? 1.5 : 2;
    const inset = Math.min(width / 2 + depth * (width + size / 20), size * 0.36);
    return svg(
      'g',
      { class: 'group', 'data-group': letter, 'data-hue': hueOf(letter, this.groups), 'stroke-width': width },
      svg('path', { class: 'tie', d: tiePath(piecesOf(points), size, inset) }),
      svg('path', { class: 'outline', d: outlinePath(points, size, inset) }),
    );
  }

  private circle(cell: number): SVGElement[] {
    const [cx, cy] = this.pointOf(cell).map((at) => (at + 0.5) * this.size);
    const width = Math.max(2, this.size / 12);
    const ring = { cx, cy, r: this.size / 2 };
    return [
      svg('circle', { ...ring, class: 'halo', 'stroke-width': width + 2 }),
      svg('circle', { ...ring, class: 'circle', 'stroke-width': width }),
    ];
  }

  private letter(cell: number, letter: string): SVGElement {
    const { badge } = this;
    const box = this.placeAtCorner(cell, { width: badge, height: badge, radius: badge / 2 }, 0);
    return svg('g', { class: 'badge', 'data-hue': hueOf(letter, this.groups) }, ...label(box, letter));
  }

  private need(cell: number, need: number): SVGElement {
    const { badge } = this;
    const box = this.placeAtCorner(cell, { width: badge * 0.76, height: badge, radius: 2 }, 1);
    return svg('g', { class: 'badge need' }, ...label(box, String(need)));
  }

  /** `side` is 0 for the top left corner and 1 for the bottom right. Another corner does if that one has no room. */
  private placeAtCorner(cell: number, shape: Omit<Box, 'x' | 'y'>, side: number): Box {
    return this.placer.place(shape, [this.pointOf(cell)], ([x, y], [column, row]) => {
      const [across, down] = [x - column, y - row];
      const offCorner = Math.hypot(Math.abs(across - 0.5) - 0.36, Math.abs(down - 0.5) - 0.36);
      return offCorner + 0.1 * (Math.abs(across - side) + Math.abs(down - side));
    });
  }

  /** The largest piece has the letter and the count. The others repeat the letter alone, lest the counts be added up. */
  private tags({ cells, letter, bound, mines }: CellGroup): SVGElement[] {
    const { badge: height, groups } = this;
    const pieces = piecesOf(cells.map((cell) => this.pointOf(cell)));
    return pieces.slice(0, letter ? undefined : 1).map((piece, index) => {
      const count = index === 0 ? `${SIGNS[bound]}${mines}` : '';
      const [head, tail] = [letter ? height * 0.84 : 0, count ? height * (0.24 + 0.58 * count.length) : 0];
      const middle = [0, 1].map((axis) => piece.reduce((sum, point) => sum + point[axis] + 0.5, 0) / piece.length);
      const sharers = new Map(
        piece.map((at) => [at, groups.filter((each) => each.cells.includes(this.cellAt(at))).length]),
      );
      const has = (x: number, y: number): boolean => piece.some((at) => at[0] === x && at[1] === y);
      // A tag is clearest on a cell that no other group has.
      const box = this.placer.place({ width: head + tail, height, radius: 2 }, piece, ([x, y], at) => {
        // It may slide from a cell's middle towards another cell of the piece, but not out of the piece.
        const [dx, dy] = [x - at[0] - 0.5, y - at[1] - 0.5];
        const across = has(at[0] + Math.sign(dx), at[1]) ? 0 : Math.abs(dx);
        const down = has(at[0], at[1] + Math.sign(dy)) ? 0 : Math.abs(dy);
        const astray = across + down + Math.min(Math.abs(dx), Math.abs(dy));
        return (sharers.get(at) ?? 0) + astray + 0.3 * Math.hypot(x - middle[0], y - middle[1]);
      });
      return svg(
        'g',
        { class: 'badge tag', 'data-group': letter, 'data-hue': hueOf(letter, groups) },
        ...(count ? [svg('g', { class: 'count' }, ...label(box, count, head / 2))] : []),
        ...(letter ? label({ ...box, x: box.x - tail / 2, width: head }, letter.toLowerCase()) : []),
      );
    });
  }

  private contentAt(point: Point): Content {
    const cell = this.cellAt(point);
    const face = this.scene.faces[cell];
    if (face < COVERED) return face > 0 ? 'digit' : undefined;
    return face === COVERED && WITHOUT_PICTURE.includes(this.drawing.marks?.get(cell)?.mark) ? undefined : 'picture';
  }

  private pointOf(cell: number): Point {
    const { width, isSideways } = this.scene;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return isSideways ? [y, x] : [x, y];
  }

  private cellAt([x, y]: Point): number {
    const { width, isSideways } = this.scene;
    return isSideways ? x * width + y : y * width + x;
  }
}

function label({ x, y, width, height, radius }: Box, text: string, shift = 0): SVGElement[] {
  const font = height * 0.84;
  return [
    svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: radius }),
    svg('text', { x: x + shift, y: y + font * 0.35, 'font-size': font }, text),
  ];
}

function svg(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Node | string)[]
): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(node, name, value?.toString());
  node.append(...children);
  return node;
}
