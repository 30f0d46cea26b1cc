/** What a chat puts around a board: quotation marks and code fences. */

const QUOTATION = /^[ \t]*>[> \t]*/gm;
export const FENCE = '```';

export function unquoted(text: string): string {
  return text.replace(QUOTATION, '');
}
