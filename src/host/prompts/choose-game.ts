import * as v from 'valibot';
import * as vscode from 'vscode';
import { checkBoard, LEVEL_NAMES, levelOf, LEVELS, MAX_SIDE, sameBoard } from '../../engine/grid';
import { MODES, type Board, type Mode } from '../../engine/types';
import { parseBoard, writeBoard } from '../../formats/text/typed-input';
import { validate } from '../../protocol/validate';
import type { GameSlot } from '../../play/game-slot';
import type { Results } from '../../storage/results/results';
import { boardDescription, levelName, modeName, standingParts } from '../../wording/game';
import { t } from '../../wording/translate';
import { changeSetting } from '../platform/configuration';
import { lateFocusLanded } from './late-focus';
import { warn } from './notify';
import { ask } from './prompts';

/** What is left out stays as a new board would have it. */
export interface GameChoice {
  readonly board?: Board;
  readonly mode?: Mode;
}

const Size = v.object({ width: v.number(), height: v.number(), mines: v.number() });
const Options = v.looseObject({ level: v.optional(v.picklist(LEVEL_NAMES)), mode: v.optional(v.picklist(MODES)) });

/** A level's name, `"30x16x99"`, or an object with `mode`, and `level` or `width`, `height` and `mines`. */
export function gameFromArgument(argument: unknown): GameChoice {
  if (typeof argument === 'string') {
    const level = LEVEL_NAMES.find((name) => name === argument.toLowerCase());
    return { board: level ? LEVELS[level] : parseBoard(argument) };
  }
  const { level, mode, ...size } = validate(Options, argument);
  if (level) return { board: LEVELS[level], mode };
  return mode && Object.keys(size).length === 0 ? { mode } : { board: checkBoard(validate(Size, size)), mode };
}

type Item = vscode.QuickPickItem & GameChoice;

/** A mode chosen here becomes the setting, which every later board follows. */
export async function chooseGame(table: GameSlot): Promise<GameChoice | undefined> {
  const current = table.session.record.board;
  const setMode = table.services.settings().mode;
  const boards: Board[] = [...Object.values(LEVELS), ...(levelOf(current) ? [] : [current])];
  const [levels] = await Promise.all([levelItems(boards, table.services.results), lateFocusLanded()]);
  const picked = await pick(current, setMode, levels);
  const board = picked && (picked.board ?? (await askBoard(current)));
  if (!picked?.mode || !board) return undefined;
  if (picked.mode !== setMode) await changeSetting('mode', picked.mode).catch(warn);
  return { board, mode: picked.mode };
}

/** Picking a mode keeps the list open, now with that mode's records; picking a level ends it. */
async function pick(current: Board, firstMode: Mode, levels: Record<Mode, Item[]>): Promise<GameChoice | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  let mode = firstMode;
  const show = (): void => {
    picker.title = t('New Game: {0}', modeName(mode));
    picker.placeholder = t('Choose a level, or change the mode');
    picker.value = '';
    picker.items = [...levels[mode], ...modeItems(mode)];
    picker.activeItems = picker.items.filter(({ board }) => board && sameBoard(board, current));
    picker.show();
  };
  try {
    return await new Promise((resolve) => {
      picker.onDidAccept(() => {
        const item = picker.selectedItems.at(0);
        if (!item) return;
        if (!item.mode) return resolve({ board: item.board, mode });
        mode = item.mode;
        show();
      });
      picker.onDidHide(() => resolve(undefined));
      show();
    });
  } finally {
    picker.dispose();
  }
}

/** For each mode, the boards with the player's records on them. */
async function levelItems(boards: Board[], results: Results): Promise<Record<Mode, Item[]>> {
  const itemOf = async (board: Board, mode: Mode): Promise<Item> => ({
    board,
    label: levelName(board),
    description: boardDescription(board),
    detail: standingParts(await results.standing(board, mode)).join(' · ') || undefined,
  });
  const custom = { label: t('Custom…'), description: t('Up to {0}×{0}', MAX_SIDE) };
  const lists = MODES.map(async (mode) => [
    mode,
    [...(await Promise.all(boards.map((board) => itemOf(board, mode)))), custom],
  ]);
  return Object.fromEntries(await Promise.all(lists)) as Record<Mode, Item[]>;
}

function modeItems(chosen: Mode): Item[] {
  const promises = {
    classic: t('Random mines: luck has its part'),
    'no-guess': t('Logic alone clears the board'),
    fair: t('A guess that is forced is safe'),
  };
  const modes = MODES.map((mode) => ({
    mode,
    label: modeName(mode),
    description: promises[mode],
    iconPath: new vscode.ThemeIcon(mode === chosen ? 'pass-filled' : 'circle-large-outline'),
  }));
  return [{ label: t('Mode'), kind: vscode.QuickPickItemKind.Separator }, ...modes];
}

function askBoard(current: Board): Promise<Board | undefined> {
  const prompt = t('Width, height and mines, such as 30x16x99');
  return ask({ title: t('Custom Board'), prompt, value: writeBoard(current), parse: parseBoard });
}
