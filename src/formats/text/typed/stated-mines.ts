/** The number of mines that prose gives. A number counts only if the words on both sides of it are understood. */
import { Problem } from '../../../engine/problem';

const NUMBER = String.raw`(?<![\w.])(\d{1,3}(?:,\d{3})+|\d{1,7})(?![\dx×])`;
const LEFT = 'left|remain(?:s|ing)?|to go|to find|unflagged|unmarked|more';
/** Such as “4 mines”, “4 more mines” or “4个雷”. */
const NUMBER_FIRST = new RegExp(
  `${NUMBER}[ -]?(?:(?:(?:total|hidden|${LEFT}) )?(?:mine|bomb)s?\\b|[个個颗顆]?地?雷)`,
  'gi',
);
/** Such as “mines: 4”, “mines left: 4” or “the total is 4”. */
const NUMBER_LAST = new RegExp(
  `(?:\\b(?<!\\d[ -]?)(?:(?:mine|bomb)s?(?: count| total| (?:${LEFT}))?|total)(?: is| of)?|(?<![\\d个個颗顆])雷[数數]?)[ :=*,\\t]{0,4}${NUMBER}(?! ?(?:mine|bomb|flag|cell|sec))`,
  'gi',
);
const SAYS_LEFT = new RegExp(`\\b(?:${LEFT})\\b|剩|[还還]有`, 'i');
const SAYS_TOTAL = /\btotal\b|\bin all\b|[共总總]/i;
/** What may stand before and after a total, within its clause. */
const BEFORE =
  /(?:^|\d|\b(?:with|has|had|are|(?:this|it|that|there|here|board|game|grid|total|count|level|mines|\d) is|it'?s|contains|holds|and|board|game|grid|position|puzzle|beginner|intermediate|expert|custom|(?:total|number) of|total)|[有共总總])\W*$/i;
const AFTER =
  /^\W*(?:$|(?:are |in )?total|in all|altogether|(?:on|in) (?:it|(?:the|this) (?:board|grid|game))|(?:board|game|and|but|so|what|which|where|how|can|any|help|please)\b)/i;
const LEFT_BEFORE = /(?:\b(?:remaining|left|unflagged|unmarked)|剩[余餘下]?|[还還]有)\W*$/i;
const LEFT_AFTER = new RegExp(`^\\W*(?:(?:are|is|still) )*(?:${LEFT})\\b`, 'i');
/** Anywhere in the clause, these make a bare number doubtful. */
const DOUBT = /\b(?:still|counter|only|not|flagged|found|marked|remain\w*|left)\b|[剩还還已]/i;

/** Anywhere in the prose, these do so too. */
const DOUBT_NEARBY = new RegExp(
  String.raw`\b(?:not (?:count|includ)(?:ing|ed)|exclud(?:ing|ed)|(?:without|plus|besides|apart from|other than) (?:the |my )?flag\w*)\b|^\W*(?:(?:are|is|still) )*(?:left|remain\w*|to go|to find)\b\D*$`,
  'i',
);
/** A line that ends so says what the number on the next line is. */
const OTHER_FIGURE = new RegExp(
  String.raw`(?:\b(?:${LEFT}|counter|flags?|flagged|time|score)|剩[余餘下]?)\W{0,3}$`,
  'i',
);

export interface StatedMines {
  readonly mines: number;
  /** Whether the flags are not among them. */
  readonly areLeft?: boolean;
}

interface Mention {
  readonly mines: number;
  readonly kind: 'total' | 'bare' | 'left' | 'unclear';
}

/** One that is called the total goes before a bare number, and that before the mines that are left. */
export function minesNamedIn(lines: readonly string[]): StatedMines | undefined {
  const mentions = lines.flatMap(mentionsIn);
  const of = (...kinds: Mention['kind'][]): Mention[] => mentions.filter(({ kind }) => kinds.includes(kind));
  const kind = (['total', 'bare', 'left'] as const).find((each) => of(each).length > 0);
  if (!kind || (kind === 'bare' && lines.some((line) => DOUBT_NEARBY.test(line.slice(0, 200))))) return undefined;
  const [first, ...others] = kind === 'bare' ? of(kind, 'unclear') : of(kind);
  const other = others.find(({ mines }) => mines !== first.mines);
  if (other) throw twoTotals(first.mines, other.mines);
  return { mines: first.mines, areLeft: kind === 'left' };
}

export function announcesOtherFigure(line: string): boolean {
  return OTHER_FIGURE.test(line.trimEnd()) && !/\d/.test(line);
}

export function mentionsMines(line: string): boolean {
  return mentionsIn(line).length > 0;
}

export function twoTotals(first: number, second: number): Problem {
  return new Problem(
    'The text gives both {0} and {1} as the number of mines. Put the total alone on the line above the board.',
    first,
    second,
  );
}

function mentionsIn(line: string): Mention[] {
  if (!/mine|bomb|total|雷/i.test(line)) return [];
  return line.split(/[.!?;。]+(?: |$)|, |,(?<!mines,)(?!\d)/i).flatMap((clause) =>
    [NUMBER_FIRST, NUMBER_LAST].flatMap((pattern) =>
      Array.from(clause.matchAll(pattern), ({ 0: words, 1: digits, index }): Mention => {
        const end = index + words.length;
        const [before, after] = [clause.slice(Math.max(0, index - 60), index), clause.slice(end, end + 60)];
        return { mines: Number(digits.replaceAll(',', '')), kind: kindOf(before, words, after) };
      }),
    ),
  );
}

function kindOf(before: string, words: string, after: string): Mention['kind'] {
  // As in “3/10 mines”, “3 of 10 mines left”, “2-3 mines” or “-2 mines”.
  if (/(?:\d ?(?:of|or|to) |(?<!x\d+) ?\/ ?|-)$/i.test(before) && !/x ?\d+ ?\/ ?$/i.test(before)) return 'unclear';
  if (/^ ?(?:\/|of|out of) ?\d/.test(after)) return 'unclear';
  if (SAYS_LEFT.test(words) || LEFT_AFTER.test(after) || LEFT_BEFORE.test(before)) return 'left';
  const isUnderstood = AFTER.test(after) && !DOUBT.test(`${before} ${after}`);
  if (!isUnderstood) return 'unclear';
  if (SAYS_TOTAL.test(`${before.slice(-10)}${words}${after.slice(0, 10)}`))
    return /^total/i.test(words) && !/^\W*$|\b(?:the|in|mines?|and|but)\W*$/i.test(before) ? 'unclear' : 'total';
  return BEFORE.test(before) || /:\W*$/.test(before) ? 'bare' : 'unclear';
}
