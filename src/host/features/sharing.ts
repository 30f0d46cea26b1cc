import * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import type { LaidBoard, Position } from '../../engine/types';
import { BOARD_FORMS, type BoardForm } from '../../formats/game-file';
import { linkTo } from '../../formats/native/checked-code';
import { writePuzzleCode } from '../../formats/native/puzzle-code';
import type { WorkerPool } from '../../jobs/pool';
import { recordOfBoard } from '../../play/new-records';
import { Practice } from '../../play/practice/practice';
import type { Task } from '../../training/task';
import { t } from '../../wording/translate';
import { openPositionOf, type AnalyserPanel } from '../analyser/analyser-panel';
import { FOCUS_PLACED } from '../commands';
import type { FeatureNeeds } from '../feature-needs';
import { noTextToPaste } from '../analyser/picture-files';
import { copy } from '../platform/clipboard';
import { copyMessages } from '../prompts/copy-messages';
import { warn } from '../prompts/notify';
import { choose } from '../prompts/prompts';
import type { Challenges } from './challenges';

export function registerSharing(
  { commands, boards, services }: FeatureNeeds,
  analyser: AnalyserPanel,
  challenges: Challenges,
): vscode.Disposable[] {
  const { workers } = services;
  /** A board or a challenge is played, a puzzle is posed, and a position whose mines are unknown goes to the analyser. */
  const open = async (text: string, view = boards.current): Promise<void> => {
    const read = await workers.result('readText', { text });
    if (read.kind === 'signs') {
      await analyser.askAboutSigns(read);
      throw Problem.from(read.cause);
    }
    if (read.kind === 'challenge') return challenges.accept(read, view);
    if (read.kind === 'puzzle') {
      const puzzle = await workers.result('givenPuzzle', read);
      const task: Task = { reason: 'chosen', kind: 'pattern', pattern: puzzle.pattern };
      return boards.begin(new Practice(services, 'one', Promise.resolve({ puzzle, task })), view);
    }
    const record = recordOfBoard(read);
    return record ? boards.play(record, view) : analyser.show(openPositionOf(read));
  };
  commands.add('copyBoard', {
    focus: 'after',
    run({ activity }, form) {
      const shown = activity.view.toCopy();
      return 'puzzle' in shown ? copyPuzzle(shown.puzzle, form) : copyBoard(workers, shown.laid, form, shown.onReveal);
    },
  });
  commands.add('playClipboard', {
    focus: 'after',
    async run(view, code) {
      const text = typeof code === 'string' ? code : await vscode.env.clipboard.readText();
      if (typeof code !== 'string' && !text.trim()) throw noTextToPaste();
      await open(text, view);
      return FOCUS_PLACED;
    },
  });
  return [vscode.window.registerUriHandler({ handleUri: (uri) => open(uri.path).catch(warn) })];
}

/** `onReveal` is for a game still in play, whose mines the text gives away. */
export async function copyBoard(
  workers: WorkerPool,
  laid: LaidBoard | undefined,
  given?: unknown,
  onReveal?: () => void,
): Promise<void> {
  if (!laid) throw new Problem('There is no board to copy yet: the mines are laid at the first click.');
  const placeHolder = onReveal && t('It holds the mines, so copying it makes this game assisted');
  const form = await chooseForm(BOARD_FORMS, given, { title: t('Copy This Board'), placeHolder });
  if (!form) return;
  const texts = await workers.result('writeText', { laid, form });
  onReveal?.();
  await (form === 'link' ? copy(await linkFor(texts[0])) : copyMessages(texts));
}

/** A browser answers no scheme of the editor's. On the desktop, an external address would name the sender's window. */
async function linkFor(code: string): Promise<string> {
  const link = linkTo(code, vscode.env.uriScheme);
  return isInBrowser() ? (await vscode.env.asExternalUri(vscode.Uri.parse(link))).toString(true) : link;
}

function isInBrowser(): boolean {
  return vscode.env.uiKind === vscode.UIKind.Web;
}

async function copyPuzzle(visible: Position | undefined, given: unknown): Promise<void> {
  if (!visible) throw new Problem('There is no puzzle to copy yet.');
  const form = await chooseForm(['code', 'link'], given, { title: t('Copy This Puzzle') });
  const code = writePuzzleCode(visible);
  if (form) await copy(form === 'link' ? await linkFor(code) : code);
}

async function chooseForm(
  forms: readonly BoardForm[],
  given: unknown,
  options: { title: string; placeHolder?: string },
): Promise<BoardForm | undefined> {
  const noStart = t('Without the start cell');
  const words: Record<BoardForm, [label: string, description: string]> = {
    code: [t('Code'), t('For “Play the Board on the Clipboard”')],
    link: [
      t('Link'),
      isInBrowser()
        ? t('Opens the board once in this browser tab; others paste it like a code')
        : t('Opens the board in VS Code'),
    ],
    discord: [t('Discord spoilers'), t('To be played in a chat, from its uncovered cell')],
    llamasweeper: [t('LlamaSweeper link'), noStart],
    pttacgfans: [t('PTTACGfans link'), noStart],
    hex: [t('MBF as hex'), noStart],
  };
  const items = forms.map((form) => ({ form, label: words[form][0], description: words[form][1] }));
  const named = forms.find((form) => form === given);
  if (named) return named;
  const own = items.filter(({ form }) => form === 'code' || form === 'link');
  const others = items.filter((item) => !own.includes(item));
  const more = {
    form: undefined,
    label: t('For Another Program…'),
    description: 'Discord, LlamaSweeper, PTTACGfans, MBF',
  };
  const chosen = await choose(others.length > 0 ? [...own, more] : own, options);
  if (chosen !== more) return chosen?.form;
  return (await choose(others, { ...options, title: t('Copy for Another Program') }))?.form;
}
