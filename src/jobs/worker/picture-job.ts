import { Problem } from '../../engine/problem';
import { readPicture } from '../../picture/read-picture';
import type { Reading } from '../../picture/types';
import type { SentPicture } from '../../protocol/picture';

export async function readSentPicture({ width, height, deflated, box }: SentPicture): Promise<Reading> {
  return readPicture({ width, height, data: await inflate(deflated, width * height * 4) }, box);
}

/** Never holds more than `length` bytes, whatever the stream would give. */
async function inflate(deflated: Uint8Array, length: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(length);
  const stream = new Blob([deflated.slice()]).stream().pipeThrough<Uint8Array>(new DecompressionStream('deflate'));
  const reader = stream.getReader();
  let filled = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    filled += piece.value.length;
    if (filled > length) break;
    bytes.set(piece.value, filled - piece.value.length);
  }
  if (filled !== length) throw new Problem('The picture did not arrive whole.');
  return bytes;
}
