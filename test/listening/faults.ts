export type Phrase = string | RegExp;

/** Orca rewrites signs and spaces, so texts are compared by their words. */
const wordsOf = (text: string) => ` ${(text.replaceAll('%', ' percent ').match(/[\p{L}\d]+/gu) ?? []).join(' ')} `;

/** Which of the phrases were missing, doubled or out of order. */
export function faultsIn(heard: string[], phrases: Phrase[]): string[] {
  const text = heard.join(' ');
  let reached = 0;
  return phrases.flatMap((phrase) => {
    const [whole, pattern] = typeof phrase === 'string' ? [wordsOf(text), `(?=${wordsOf(phrase)})`] : [text, phrase];
    const found = [...whole.matchAll(new RegExp(pattern, 'g'))];
    if (found.length !== 1) return `${found.length === 0 ? 'Missing' : 'Doubled'}: ${phrase}`;
    const [before, at] = [reached, wordsOf(whole.slice(0, found[0].index)).trim().length];
    reached = at;
    return at < before ? `Out of order: ${phrase}` : [];
  });
}
