/**
 * The packaged README is for players, who have no clone. The editor shows only pictures from an https address, which
 * vsce makes from the repository's. Without one, the pictures and links are left out, rather than shown broken.
 * @param {string} readme
 * @param {boolean} hasRepository
 * @returns {string}
 */
export function playersReadme(readme, hasRepository) {
  const text = readme.replaceAll('\r\n', '\n').replace(/^## From a clone\n[^]*?(?=^## )/m, '');
  if (hasRepository) return text;
  return text
    .replace(/^## Docs\s+(\|.*\s+)+/m, '')
    .replace(/^!\[.*\s+/gm, '')
    .replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');
}
