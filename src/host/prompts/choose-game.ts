import * as v from 'valibot';
import * as vscode from 'vscode';
import { checkBoard, LEVEL_NAMES, levelOf, LEVELS, MAX_SIDE, sameBoard } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import { GRADES, MODES, type Board, type Mode, type Rules } from '../../engine/types';
import { parseBoard, writeBoard } from '../../formats/text/typed-input';
import type { GameSlot } from '../../play/game-slot';
import { rulesFor, type ChosenRules, type Settings } from '../../play/settings';
import { validate } from '../../protocol/validate';
import type { ResultSet } from '../../statistics/result-set';
import { boardDescription, gradeName, levelName, modeName, rulesName, standingParts } from '../../wording/game';
import { t } from '../../wording/translate';
import { changeSetting } from '../platform/configuration';
import { warn } from './notify';
import { ask, chooseLive } from './prompts';

/** What is left out stays as a new board would have it. */
export interface GameChoice extends ChosenRules {
  readonly board?: Board;
}

const Size = v.object({ width: v.number(), height: v.number(), mines: v.number() });
const Options = v.looseObject({
  level: v.optional(v.picklist(LEVEL_NAMES)),
  mode: v.optional(v.picklist(MODES)),
  grade: v.optional(v.picklist(['any', ...GRADES])),
});

/** A level's name, `"30x16x99"`, or an object with `mode` or `grade`, and `level` or `width`, `height` and `mines`. */
export function gameFromArgument(argument: unknown): GameChoice {
  if (typeof argument === 'string') {
    const level = LEVEL_NAMES.find((name) => name === argument.toLowerCase());
    return { board: level ? LEVELS[level] : parseBoard(argument) };
  }
  const { level, mode, grade, ...size } = validate(Options, argument);
  if (grade && grade !== 'any' && mode && mode !== 'no-guess')
    throw new Problem('Only a no-guess board has a grade, and the mode is “{0}”.', mode);
  if (level) return { board: LEVELS[level], mode, grade };
  return (mode ?? grade) && Object.keys(size).length === 0
    ? { mode, grade }
    : { board: checkBoard(validate(Size, size)), mode, grade };
}

type Item = vscode.QuickPickItem & GameChoice;

/** A mode or a grade chosen here becomes the setting, which every later board follows. */
export async function chooseGame({ nextBoard: current, services }: GameSlot): Promise<GameChoice | undefined> {
  const settings = services.settings();
  const picked = await pick(current, settings, await services.results.read());
  const board = picked && (picked.board ?? (await askBoard(current)));
  if (!picked?.mode || !picked.grade || !board) return undefined;
  if (picked.grade !== settings.grade) await changeSetting('grade', picked.grade).catch(warn);
  if (picked.mode !== settings.mode) await changeSetting('mode', picked.mode).catch(warn);
  return { ...picked, board };
}

/** Picking a mode or a grade keeps the list open, now with its best times; picking a level ends it. */
function pick(current: Board, settings: Settings, results: ResultSet): Promise<GameChoice | undefined> {
  return chooseLive<Item, GameChoice>((list, finish) => {
    let { mode, grade } = settings;
    const fill = (): void => {
      const rules = rulesFor(settings, { mode, grade });
      list.title = t('New Game: {0}', rulesName(rules));
      list.placeholder = t('Choose a level, or change the mode');
      list.value = '';
      list.items = [
        ...levelItems(current, rules, results),
        ...modeItems(mode),
        ...(mode === 'no-guess' ? gradeItems(grade) : []),
      ];
      list.activeItems = list.items.filter(({ board }) => board && sameBoard(board, current));
    };
    list.onDidAccept(() => {
      const item = list.selectedItems.at(0);
      if (!item) return;
      if (!item.mode && !item.grade) return finish({ board: item.board, mode, grade });
      [mode, grade] = [item.mode ?? mode, item.grade ?? grade];
      fill();
    });
    fill();
  });
}

function levelItems(current: Board, rules: Rules, results: ResultSet): Item[] {
  const boards: Board[] = [...Object.values(LEVELS), ...(levelOf(current) ? [] : [current])];
  const levels = boards.map((board) => ({
    board,
    label: levelName(board),
    description: boardDescription(board),
    detail: standingParts(results.standing(board, rules)).join(' · ') || undefined,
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
    iconPath: radio(mode === chosen),
  }));
  return [{ label: t('Mode'), kind: vscode.QuickPickItemKind.Separator }, ...modes];
}

function gradeItems(chosen: Settings['grade']): Item[] {
  const promises = {
    any: t('Easy or Medium, as it falls'),
    easy: t('One number at a time is enough'),
    medium: t('It takes two numbers together'),
    hard: t('A few spots take three numbers, or the mine count'),
    evil: t('Many spots do'),
  };
  const grades = (['any', ...GRADES] as const).map((grade) => ({
    grade,
    label: grade === 'any' ? t('No grade') : gradeName(grade),
    description: promises[grade],
    iconPath: radio(grade === chosen),
  }));
  return [{ label: t('Grade'), kind: vscode.QuickPickItemKind.Separator }, ...grades];
}

function radio(isChosen: boolean): vscode.ThemeIcon {
  return new vscode.ThemeIcon(isChosen ? 'pass-filled' : 'circle-large-outline');
}

function askBoard(current: Board): Promise<Board | undefined> {
  const prompt = t('Width, height and mines, such as 30x16x99');
  return ask({ title: t('Custom Board'), prompt, value: writeBoard(current), parse: parseBoard, followsPrompt: true });
}
