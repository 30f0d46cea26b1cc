import assert from 'node:assert/strict';
import { crc32 } from '../../../src/formats/checksum';
import { decodeText, encodeText } from '../../../src/formats/text';

describe('text', () => {
  it('is decoded as editors save it', () => {
    for (const text of ['a 扫雷', '\ufeffa 扫雷']) {
      const utf16 = () => Buffer.from(text, 'utf16le');
      for (const bytes of [encodeText(text), utf16(), utf16().swap16()]) assert.equal(decodeText(bytes), 'a 扫雷');
    }
    assert.equal(decodeText(Uint8Array.of(0xc9, 0xa8, 0xc0, 0xd7)), '扫雷');
    assert.equal(decodeText(Buffer.from('Müller', 'latin1')), 'Müller');
  });

  it('has the standard CRC-32', () => {
    assert.equal(crc32(encodeText('123456789')), 0xcbf43926);
  });
});
