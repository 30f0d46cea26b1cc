/** What messages count. A template has the plural, as in `{0} clicks`, and needs no second form for 1. */
const COUNTED =
  'attempt byte cell character click column digit event flag folder game guess line loss message mine move number pattern pixel row sign time win';
const PLURAL = `(?: hex| covered| other| more)? (?:${COUNTED.replaceAll(' ', '|')})`;
const PLACEHOLDER = new RegExp(`(\\b[Aa] )?\\{(\\d+)\\}(?:(${PLURAL})(e?s)\\b)?`, 'g');

/** Numbers that are spoken from “eight”, “eleven” or “eighteen”. */
const VOWEL_SOUND = /^(?:8|1[18](?:\d{3})*(?!\d))/;

/** Fills a template's placeholders, and makes the English on either side agree: “1 click”, “an 18% chance”. */
export function fillTemplate(template: string, valueAt: (index: number) => string): string {
  return template.replace(
    PLACEHOLDER,
    (_, article: string | undefined, index: string, noun: string | undefined, ending: string) => {
      const value = valueAt(Number(index));
      const before = article && VOWEL_SOUND.test(value) ? `${article[0]}n ` : article;
      const after = noun && value !== '1' ? `${noun}${ending}` : noun;
      return `${before ?? ''}${value}${after ?? ''}`;
    },
  );
}
