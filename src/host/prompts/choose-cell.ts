import { excerpt } from '../../engine/problem';
import type { Size } from '../../engine/types';
import { parseCell } from '../../formats/text/typed-input';
import { t } from '../../wording/translate';
import { ask } from './prompts';

/** Takes the cell from a command's arguments; asks for it if they are missing or name no cell of the board. */
export async function chooseCell(size: Size, title: string, args: unknown[]): Promise<number | undefined> {
  const parse = (text: string): number => parseCell(size, text);
  const value = args.length > 0 ? asTyped(args) : undefined;
  try {
    if (value !== undefined) return parse(value);
  } catch {
    // The input box opens with the argument, and explains it.
  }
  const prompt = t('Row (1 to {0}), then column (1 to {1})', size.height, size.width);
  return ask({ title, prompt, placeHolder: '3 4', value, parse });
}

/** `"3 4"`, `3, 4`, `[3, 4]` and `{ "row": 3, "column": 4 }` all mean what a player would type as `3 4`. */
function asTyped(value: unknown): string {
  if (Array.isArray(value)) return value.map(asTyped).join(' ');
  if (typeof value !== 'object' || value === null) return String(value);
  return 'row' in value && 'column' in value ? asTyped([value.row, value.column]) : excerpt(JSON.stringify(value));
}
