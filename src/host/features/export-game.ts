import * as vscode from 'vscode';
import { causeOf, Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import { fitsMbf } from '../../formats/community/boards/mbf';
import { EXPORT_FORMATS, type ExportFormat } from '../../formats/game-file';
import { writeBoard } from '../../formats/text/typed-input';
import type { WorkerPool } from '../../jobs/pool';
import { t } from '../../wording/translate';
import { language } from '../platform/language';
import { fileNameOf, tellSaved } from '../prompts/notify';
import { askWhereToSave, choose } from '../prompts/prompts';

export interface Exported {
  readonly record: GameRecord;
  /** How many events lie before the position to write as .mine. */
  readonly event: number;
  readonly hasPointer?: boolean;
  /** Called before anything that shows the mines is written. */
  readonly onReveal?: () => void;
}

export async function exportGame(workers: WorkerPool, game: Exported): Promise<void> {
  const { record, event, onReveal } = game;
  // RAWVF holds only clicks, and a sweep is none.
  const formats = EXPORT_FORMATS.filter((format) => format !== 'rawvf' || !record.clearsObvious);
  const items = formats.map((format) => ({
    format,
    label: formatName(format),
    description: `.${format}`,
    detail: whatIsLost(game, format),
  }));
  const placeHolder = onReveal
    ? t('All but the position show the mines, and make this game assisted')
    : t('Choose a format');
  const picked = await choose(items, { title: t('Save As'), placeHolder });
  if (!picked) return;
  const { format } = picked;
  const events = format === 'mine' ? record.events.slice(0, event) : record.events;
  const bytes = await workers.result('write', { record: { ...record, events }, format });
  const uri = await askWhereToSave(`${writeBoard(record.board)}-${record.id.slice(-6)}`, format, picked.label);
  if (!uri) return;
  if (format !== 'mine') onReveal?.();
  await vscode.workspace.fs.writeFile(uri, bytes).then(undefined, (error: unknown) => {
    throw new Problem('The file {0} could not be saved. {1}', fileNameOf(uri), causeOf(error));
  });
  tellSaved(uri);
}

function formatName(format: ExportFormat): string {
  return { minesweeper: t('Replay'), rawvf: t('RAWVF replay'), mbf: t('MBF layout'), mine: t('Position') }[format];
}

function whatIsLost({ record, hasPointer }: Exported, format: ExportFormat): string {
  if (format === 'mine') return t('Holds only what is visible: no hidden mines, moves or question marks.');
  if (format === 'mbf') {
    if (!fitsMbf(record.board)) return t('MBF holds boards of up to 255×255.');
    return t('Holds only the mines: no moves, and no start cell, so no promise against guessing.');
  }
  const has = (...kinds: string[]): boolean => record.events.some(({ kind }) => kinds.includes(kind));
  const lost = [
    hasPointer && t('the mouse’s path'),
    ...(format === 'rawvf'
      ? [
          t('the date'),
          record.mode !== 'classic' && t('the mode'),
          has('undo') && t('undone moves'),
          has('resign') && t('giving up'),
          has('pause', 'leave') && t('pauses'),
          (has('undo', 'help') || record.origin !== 'new') && t('help and the board’s origin'),
          record.events.filter(({ kind }) => kind === 'deal' || kind === 'redeal').length > 1 &&
            t('where the mines lay before a fair deal'),
        ]
      : []),
  ].filter((part) => part !== false && part !== undefined);
  if (lost.length === 0) return t('Holds the whole game, as text.');
  return t('Leaves out {0}.', new Intl.ListFormat(language()).format(lost));
}
