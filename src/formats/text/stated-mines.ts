import { Problem } from '../../engine/problem';

/** Such as “mines: 4”, “4 mines left” or “the total is 4”. The groups are the words before, the number, and those after. */
const MENTIONS = [
  /\b(?<!\d ?)((?:total |remaining )?mines?(?: left| remaining)?|total(?: is| of)?)[^\w\n]{1,3}(\d{1,7})\b(?![x×])/gi,
  /(剩[余餘下]? ?|[总總]?共 ?|\b)(\d{1,7}) ?(?:mines?\b( (?:are )?(?:left|remaining)| (?:in )?total)?|[个個颗顆]?雷)/gi,
];

export interface StatedMines {
  readonly mines: number;
  /** Whether the flags are not among them. */
  readonly areLeft?: boolean;
}

/** The number of mines that a message names in words. One that it calls the total goes before any other. */
export function minesNamedIn(message: string): StatedMines | undefined {
  const mentions = MENTIONS.flatMap((pattern) => [...message.matchAll(pattern)]).map(([words, , digits]) => ({
    mines: Number(digits),
    isTotal: /total|共/i.test(words),
    areLeft: /left|remaining|剩/i.test(words),
  }));
  const totals = mentions.filter(({ isTotal }) => isTotal);
  const plain = mentions.filter(({ areLeft }) => !areLeft);
  const [first, ...others] = [totals, plain, mentions].find((some) => some.length > 0) ?? [];
  const other = others.find(({ mines }) => mines !== first.mines);
  if (!other) return first;
  throw new Problem(
    'The text gives both {0} and {1} as the number of mines. Put the total alone on the line above the board.',
    first.mines,
    other.mines,
  );
}
