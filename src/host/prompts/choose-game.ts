import * as v from 'valibot';
import * as vscode from 'vscode';
import { checkBoard, LEVEL_NAMES, levelOf, LEVELS, MAX_SIDE, sameBoard } from '../../engine/grid';
import { MODES, type Board, type Mode } from '../../engine/types';
import { parseBoard, writeBoard } from '../../formats/text/typed-input';
import { validate } from '../../protocol/validate';
import type { GameSlot } from '../../play/game-slot';
import type { ResultSet } from '../../statistics/result-set';
import { boardDescription, levelName, modeName, standingParts } from '../../wording/game';
import { t } from '../../wording/translate';
import { changeSetting } from '../platform/configuration';
import { warn } from './notify';
import { ask, chooseLive } from './prompts';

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
export async function chooseGame({ nextBoard: current, services }: GameSlot): Promise<GameChoice | undefined> {
  const setMode = services.settings().mode;
  const picked = await pick(current, setMode, await services.results.read());
  const board = picked && (picked.board ?? (await askBoard(current)));
  if (!picked?.mode || !board) return undefined;
  if (picked.mode !== setMode) await changeSetting('mode', picked.mode).catch(warn);
  return { board, mode: picked.mode };
}

/** Picking a mode keeps the list open, now with that mode's records; picking a level ends it. */
function pick(current: Board, firstMode: Mode, results: ResultSet): Promise<GameChoice | undefined> {
  return chooseLive<Item, GameChoice>((list, finish) => {
    let mode = firstMode;
    const fill = (): void => {
      list.title = t('New Game: {0}', modeName(mode));
      list.placeholder = t('Choose a level, or change the mode');
      list.value = '';
      list.items = [...levelItems(current, mode, results), ...modeItems(mode)];
      list.activeItems = list.items.filter(({ board }) => board && sameBoard(board, current));
    };
    list.onDidAccept(() => {
      const item = list.selectedItems.at(0);
      if (!item) return;
      if (!item.mode) return finish({ board: item.board, mode });
      mode = item.mode;
      fill();
    });
    fill();
  });
}

function levelItems(current: Board, mode: Mode, results: ResultSet): Item[] {
  const boards: Board[] = [...Object.values(LEVELS), ...(levelOf(current) ? [] : [current])];
  const levels = boards.map((board) => ({
    board,
    label: levelName(board),
    description: boardDescription(board),
    detail: standingParts(results.standing(board, mode)).join(' · ') || undefined,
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
  return ask({ title: t('Custom Board'), prompt, value: writeBoard(current), parse: parseBoard, followsPrompt: true });
}
