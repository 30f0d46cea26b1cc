import type { PuzzleState } from '../protocol/practice';
import { placeName, seconds } from './game';
import { patternIdea, patternName } from './patterns';
import { isSupposed, joinSentences, type Scene, type Told } from './told';
import { t } from './translate';

/** What the player is asked to do, or how it went. `told` is the page of a proof that is on show. */
export function puzzleHeadline(
  scene: Scene,
  { phase, outcome, ms, miss, reason, solved }: PuzzleState,
  told?: Told,
): string {
  if (phase === 'paused') return '';
  if (phase === 'loading') return t('Making a puzzle…');
  if (phase === 'over') return t('Puzzles solved: {0}', solved);
  if (phase === 'solved')
    return outcome === 'solved'
      ? t('Solved in {0}.', seconds(ms, 1))
      : outcome === 'hinted'
        ? t('Solved, with help.')
        : t('That is all of it.');
  if (!miss && reason === 'example' && [...(told?.marks?.values() ?? [])].some(isSupposed))
    return t('A worked example. The hollow marks are only supposed, so read on.');
  if (!miss)
    return reason === 'example'
      ? t('A worked example. Follow it, and mark the cells.')
      : t('Open what is provably safe, and flag what is provably a mine.');
  if (scene.hidesPlaces) {
    if (miss.isCertain)
      return miss.wasFlag ? t('The circled cell is provably safe.') : t('The circled cell is provably a mine.');
    return miss.wasFlag ? t('The circled cell could be safe.') : t('The circled cell could be a mine.');
  }
  const place = placeName(scene, miss.cell);
  if (miss.isCertain)
    return miss.wasFlag
      ? t('The cell at {0} is provably safe.', place)
      : t('The cell at {0} is provably a mine.', place);
  return miss.wasFlag ? t('The cell at {0} could be safe.', place) : t('The cell at {0} could be a mine.', place);
}

/** The layout on show, the pattern, or where the puzzle comes from. `dayName` words a date. */
export function puzzleDetail(
  { phase, pattern, source, reason, solved, sprint, outcome }: PuzzleState,
  dayName: (date: number) => string,
): string {
  if (phase === 'loading' || phase === 'paused') return '';
  if (phase === 'missed') return t('The board shows a layout that fits every number, and in which that move fails.');
  if (phase === 'over') {
    if (sprint?.best === undefined) return t('Your first sprint, and the score to beat.');
    return solved > sprint.best ? t('Your best sprint! It was {0}.', sprint.best) : t('Your best is {0}.', sprint.best);
  }
  const named = pattern && !sprint ? t('{0}: {1}', patternName(pattern), patternIdea(pattern)) : '';
  if (!source) return named || (reason === 'due' && !outcome ? t('A pattern that is due again.') : '');
  const day = dayName(source.date);
  if (source.isStandIn) return joinSentences([t('The same pattern as in your game of {0}.', day), named]);
  return joinSentences([
    source.isLoss ? t('From the game that you lost on {0}.', day) : t('From your game of {0}.', day),
    named,
  ]);
}
