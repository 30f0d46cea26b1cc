import { Problem } from '../../engine/problem';
import { MOST_HEAD_LINES } from '../limits';
import { atLine, type Line, type LineReader } from './lines';

/** The `Key: value` lines at the head of a text file. Keys have no letter case. */
export class Fields {
  private readonly lines = new Map<string, Line[]>();

  /** Takes lines from the reader until `isBody` accepts one. Lines without a colon are passed over. */
  constructor(reader: LineReader, isBody: (text: string) => boolean) {
    let count = 0;
    for (let line = reader.peek(); line && !isBody(line.text); line = reader.peek()) {
      reader.skip();
      const colon = line.text.search(/[:：]/);
      if (colon < 0) continue;
      if (++count > MOST_HEAD_LINES)
        throw new Problem('The head of the file has more than {0} lines.', MOST_HEAD_LINES);
      const key = line.text.slice(0, colon).trim().toLowerCase();
      const values = this.lines.get(key) ?? [];
      values.push({ number: line.number, text: line.text.slice(colon + 1).trim() });
      this.lines.set(key, values);
    }
  }

  optional<T>(key: string, parse: (text: string) => T): T | undefined {
    const [line, ...repeats] = this.lines.get(key.toLowerCase()) ?? [];
    if (!line) return undefined;
    const other = repeats.find((repeat) => repeat.text !== line.text);
    if (other) throw new Problem('Lines {0} and {1} give different values for “{2}”.', line.number, other.number, key);
    return atLine(line, () => parse(line.text));
  }

  required<T>(key: string, parse: (text: string) => T): T {
    const value = this.optional(key, parse);
    if (value === undefined) throw new Problem('The line “{0}:” is missing from the head of the file.', key);
    return value;
  }
}
