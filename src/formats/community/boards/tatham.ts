/** The game IDs of Simon Tatham's Mines: `WxH:X,Y,mHEX`, where `m` says that the mines are masked. */
import { sha1 } from '@noble/hashes/legacy.js';
import { hex } from '@scure/base';
import { cellAt, checkSize } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import { ByteReader } from '../../bytes';
import { layoutFileOf, type LayoutFile } from '../../game-file';
import { encodeText } from '../../text/encoding';

const GAME_ID = /\b(\d{1,4})x(\d{1,4})(?:n\d{1,7})?(?::|%3A)(\d{1,4})(?:,|%2C)(\d{1,4})(?:,|%2C)([mu])([0-9a-f]+)/i;

export function findTathamId(text: string): LayoutFile | undefined {
  const match = GAME_ID.exec(text);
  if (!match) return undefined;
  const [width, height, x, y] = match.slice(1, 5).map(Number);
  const [cells, digits] = [width * height, match[6].toLowerCase()];
  checkSize({ width, height });
  if (digits.length !== Math.ceil(cells / 4))
    throw new Problem('The game ID should have {0} hex digits, but has {1}.', Math.ceil(cells / 4), digits.length);
  const bytes = hex.decode(digits.length % 2 === 0 ? digits : `${digits}0`);
  if (match[5].toLowerCase() === 'm') {
    const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
    unmask(second, first);
    bytes[bytes.length - 1] &= 0xff00 >> (cells % 8 || 8);
    unmask(first, second);
  }
  const file = layoutFileOf(
    { width, height },
    new ByteReader(bytes).bitmap(cells),
    cellAt({ width, height }, y + 1, x + 1),
  );
  if (file.layout[y * width + x]) throw new Problem('The game ID is mistyped: its first cell holds a mine.');
  return file;
}

function unmask(part: Uint8Array, seed: Uint8Array): void {
  const seeded = sha1.create().update(seed);
  for (let block = 0; block * sha1.outputLen < part.length; block++) {
    const mask = (seeded.clone() as typeof seeded).update(encodeText(String(block))).digest();
    mask.forEach((byte, at) => (part[block * sha1.outputLen + at] ^= byte));
  }
}
