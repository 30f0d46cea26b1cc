// Imitations of the games that people play, drawn from memory, and skins made up at random.
import type { Choices } from './choices';
import { bevel, blockyDigit, FLAGS, gradient, mine, rectangle, text, tile, type Pen } from './shapes';

export interface Place {
  x: number;
  y: number;
  /** From 0 at the board's top left to 1 at its bottom right. */
  along: number;
  isOpenAt(right: number, down: number): boolean;
}

export interface Skin {
  /** The sizes that a cell may have, in pixels. */
  sizes: number[];
  background: string;
  /** The light, face and shade of a raised frame with counters and a face. Other skins have a plain bar. */
  frame?: string[];
  bar?: string;
  covered(pen: Pen, place: Place): void;
  open(pen: Pen, place: Place): void;
  digit(pen: Pen, digit: number): void;
  flag(pen: Pen): void;
  mine?(pen: Pen): void;
}

/** What the tuned and the untuned pictures do not share. */
export interface Taste {
  fonts: string[];
  /** Each set has every other band of 30 degrees of hue, beginning with this one. */
  firstHue: number;
}

const CLASSIC_INKS = '#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080'.split(' ');
const DARK_INKS = '#7cc7ff #66c266 #ff7788 #ee88ff #ddaa22 #66cccc #999999 #d0d8e0'.split(' ');
const SEVEN_INKS = '#4050be #1e6a05 #ac0608 #020182 #7c0102 #067c7c #aa0508 #ab0710'.split(' ');
const MICROSOFT_INKS = '#1aa7d9 #6f9a1f #d3205f #1753b8 #b01818 #0f8a45 #7a2a9e #8a4a12'.split(' ');
const GOOGLE_INKS = '#1976d2 #388e3c #d32f2f #7b1fa2 #ff8f00 #0097a7 #424242 #9e9e9e'.split(' ');

const hsl = (hue: number, saturation: number, light: number) => `hsl(${hue} ${saturation}% ${light}%)`;
const hueOf = (choices: Choices, { firstHue }: Taste) => firstHue + 60 * choices.below(6) + choices.below(30);

function digitsIn(font: string, inks: string[], height: number): Skin['digit'] {
  return (pen, digit) => text(pen, String(digit), inks[(digit - 1) % inks.length], font, height);
}

function ruled(face: string, line: string, width: number): Skin['open'] {
  return (pen) => {
    rectangle(pen, line);
    rectangle(pen, face, width, width, 1 - width, 1 - width);
  };
}

function bevelled(frame: string[], open: string, line: string, inks: string[], sizes: number[]): Skin {
  return {
    sizes,
    frame,
    background: frame[1],
    covered: (pen) => bevel(pen, frame, 2 / 16),
    open: ruled(open, line, 1 / 16),
    digit: (pen, digit) => blockyDigit(pen, digit, inks[digit - 1]),
    flag: (pen) => FLAGS.standing(pen, ...(inks === DARK_INKS ? ['#f75050', '#d8e0e8'] : ['#f00', '#000'])),
  };
}

const ZOOMS = [18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 48];
const classic = () => bevelled(['#fff', '#c0c0c0', '#808080'], '#c0c0c0', '#808080', CLASSIC_INKS, [16, 16, 16, 32]);
const onlineLight = () => bevelled(['#fff', '#c6c6c6', '#808080'], '#c6c6c6', '#808080', CLASSIC_INKS, ZOOMS);
const onlineDark = () => bevelled(['#707880', '#4c545c', '#222a32'], '#384048', '#1e262e', DARK_INKS, ZOOMS);

function clone(choices: Choices, taste: Taste): Skin {
  const [hue, saturation, light] = [hueOf(choices, taste), choices.pick([0, 0, 12]), choices.whole(70, 82)];
  const shade = (change: number) => hsl(hue, saturation, light + change);
  return {
    ...bevelled([shade(20), shade(0), shade(-28)], shade(choices.pick([-6, 0, 10])), shade(-22), CLASSIC_INKS, ZOOMS),
    digit: digitsIn(`700 ${choices.pick(taste.fonts)}`, CLASSIC_INKS, choices.between(0.48, 0.68)),
  };
}

function windowsSeven(choices: Choices, { fonts }: Taste): Skin {
  const hue = choices.pick([222, 222, 222, 110]);
  return {
    sizes: [18, 18, 23, 28, 37],
    background: '#c3cfe2',
    covered(pen, { along }) {
      const light = 74 - 26 * along;
      rectangle(pen, '#141c38');
      tile(pen, gradient(pen, hsl(hue - 15, 90, light + 18), hsl(hue, 65, light - 18)), 0.04, 0.08);
      tile(pen, gradient(pen, hsl(hue - 14 + 18 * along, 85, light + 7), hsl(hue, 72, light - 5)), 0.12);
    },
    open(pen, { along, isOpenAt }) {
      rectangle(pen, '#454f68');
      tile(pen, gradient(pen, hsl(218, 42, 84 - 7 * along), hsl(218, 52, 90 - 7 * along)), 0.03);
      if (!isOpenAt(0, -1)) rectangle(pen, '#1a244050', 0, 0, 1, 0.15);
      if (!isOpenAt(-1, 0)) rectangle(pen, '#1a244050', 0, 0, 0.15, 1);
    },
    digit: digitsIn(`900 ${choices.pick(fonts)}`, SEVEN_INKS, 0.64),
    flag: (pen) => FLAGS.standing(pen, '#e01818', '#e8e8ee'),
  };
}

