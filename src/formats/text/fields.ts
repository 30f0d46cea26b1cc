import { Problem } from '../../engine/problem';
import { MOST_HEAD_LINES } from '../limits';
import { UNDECODED } from './encoding';
import { atLine, type Line, type LineReader } from './lines';

/** A key with its colon. A full-width colon in another code page arrives undecoded. */
export const KEY = new RegExp(`^[\\w-]+(?:\\s*[:：]| *${UNDECODED})`);

/** The `Key: value` lines at the head of a text file. Keys have no letter case. */
export class Fields {
  private readonly lines = new Map<string, { line: Line; value: string }[]>();

  /** Takes lines from the reader until `isBody` accepts one. Lines without a colon are passed over. */
  constructor(reader: LineReader, isBody: (text: string) => boolean) {
    let count = 0;
    for (let line = reader.peek(); line && !isBody(line.text); line = reader.peek()) {
      reader.skip();
      const colon = KEY.exec(line.text)?.[0].length ?? -1;
      if (colon < 0) continue;
      if (++count > MOST_HEAD_LINES)
        throw new Problem('The head of the file has more than {0} lines.', MOST_HEAD_LINES);
      const key = line.text
        .slice(0, colon - 1)
        .trim()
        .toLowerCase();
      const values = this.lines.get(key) ?? [];
      values.push({ line, value: line.text.slice(colon).trim() });
      this.lines.set(key, values);
    }
  }

  optional<T>(key: string, parse: (text: string) => T): T | undefined {
    const [first, ...repeats] = this.lines.get(key.toLowerCase()) ?? [];
    if (!first) return undefined;
    const { line, value } = first;
    const other = repeats.find((repeat) => repeat.value !== value)?.line;
    if (other) throw new Problem('Lines {0} and {1} give different values for “{2}”.', line.number, other.number, key);
    return atLine(line, () => parse(value));
  }

  required<T>(key: string, parse: (text: string) => T): T {
    const value = this.optional(key, parse);
    if (value === undefined) throw new Problem('The line “{0}:” is missing from the head of the file.', key);
    return value;
  }
}
