/** The frame of a code: two letters, a version, and in base 32 a checksum and the body. */
import { base32crockford } from '@scure/base';
import { Problem } from '../../engine/problem';
import { ByteReader } from '../bytes';
import { crc32 } from '../checksum';
import { narrow } from '../text/lines';

const VERSION = 1;
const LONGEST_TEXT = 1_000_000;
/** Keeps the search for a code's end linear in the text. */
const MOST_TRIES = 20;

/** A board, a puzzle or a challenge. */
type Prefix = 'MS' | 'MP' | 'MC';

export function writeCheckedCode(prefix: Prefix, body: Uint8Array): string {
  const crc = crc32(body);
  const checksum = [24, 16, 8, 0].map((shift) => (crc >>> shift) & 255);
  return `${prefix}${VERSION}-${base32crockford.encode(Uint8Array.from(checksum.concat(Array.from(body))))}`;
}

/** Each edition of the editor answers a scheme of its own, such as `vscode` or `vscodium`. */
export function linkTo(code: string, scheme: string): string {
  return `${scheme}://minesweeper.minesweeper/play/${code}`;
}

export function holdsCode(prefix: Prefix, text: string): boolean {
  return headsIn(prefix, narrow(text.slice(0, LONGEST_TEXT))).length > 0;
}

function headsIn(prefix: Prefix, text: string): RegExpExecArray[] {
  // In the link of an editor in a browser, the slash before the code is escaped, once or twice.
  return [...text.matchAll(new RegExp(`(?<=^|[^0-9A-Z]|%(?:25)?2F)${prefix}(\\d{1,3})-\\s*(?=[0-9A-Z])`, 'gi'))];
}

/** The body of the first code anywhere in a text. Undefined if none begins there. */
export function findCheckedCode(prefix: Prefix, text: string): Uint8Array | undefined {
  const [first] = checkedCodesIn(prefix, text);
  return first;
}

/** The bodies of a text's whole codes, in order. It throws if codes begin there and none is whole. */
export function* checkedCodesIn(prefix: Prefix, whole: string): Generator<Uint8Array, undefined> {
  const text = narrow(whole.slice(0, LONGEST_TEXT));
  const heads = headsIn(prefix, text);
  if (heads.length === 0) return;
  const known = heads.filter(([, version]) => Number(version) === VERSION);
  if (known.length === 0) throw new Problem('This board code has version {0}: it needs a newer release.', heads[0][1]);
  let isAnyWhole = false;
  for (const [i, head] of known.entries()) {
    const body = bodyAtStart(text.slice(head.index + head[0].length, known[i + 1]?.index));
    if (!body) continue;
    isAnyWhole = true;
    yield body;
  }
  if (!isAnyWhole) throw new Problem('The board code is mistyped or incomplete: its checksum does not match.');
}

/** The code ends with one of the words: soon after its start, or else near the paragraph's end. */
function bodyAtStart(text: string): Uint8Array | undefined {
  const words = wordsOfParagraph(text);
  for (let count = 1; count <= words.length; count++) {
    const body =
      (count <= MOST_TRIES || count > words.length - MOST_TRIES) && checkedBody(words.slice(0, count).join(''));
    if (body) return body;
  }
  return undefined;
}

function wordsOfParagraph(text: string): string[] {
  const [paragraph] = text.split(/[^0-9A-Z\s>-]|\n[^\S\n]*\n/i, 1);
  const letters = paragraph.replaceAll('-', '');
  return letters.match(/\w+/g) ?? [];
}

function checkedBody(digits: string): Uint8Array | undefined {
  let bytes: Uint8Array;
  try {
    // It refuses a slip in the last letter's spare bits too, which the checksum cannot see.
    bytes = base32crockford.decode(digits);
  } catch {
    return undefined;
  }
  const body = bytes.subarray(4);
  return body.length > 0 && new ByteReader(bytes).uint(4) === crc32(body) ? body : undefined;
}
