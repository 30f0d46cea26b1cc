import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * Stands for characters that could not be decoded, such as a colon or a space in another code page. It is white
 * space to `trim` and `\s`, so a reader passes over it unless it looks for it.
 */
export const UNDECODED = '\ufeff';

/** Control characters, but for those that are white space. UTF-16 without a mark has one in every other byte. */
const CONTROLS = /[^\P{Cc}\s]+/gu;

/** The web standard's decode: UTF-8, unless a byte-order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  return withoutNoise(legacyHookDecode(bytes, 'utf-8'));
}

/** The same, for a file that comes in pieces. */
export async function* decodePieces(pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of pieces) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? 'utf-8');
    yield withoutNoise(decoder.decode(piece, { stream: true }));
  }
}

/** A name in a binary file. Where the format declares no code page it is GBK, which most such files are in. */
export function decodeName(bytes: Uint8Array, declared?: 'utf-8'): string {
  return new TextDecoder(declared ?? 'gbk').decode(bytes);
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function withoutNoise(text: string): string {
  return text.replace(CONTROLS, '').replace(/\ufffd+/g, UNDECODED);
}
