import assert from 'node:assert/strict';
import { crc32 } from '../../../src/formats/checksum';
import { decodeText, encodeText } from '../../../src/formats/text/encoding';

describe('text', () => {
  it('is decoded as editors save it', () => {
    for (const text of ['a 扫雷', '\ufeffa 扫雷']) {
      const utf16 = () => Buffer.from(text, 'utf16le');
      for (const bytes of [encodeText(text), utf16(), utf16().swap16()]) assert.equal(decodeText(bytes), 'a 扫雷');
    }
    assert.equal(decodeText(Uint8Array.of(0xc9, 0xa8, 0xc0, 0xd7)), '扫雷');
    assert.equal(decodeText(Uint8Array.of(0x4c, 0x69, 0xf6, 0xce)), 'Li鑫');
    for (const name of ['Müller', 'Conceição', 'Größe', 'Jääskeläinen']) {
      assert.equal(decodeText(Buffer.from(name, 'latin1')), name);
    }
  });

  it('has the standard CRC-32', () => {
    assert.equal(crc32(encodeText('123456789')), 0xcbf43926);
  });
});
