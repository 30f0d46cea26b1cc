import { causeOf, Problem } from '../../engine/problem';
import { LONGEST_NAME, MOST_SKIPPED_LINES } from '../limits';
import { UNDECODED } from './encoding';

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** Turns full-width characters into ASCII. Normalising all the text is quadratic in a run of combining marks. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff64]+/g, (run) => run.normalize('NFKC'));
}

/** Walks the lines that hold something, trimmed, whatever their endings. */
export class LineReader {
  /** One search passes over any run of blank lines. */
  private readonly pattern = /\S[^\r\n]*/g;
  private upcoming: Line | undefined;
  private skipped = 0;

  constructor(private readonly source: string) {
    this.advance();
  }

  peek(): Line | undefined {
    return this.upcoming;
  }

  /** Hands the next line to `parse`, and puts the line's number on any problem. */
  read<T>(parse: (text: string) => T): T {
    const line = this.upcoming;
    if (!line)
      throw new Problem('The text ends too early, after line {0}.', lineNumberAt(this.source, this.source.length - 1));
    this.advance();
    return atLine(line, () => parse(line.text));
  }

  skip(): void {
    if (++this.skipped > MOST_SKIPPED_LINES) {
      throw new Problem('More than {0} lines of the file are no part of a game.', MOST_SKIPPED_LINES);
    }
    this.advance();
  }

  private advance(): void {
    const match = this.pattern.exec(this.source);
    if (!match) this.pattern.lastIndex = this.source.length;
    this.upcoming = match ? new SourceLine(this.source, match.index, match[0].trimEnd()) : undefined;
  }
}

/** Only a message needs a line's number, so it is counted only then. */
class SourceLine implements Line {
  constructor(
    private readonly source: string,
    private readonly offset: number,
    readonly text: string,
  ) {}

  get number(): number {
    return lineNumberAt(this.source, this.offset);
  }
}

export function lineNumberAt(source: string, offset: number): number {
  const [lineFeed, carriageReturn] = [10, 13];
  let number = 1;
  for (let i = 0; i < offset; i++) {
    const code = source.charCodeAt(i);
    if (code === lineFeed || (code === carriageReturn && source.charCodeAt(i + 1) !== lineFeed)) number++;
  }
  return number;
}

export function atLine<T>(line: Line, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Problem ? new Problem('Line {0}: {1}', line.number, causeOf(error)) : error;
  }
}

/** One line of bounded length, without the characters that reorder or hide text. */
export function cleanName(name: string | undefined): string | undefined {
  const clean = name
    ?.slice(0, LONGEST_NAME)
    .replaceAll(UNDECODED, '\ufffd')
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .trim();
  return clean || undefined;
}
