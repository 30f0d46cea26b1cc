import type { ImportReport } from '../protocol/import-report';
import { joinSentences } from './told';
import { explain, t } from './translate';

export function addedGames(added: number, present: number): string {
  return joinSentences([
    added > 0 ? t('Games added: {0}.', added) : t('No game was added.'),
    present > 0 ? t('Already here: {0}.', present) : '',
  ]);
}

/** What an import of replays did. Of what it passed over, it names only what there was. */
export function importSummary(report: ImportReport): string {
  const { added, present, repaired, kept, ofOthers, unfinished, foreign, links, unreadable, isStopped } = report;
  return joinSentences([
    isStopped ? t('The import was stopped.') : '',
    addedGames(added, present),
    repaired ? t('Repaired: {0}.', repaired) : '',
    kept ? t('Left as they are, since the stored copy is from a newer release or does not open: {0}.', kept) : '',
    ofOthers ? t('Games of other players: {0}.', ofOthers) : '',
    unfinished ? t('Unfinished replays: {0}.', unfinished) : '',
    foreign ? t('Files that are not replays: {0}.', foreign) : '',
    links ? t('Links to folders, not followed: {0}.', links) : '',
    unreadable ? t('Unreadable: {0}.', unreadable) : '',
  ]);
}

/** The unreadable files, by name and cause. */
export function problemLines({ problems, unreadable }: ImportReport): string[] {
  const lines = problems.map(({ name, problem }) => t('{0}: {1}', name, explain(problem)));
  return unreadable > lines.length ? [...lines, t('Not listed: {0}.', unreadable - lines.length)] : lines;
}
