import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * Stands for characters that could not be decoded, such as a colon or a space in another code page. It is white
 * space to `trim` and `\s`, so a reader passes over it unless it looks for it.
 */
export const UNDECODED = '\ufeff';

const REPLACEMENT = 0xfffd;
/** What could not be decoded, and control characters but for white space. UTF-16 without a mark is full of them. */
const NOISE = /[^\P{Cc}\s]|\ufffd/u;
const PIECE = 8192;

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

/** A loop, since `replace` keeps every match in memory and a large file can have tens of millions. */
function withoutNoise(text: string): string {
  if (!NOISE.test(text)) return text;
  const pieces: string[] = [];
  let last = 0;
  for (let start = 0; start < text.length; start += PIECE) {
    const codes: number[] = [];
    for (let at = start; at < Math.min(start + PIECE, text.length); at++) {
      const code = text.charCodeAt(at);
      const isControl = code < 9 || (code > 13 && code < 32) || (code > 126 && code < 160);
      if (isControl || (code === REPLACEMENT && last === REPLACEMENT)) continue;
      codes.push(code === REPLACEMENT ? UNDECODED.charCodeAt(0) : code);
      last = code;
    }
    pieces.push(String.fromCharCode(...codes));
  }
  return pieces.join('');
}