function microsoft(choices: Choices, { fonts }: Taste): Skin {
  return {
    sizes: [24, 31, 38, 46, 60],
    background: '#2b303a',
    covered(pen, { along }) {
      rectangle(pen, '#36506e');
      tile(pen, gradient(pen, hsl(204, 100, 74 - 8 * along), hsl(210, 95, 66 - 8 * along), 0), 0.035, 0.04);
    },
    open(pen) {
      rectangle(pen, '#b9c2cc');
      tile(pen, gradient(pen, '#f1f4f8', '#fff', 0), 0.025, 0.04);
    },
    digit: digitsIn(`700 ${choices.pick(fonts)}`, MICROSOFT_INKS, 0.56),
    flag(pen) {
      tile(pen, gradient(pen, '#ffdd66', '#f7bb3a', 0), 0.035, 0.04);
      FLAGS.pennant(pen, '#e02a20', '#6a4320');
    },
  };
}

function google(choices: Choices): Skin {
  return {
    sizes: [25, 30, 45, 50],
    background: '',
    bar: '#4a752c',
    covered: (pen, { x, y }) => rectangle(pen, (x + y) % 2 ? '#a2d149' : '#aad751'),
    open(pen, { x, y, isOpenAt }) {
      rectangle(pen, (x + y) % 2 ? '#d7b899' : '#e5c29f');
      // A dark green line runs round the grass, on the open cells' side.
      const [starts, lengths] = [
        [0, 0, 0.92],
        [0.08, 1, 0.08],
      ];
      for (let i = 0; i < 9; i++) {
        const [across, down] = [i % 3, Math.floor(i / 3)];
        if (isOpenAt(across - 1, down - 1)) continue;
        rectangle(pen, '#87af3a', starts[across], starts[down], lengths[across], lengths[down]);
      }
    },
    digit: digitsIn('700 Roboto', GOOGLE_INKS, 0.54),
    flag: (pen) => FLAGS.pennant(pen, '#f23607', '#e63307'),
    mine(pen) {
      const hue = 45 * choices.below(8);
      rectangle(pen, hsl(hue, 75, 58));
      tile(pen, hsl(hue, 65, 34), 0.25, 0.25);
    },
  };
}

function phone(choices: Choices, taste: Taste): Skin {
  const [hue, isDark] = [hueOf(choices, taste), choices.chance(0.5)];
  const [inset, radius] = [choices.between(0.03, 0.08), choices.between(0.05, 0.22)];
  const background = hsl(hue, 10, isDark ? 12 : 98);
  const [cover, isOpenBare] = [hsl(hue, choices.whole(20, 75), choices.whole(42, 62)), choices.chance(0.4)];
  const inks = choices.chance(0.3) ? [isDark ? '#ddd' : '#333'] : isDark ? DARK_INKS : GOOGLE_INKS;
  const flag = choices.pick([FLAGS.square, FLAGS.pennant]);
  return {
    sizes: [36, 44, 56, 72, 90],
    background,
    covered: (pen) => tile(pen, cover, inset, radius),
    open(pen) {
      if (!isOpenBare) return tile(pen, hsl(hue, 10, isDark ? 20 : 90), inset, radius);
      rectangle(pen, '#8886', 0.2, -0.01, 0.6, 0.02);
      rectangle(pen, '#8886', -0.01, 0.2, 0.02, 0.6);
    },
    digit: digitsIn(`${choices.pick([400, 500, 700])} ${choices.pick(taste.fonts)}`, inks, choices.between(0.36, 0.52)),
    flag: (pen) => flag(pen, background, background),
    mine: (pen) => mine(pen, isDark ? '#ddd' : '#222'),
  };
}

function madeUp(choices: Choices, taste: Taste): Skin {
  const [hue, saturation, isDark] = [hueOf(choices, taste), choices.whole(0, 60), choices.chance(0.35)];
  const [coverLight, openLight] = isDark
    ? [choices.whole(34, 50), choices.whole(10, 22)]
    : [choices.whole(48, 72), choices.whole(82, 97)];
  const cover = (change: number) => hsl(hue, saturation, coverLight + change);
  const [face, line] = [hsl(hue, saturation / 2, openLight), hsl(hue, saturation / 2, openLight + (isDark ? 11 : -24))];
  const [edge, inset, radius] = [choices.between(0.05, 0.16), choices.between(0.025, 0.06), choices.pick([0, 0, 0.12])];
  const onLine = (fill) => (pen: Pen) => {
    rectangle(pen, line);
    tile(pen, fill(pen), inset, radius);
  };
  const [covered, open] = choices.pick([
    [(pen) => bevel(pen, [cover(20), cover(0), cover(-20)], edge), ruled(face, line, inset)],
    [onLine((pen) => gradient(pen, cover(10), cover(-8), 0)), onLine(() => face)],
    [(pen) => tile(pen, cover(0), inset, radius), (pen) => tile(pen, face, inset, radius)],
  ]);
  const ownInks = Array.from({ length: 8 }, () => hsl(hueOf(choices, taste), 75, isDark ? 70 : 33));
  const inks = choices.pick([ownInks, isDark ? DARK_INKS : CLASSIC_INKS]);
  const [flag, cloth] = [choices.pick(Object.values(FLAGS)), choices.pick(['#e01010', '#c00020', '#ffd020'])];
  return {
    sizes: [choices.whole(17, 52)],
    background: hsl(hue, saturation / 2, isDark ? 4 : openLight - 14),
    covered,
    open,
    digit: digitsIn(`${choices.pick([400, 700, 700])} ${choices.pick(taste.fonts)}`, inks, choices.between(0.45, 0.7)),
    flag: (pen) => flag(pen, cloth, isDark ? '#eee' : '#111'),
  };
}

export const SKINS: Record<string, (choices: Choices, taste: Taste) => Skin> = {
  classic,
  'online-light': onlineLight,
  'online-dark': onlineDark,
  clone,
  'windows-7': windowsSeven,
  microsoft,
  google,
  phone,
  'made-up': madeUp,
};
