/** What the looks of clusters say about their faces, as costs: the higher, the less likely. */
import { COVERED, FLAG } from '../../engine/types';
import { clampShare } from './share';
import { matchGlyphs } from './glyphs';
import { FAINT } from './ink';
import { lookDistance, tileDistance, upperMedian, type Cluster } from './looks';
import { SIDE, colourDistance, type Colour } from './patch';
import { likeness } from './shape';

export interface Evidence {
  /** The cost of each face, for the whole cluster. */
  readonly costs: number[];
  /** How well each face explains the look, from 0 to 1. */
  readonly quality: number[];
  readonly ties: Tie[];
}

/** What a cluster's face costs, given another cluster's. */
export interface Tie {
  readonly other: number;
  readonly ifUnlike?: number;
  /** If both are the same number. */
  readonly ifSame?: number;
  /** If this one alone is open, and if this one alone is closed. */
  readonly ifOpen?: number;
  readonly ifClosed?: number;
}

/** The cost of a whole unit of unlikeness to a glyph. */
const SHAPE_COST = 50;
/** A flag or a mine has too many forms to draw, so any sign is at least this like one. */
const ANY_SIGN = 0.8;
const RARITY = [0, 0, 0, 0.1, 0.3, 0.6, 1, 1.5, 2];
/** The customary hues of 1 (blue), 2 (green) and 3 (red), as angles of blueness and redness. */
const HUES = [NaN, -0.4, -2.3, 1.9];

const hueOf = ([, blue, red]: Colour): number => (Math.hypot(blue, red) > 14 ? Math.atan2(red, blue) : NaN);
/** 1 for one hue and -1 for opposite ones. Grey has no hue, and gives 0. */
const hueAgreement = (a: number, b: number): number => Math.cos(a - b) || 0;

function weigh(
  cluster: Cluster,
  matches: number[] | undefined,
  contrast: number,
  hasDots: boolean,
): Omit<Evidence, 'ties'> {
  const { ink, cells } = cluster;
  const costs = new Array<number>(FLAG + 1).fill(Infinity);
  const quality = new Array<number>(FLAG + 1).fill(0);
  if (!ink || !matches) {
    costs[0] = costs[COVERED] = 0;
    quality[0] = quality[COVERED] = 1;
    return { costs, quality };
  }
  const { left, top, width, height } = ink.bounds;
  // JPEG mixes the background's hue into faint ink.
  const hue = hueOf(
    ink.contrast > 60 ? ink.colour : (ink.colour.map((value, i) => 2 * (value - cluster.background[i])) as Colour),
  );
  const unlikeDigit = 15 * Math.max(0, ink.variety - 0.15) + 6 * Math.max(0, width / height - 1.15);
  for (let digit = 1; digit <= 8; digit++) {
    const match = hasDots && ink.dots === digit ? 0.97 : matches[digit];
    const customary = hueAgreement(hue, HUES[digit]) > 0.8 ? 1.2 : 0;
    costs[digit] = SHAPE_COST * (1 - match) + RARITY[digit] - customary + (hasDots && ink.dots ? 0 : unlikeDigit);
    quality[digit] = clampShare((match - 0.76) / 0.13);
  }
  costs[FLAG] = SHAPE_COST * (1 - Math.max(ANY_SIGN, matches[FLAG]));
  // The classic 1 has the outline of a flag, but hardly any flag is plain blue.
  if (ink.variety < 0.15 && hueAgreement(hue, HUES[1]) > 0.8) costs[FLAG] += 2;
  quality[FLAG] = Math.max(0.4, clampShare((matches[FLAG] - 0.72) / 0.14));
  // Ink much fainter than the rest may be a gloss, a texture or JPEG's noise.
  const strength = Math.min(1, ink.contrast / Math.max(contrast, 1.5 * FAINT));
  const isPlacedAsDigit =
    Math.hypot(left + (width - SIDE) / 2, top + (height - SIDE) / 2) < 2.5 &&
    width <= height &&
    height >= 7 &&
    height <= 18;
  const stain = 1 + 24 * strength ** 1.5 + (isPlacedAsDigit && ink.contrast > 0.8 * FAINT ? 9 : 0);
  // A flag is made to be seen.
  costs[FLAG] += 8 * clampShare(2 - (2 * ink.contrast) / (1.3 * FAINT));
  costs[0] = stain;
  costs[COVERED] = Math.min(stain, SHAPE_COST * (1 - matches[COVERED]) + 1.5);
  // Solvers and hints mark a covered cell with a pale block.
  if (ink.fill > 0.75 && strength < 0.5 && height >= 9 && width > 0.8 * height) costs[COVERED] = 0;
  quality[0] = clampShare(1.4 * (1 - strength));
  quality[COVERED] = Math.max(quality[0], clampShare((matches[COVERED] - 0.78) / 0.13));
  // Cells of one look repeat one piece of evidence, so many count for less than their number.
  const weight = cells.length ** 0.8;
  const least = Math.min(...costs);
  return { costs: costs.map((cost) => (cost - least) * weight), quality };
}

