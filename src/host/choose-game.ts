import * as vscode from 'vscode';
import * as v from 'valibot';
import { checkBoard, LEVEL_NAMES, levelOf, LEVELS, MAX_SIDE, sameBoard } from '../engine/grid';
import { standingOf } from '../engine/result';
import type { Board } from '../engine/types';
import { parseBoard, writeBoard } from '../formats/typed-input';
import { validate } from '../protocol/validate';
import type { Table } from '../session/table';
import { boardDescription, levelName, standingParts } from '../wording/game';
import { t } from '../wording/translate';
import { ask } from './prompts';

const BoardArgument = v.union([v.string(), v.object({ width: v.number(), height: v.number(), mines: v.number() })]);

/** A level's name, `"30x16x99"`, or `{ width, height, mines }`. */
export function boardFromArgument(argument: unknown): Board {
  const value = validate(BoardArgument, argument);
  if (typeof value !== 'string') return checkBoard(value);
  const level = LEVEL_NAMES.find((name) => name === value.toLowerCase());
  return level ? LEVELS[level] : parseBoard(value);
}

interface Item extends vscode.QuickPickItem {
  readonly board?: Board;
}

export async function chooseBoard(table: Table): Promise<Board | undefined> {
  const { board: current, mode } = table.session.record;
  const results = await table.services.results.all();
  const boards: Board[] = [...Object.values(LEVELS), ...(levelOf(current) ? [] : [current])];
  const items: Item[] = boards.map((board) => ({
    board,
    label: levelName(board),
    description: boardDescription(board),
    detail: standingParts(standingOf(results, board, mode)).join(' · ') || undefined,
  }));
  items.push({ label: t('Custom…'), description: t('Up to {0}×{0}', MAX_SIDE) });
  const picked = await pick(items, (item) => item.board !== undefined && sameBoard(item.board, current));
  return picked && (picked.board ?? askBoard(current));
}

async function pick(items: Item[], isActive: (item: Item) => boolean): Promise<Item | undefined> {
  const picker = Object.assign(vscode.window.createQuickPick<Item>(), {
    title: t('New Game'),
    placeholder: t('Choose a level'),
    items,
    activeItems: items.filter(isActive),
  });
  try {
    return await new Promise((resolve) => {
      picker.onDidAccept(() => resolve(picker.selectedItems[0]));
      picker.onDidHide(() => resolve(undefined));
      picker.show();
    });
  } finally {
    picker.dispose();
  }
}

function askBoard(current: Board): Promise<Board | undefined> {
  const prompt = t('Width, height and mines, such as 30x16x99');
  return ask({ title: t('Custom Board'), prompt, value: writeBoard(current), parse: parseBoard });
}
