import { causeOf, Problem } from '../../engine/problem';
import { LONGEST_NAME } from '../limits';

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** Reads bytes as editors save them: UTF-8, UTF-16 with or without a mark, or a legacy code page. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return decode('utf-16le', bytes);
  if (first === 0xfe && second === 0xff) return decode('utf-16be', bytes);
  // ASCII in UTF-16 has a zero in every other byte. The first letter alone may be a title's, in any script.
  const sample = bytes.subarray(0, 4096);
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, i) => byte === 0 && i % 2 === side).length);
  if (Math.abs(odd - even) * 16 > sample.length) return decode(odd > even ? 'utf-16le' : 'utf-16be', bytes);
  return decodeName(bytes);
}

/** Text of no declared encoding. Most such files come from Chinese or western Windows. */
export function decodeName(bytes: Uint8Array): string {
  const utf8 = tryDecode('utf-8', bytes);
  if (utf8 !== undefined) return utf8;
  const western = decode('windows-1252', bytes);
  // "Müller" and "Größe" are valid GBK too. Chinese shows as runs of high bytes that no western word has.
  const outsideWords = western.replace(/(?<=[A-Za-z])[ß-ÿ]{2,3}|[ß-ÿ]{2,3}(?=[A-Za-z])/g, '');
  return (/\P{ASCII}{2}/u.test(outsideWords) ? tryDecode('gbk', bytes) : undefined) ?? western;
}

function decode(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}

function tryDecode(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Turns full-width characters into ASCII. Normalising all the text is quadratic in a run of combining marks. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff64]+/g, (run) => run.normalize('NFKC'));
}

/** Walks the lines that hold something, trimmed, whatever their endings. */
export class LineReader {
  private readonly pattern = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  private lineNumber = 0;
  private upcoming: Line | undefined;

  constructor(private readonly source: string) {
    this.advance();
  }

  peek(): Line | undefined {
    return this.upcoming;
  }

  /** Hands the next line to `parse`, and puts the line's number on any problem. */
  read<T>(parse: (text: string) => T): T {
    const line = this.upcoming;
    if (!line) throw new Problem('The file ends too early, after line {0}.', this.lineNumber);
    this.advance();
    return atLine(line, () => parse(line.text));
  }

  skip(): void {
    this.advance();
  }

  private advance(): void {
    this.upcoming = undefined;
    while (!this.upcoming && this.pattern.lastIndex < this.source.length) {
      const text = this.pattern.exec(this.source)?.[1].trim();
      this.lineNumber++;
      if (text) this.upcoming = { number: this.lineNumber, text };
    }
  }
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
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .trim();
  return clean || undefined;
}
