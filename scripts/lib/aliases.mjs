/**
 * For every bundle, the tests' too. Under Node the decoding library brings 170 KB of code pages, which the platform's
 * own `TextDecoder` already has.
 * @type {Record<string, string>}
 */
export const ALIASES = {
  '@exodus/bytes/encoding-browser.js': './node_modules/@exodus/bytes/encoding-browser.browser.js',
};
