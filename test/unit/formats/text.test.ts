import assert from 'node:assert/strict';
import { crc32 } from '../../../src/formats/checksum';
import { decodeText, encodeText } from '../../../src/formats/text/encoding';

describe('text', () => {
  it('is decoded by its byte-order mark, and otherwise as UTF-8', () => {
    const utf16 = () => Buffer.from('\ufeffa 扫雷', 'utf16le');
    for (const bytes of [encodeText('a 扫雷'), encodeText('\ufeffa 扫雷'), utf16(), utf16().swap16()]) {
      assert.equal(decodeText(bytes), 'a 扫雷');
    }
  });

  it('loses its control characters, and has white space for what cannot be decoded', () => {
    assert.equal(decodeText(Buffer.from('3 4', 'utf16le')), '3 4');
    assert.deepEqual(decodeText(Buffer.from('5×3', 'latin1')).split(/\s/), ['5', '3']);
  });

  it('has the standard CRC-32', () => {
    assert.equal(crc32(encodeText('123456789')), 0xcbf43926);
  });
});