function tie(a: Cluster, b: Cluster): { ifUnlike: number; ifSame: number } {
  const weight = Math.min(a.cells.length, b.cells.length) ** 0.6;
  if (!a.ink && !b.ink) {
    // Covers come in many colours, with a gloss or under the pointer, and empty cells do not.
    // Their brightness alone may still drift across a board.
    const [light, blue, red] = a.background.map((value, i) => value - b.background[i]);
    const ifSame = 1.5 * clampShare(Math.hypot(light / 3, blue, red) / 20 - 1);
    return { ifUnlike: weight * clampShare((2.5 - tileDistance(a, b)) / 1.5), ifSame };
  }
  if (!a.ink || !b.ink) return { ifUnlike: 0, ifSame: 0 };
  const distance = lookDistance(a, b);
  const hues = hueAgreement(hueOf(a.ink.colour), hueOf(b.ink.colour));
  const isOtherShape = likeness(a.ink.shape, b.ink.shape) < 0.9;
  const isOtherColour = colourDistance(a.ink.colour, b.ink.colour) + colourDistance(a.background, b.background) > 40;
  const isOtherHue = hues !== 0 && hues < 0.6;
  return {
    ifUnlike: 2 * weight * clampShare(2.2 - distance),
    ifSame: weight * ((isOtherHue ? 2 : 0) + (isOtherShape && isOtherColour ? 1.5 : 0)),
  };
}

export function evidenceOf(clusters: Cluster[]): Evidence[] {
  const matches = clusters.map(({ ink }) => ink && matchGlyphs(ink.shape));
  const signs = clusters.filter(
    ({ ink }, i) => ink && (ink.dots > 0 || Math.max(...matches[i]!.slice(0, COVERED)) > 0.86),
  );
  const contrasts = signs.flatMap(({ ink, cells }) => cells.map(() => ink!.contrast));
  const contrast = contrasts.length > 0 ? upperMedian(contrasts) : 100;
  const countOf = (some: Cluster[]): number => some.reduce((sum, { cells }) => sum + cells.length, 0);
  // One round spot alone may be a mine.
  const hasDots =
    signs.some(({ ink }) => ink!.dots > 1) && countOf(signs.filter(({ ink }) => ink!.dots)) > countOf(signs) / 2;
  const evidence = clusters.map((cluster, i): Evidence => ({
    ...weigh(cluster, matches[i], contrast, hasDots),
    ties: [],
  }));
  for (let a = 0; a < clusters.length; a++) {
    for (let b = 0; b < a; b++) {
      const costs = tie(clusters[a], clusters[b]);
      if (costs.ifUnlike + costs.ifSame === 0) continue;
      evidence[a].ties.push({ other: b, ...costs });
      evidence[b].ties.push({ other: a, ...costs });
    }
  }
  tieTiles(clusters, evidence);
  return evidence;
}

/** A flag lies on a cover and a digit on an open cell, so a sign and a blank that share a tile are of one kind. */
function tieTiles(clusters: Cluster[], evidence: Evidence[]): void {
  const tieToNearest = (a: number, others: number[], weight: number, reach: number): void => {
    const distances = others.map((b) => tileDistance(clusters[a], clusters[b]));
    const least = Math.min(...distances);
    if (least >= reach) return;
    const b = others[distances.indexOf(least)];
    const [sign, blank] = clusters[a].ink ? [a, b] : [b, a];
    const onCover = weight * clampShare((reach - least) / 1.5);
    // A lost game shows its mines on open tiles.
    const onOpen = onCover / 5;
    evidence[sign].ties.push({ other: blank, ifOpen: onCover, ifClosed: onOpen });
    evidence[blank].ties.push({ other: sign, ifOpen: onOpen, ifClosed: onCover });
  };
  const blanks = clusters.flatMap(({ ink, cells }, i) => (!ink && cells.length > 2 ? i : []));
  const signs = clusters.flatMap(({ ink }, i) => (ink && ink.contrast > FAINT ? i : []));
  clusters.forEach(({ ink, cells }, i) => {
    if (ink) tieToNearest(i, blanks, 2 * cells.length ** 0.7, 2.5);
    else tieToNearest(i, signs, 2.5 * cells.length ** 0.5, 2);
  });
}
