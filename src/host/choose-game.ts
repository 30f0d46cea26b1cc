import * as v from 'valibot';
import * as vscode from 'vscode';
import { checkBoard, LEVEL_NAMES, levelOf, LEVELS, MAX_SIDE, sameBoard } from '../engine/grid';
import { standingOf, type GameResult } from '../engine/result';
import { MODES, type Board, type Mode } from '../engine/types';
import { parseBoard, writeBoard } from '../formats/typed-input';
import { validate } from '../protocol/validate';
import type { Table } from '../session/table';
import { boardDescription, levelName, modeName, standingParts } from '../wording/game';
import { t } from '../wording/translate';
import { changeSetting } from './configuration';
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
export async function chooseGame(table: Table): Promise<GameChoice | undefined> {
  const current = table.session.record.board;
  const setMode = table.services.settings().mode;
  const [results] = await Promise.all([table.services.results.all(), lateFocusLanded()]);
  const picked = await pick(current, setMode, results);
  const board = picked && (picked.board ?? (await askBoard(current)));
  if (!picked?.mode || !board) return undefined;
  if (picked.mode !== setMode) await changeSetting('mode', picked.mode).catch(warn);
  return { board, mode: picked.mode };
}

/** Picking a mode keeps the list open, now with that mode's records; picking a level ends it. */
async function pick(current: Board, firstMode: Mode, results: GameResult[]): Promise<GameChoice | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  let mode = firstMode;
  const show = (): void => {
    picker.title = t('New Game: {0}', modeName(mode));
    picker.placeholder = t('Choose a level, or change the mode');
    picker.value = '';
    picker.items = [...levelItems(current, mode, results), ...modeItems(mode)];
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

function levelItems(current: Board, mode: Mode, results: GameResult[]): Item[] {
  const boards: Board[] = [...Object.values(LEVELS), ...(levelOf(current) ? [] : [current])];
  const levels = boards.map((board) => ({
    board,
    label: levelName(board),
    description: boardDescription(board),
    detail: standingParts(standingOf(results, board, mode)).join(' · ') || undefined,
  }));
  return [...levels, { label: t('Custom…'), description: t('Up to {0}×{0}', MAX_SIDE) }];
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
