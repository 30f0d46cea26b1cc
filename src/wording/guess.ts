/** Words a forced guess: the one to make, and the judgement of one that was made. */
import type { Guess, GuessRating, Verdict } from '../solver/advice';
import { percent } from './game';
import { cellName, joinSentences, marksOf, type Scene, type Told } from './told';
import { t } from './translate';

type PoorGuess = GuessRating & { quality: 'poor' };

export function tellGuess(line: string, { cell, mineProbability, despite }: Guess, scene: Scene): Told {
  const place = cellName(scene, cell);
  const told = { line, focus: cell, circled: cell, marks: marksOf([cell], scene.isFair ? 'protected' : 'guess') };
  if (scene.isFair)
    return {
      ...told,
      reason: t('For one click, fair play protects a guess at {0}, or at any cell that could be safe.', place),
    };
  const merits = {
    'wins-most': t('this one wins more often in the end'),
    'wins-as-often': t('this one wins as often in the end'),
    unavoidable: t('the guess here has to come anyway'),
    outlook: t('the solver expects better moves after this one'),
    progress: t('this one is likelier to open the way'),
  };
  const why = despite ? t('Another cell risks only {0}, but {1}.', percent(despite.safest), merits[despite.merit]) : '';
  return {
    ...told,
    reason: joinSentences([
      t('The best guess is {0}, with a {1} chance of a mine.', place, percent(mineProbability)),
      why,
    ]),
  };
}

/** A poor guess is shown beside the better one, with one reason. Luck is named only after a loss. */
export function tellRating({ rating, cells, isFatal }: Verdict & { kind: 'forced' }, scene: Scene): Told {
  const marks = marksOf(cells, 'guess');
  if (rating.quality === 'poor') {
    const { better } = rating;
    marks.set(better, { mark: 'better' });
    const line = t('A guess was forced, but there was a better one.');
    return { line, reason: reasonFor(rating, scene), marks, circled: better, focus: better };
  }
  const odds = percent(rating.odds);
  if (rating.quality === 'best') {
    const line = isFatal ? t('Bad luck: you had to guess, and no guess was better.') : t('No guess was better.');
    return { line, reason: t('It had a {0} chance of a mine.', odds), marks };
  }
  const line = isFatal ? t('Bad luck: you had to guess, and that was a fine guess.') : t('That was a fine guess.');
  return { line, reason: t('It had a {0} chance of a mine, and no other was much better.', odds), marks };
}

function reasonFor({ odds, better, betterOdds, reason }: PoorGuess, scene: Scene): string {
  const place = cellName(scene, better);
  const safer = t('The risk at {0} was {1}, against your {2}.', place, percent(betterOdds), percent(odds));
  switch (reason.kind) {
    case 'safer':
      return safer;
    case 'remote':
      return joinSentences([safer, t('Where the cells beside the numbers are this risky, guess away from them.')]);
    case 'fewer-mines':
      return joinSentences([
        safer,
        t('Yours is a mine mostly in the arrangements that need fewer mines, and those have more ways to happen.'),
      ]);
    case 'more-mines':
      return joinSentences([
        safer,
        t('That cell is a mine mostly in the arrangements that need more mines, and those have fewer ways to happen.'),
      ]);
    case 'mute':
      return t('Your cell could show only one number, so it could tell you nothing. The number at {0} could.', place);
    case 'progress':
      return t(
        'A guess at {0} was likelier to lead on: it had a {1} chance to be safe and prove another cell, against your {2}.',
        place,
        percent(reason.better),
        percent(reason.own),
      );
    case 'wins':
      return t(
        'With perfect play, a guess at {0} wins {1} of games, against your {2}.',
        place,
        percent(reason.better),
        percent(reason.own),
      );
    case 'toss':
      return t(
        'No number will ever settle the 50/50 at {0}. That risk cannot be avoided, so take it first: its number may spare you another guess.',
        place,
      );
  }
}
