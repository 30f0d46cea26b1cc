import type { Area } from '../engine/area';
import type { PuzzleState } from '../protocol/practice';
import type { PatternId } from '../solver/patterns';
import { placeName, seconds } from './game';
import { patternIdea, patternName } from './patterns';
import { isSupposed, joinSentences, type Scene, type Told } from './told';
import { t } from './translate';

/** What the player is asked to do, or how it went. `told` is the page of a proof that is on show. */
export function puzzleHeadline(
  scene: Scene,
  { phase, outcome, ms, miss, reason, solved, kind, goal }: PuzzleState,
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
  if (miss && kind === 'guess') return t('A poor guess.');
  if (!miss && reason === 'example' && [...(told?.marks?.values() ?? [])].some(isSupposed))
    return t('A worked example. The hollow marks are only supposed, so read on.');
  if (!miss)
    return reason === 'example' && kind === 'pattern' && goal !== 'click-mines'
      ? t('A worked example. Follow it, and mark the cells.')
      : instruction(kind, goal);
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

function instruction(kind: PuzzleState['kind'], goal: PuzzleState['goal']): string {
  if (goal === 'guess') return t('No cell is certainly safe. Open the best guess.');
  if (goal === 'click-mines') return t('This one asks for mines: click each, as if to open it.');
  if (goal === 'flag-mines') return t('Flag what is provably a mine.');
  if (kind === 'find') return t('Find a safe cell, open it, and carry on.');
  return kind === 'own' ? t('Open what is provably safe in the lit part.') : t('Open what is provably safe.');
}

/** How much is still to find, while there is something to count. */
export function puzzleCount({ phase, goal, left }: PuzzleState): string {
  if (phase !== 'open' || goal === 'guess' || !left) return '';
  return goal === 'safe' ? t('Safe cells to find: {0}', left) : t('Mines to find: {0}', left);
}

/** Where the lit part lies, for a player who does not see it. */
export function litPart({ left, top, width, height }: Area): string {
  const [rows, columns] = [
    [top + 1, top + height],
    [left + 1, left + width],
  ];
  return t('The lit part is rows {0} to {1}, columns {2} to {3}. The rest is dimmed.', ...rows, ...columns);
}

/** A pattern's digits are what the numbers still need, which may not be what the board shows. */
export function patternCaption(pattern: PatternId, subtracts: PuzzleState['subtracts']): string {
  const named = t('{0}: {1}', patternName(pattern), patternIdea(pattern));
  if (!subtracts || !/\d/.test(named)) return named;
  return joinSentences([
    named,
    subtracts === 'flags'
      ? t('Here, first subtract from each number the flags beside it.')
      : t('Here, first subtract from each number the mines that you can prove beside it.'),
  ]);
}

/** The layout on show, the pattern, or where the puzzle comes from. `dayName` words a date. */
export function puzzleDetail(
  { phase, pattern, source, reason, solved, sprint, outcome, kind, subtracts }: PuzzleState,
  dayName: (date: number) => string,
): string {
  if (phase === 'loading' || phase === 'paused') return '';
  if (kind === 'guess' && (phase === 'missed' || phase === 'solved'))
    return t('A guess is judged by what could be known, never by luck.');
  if (phase === 'missed') return t('The board shows a layout that fits every number, and in which that move fails.');
  if (phase === 'over') {
    if (sprint?.best === undefined) return t('Your first sprint, and the score to beat.');
    return solved > sprint.best ? t('Your best sprint! It was {0}.', sprint.best) : t('Your best is {0}.', sprint.best);
  }
  // A worked example's proof says the idea, so the caption waits for the end.
  const isTold = reason === 'example' && phase === 'open';
  const named = pattern && !sprint && !isTold ? patternCaption(pattern, subtracts) : '';
  if (!source)
    return named || (reason === 'due' && kind === 'pattern' && !outcome ? t('A pattern that is due again.') : '');
  const day = dayName(source.date);
  return joinSentences([
    source.isLoss ? t('From the game that you lost on {0}.', day) : t('From your game of {0}.', day),
    named,
  ]);
}
