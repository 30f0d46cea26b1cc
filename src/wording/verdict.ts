import type { Deduction, Fault, Verdict } from '../solver/advice';
import { percent, placeName } from './game';
import { tellGuess, tellRating } from './guess';
import { proofPages } from './proof/proof';
import { cellName, circling, joinSentences, marksOf, type Scene, type Told } from './told';
import { t } from './translate';

/** First what was wrong with the move, and then what could have been played. */
export function tellVerdict(verdict: Verdict, scene: Scene): Told[] {
  const safeMove = (proof: Deduction): Told[] =>
    circling(proof.cell, proofPages(proof, scene, t('The safe move was {0}.', cellName(scene, proof.cell))));
  switch (verdict.kind) {
    case 'needless':
      return [
        ...leadingTo(tellFault(t('No guess was needed.'), verdict.fault, scene), t('The safe move')),
        ...safeMove(verdict.proof),
      ];
    case 'known-mine':
      return [
        ...leadingTo(tellFault(t('A guess was forced, but not this one.'), verdict.fault, scene), t('A better guess')),
        tellGuess(t('No cell was certainly safe.'), verdict.guess, scene),
      ];
    case 'resigned':
      if (verdict.hint.kind === 'guess')
        return [tellGuess(t('You gave up where a guess was forced.'), verdict.hint, scene)];
      return circling(
        verdict.hint.cell,
        proofPages(verdict.hint, scene, t('You gave up, but {0} was safe.', cellName(scene, verdict.hint.cell))),
      );
    case 'missed-start':
      return [{ line: t('No guess was needed: the marked start was safe.'), marks: marksOf([verdict.start], 'safe') }];
    case 'forced': {
      if (scene.isFair) return [{ line: t('The guess was forced, so fair play protected it.') }];
      const judged = tellRating(verdict, scene);
      if (!verdict.fault) return [judged];
      // A chord guesses through its flag, so that comes first.
      const flag = tellFault(judged.line, verdict.fault, scene);
      return verdict.rating.quality === 'poor' ? [...leadingTo(flag, t('A better guess')), judged] : flag;
    }
  }
}

function leadingTo(pages: Told[], next: string): Told[] {
  return pages.with(-1, { ...pages[pages.length - 1], next });
}

/** For a chord that hit a provable mine: why that was one, and then the flag that led there. */
function tellFault(verdict: string, fault: Fault, scene: Scene): Told[] {
  const { mine } = fault;
  if (!mine) return tellBlamed(verdict, fault, scene);
  const claim = t('The chord opened {0}, which was provably a mine.', cellName(scene, mine.cell));
  const pages = circling(mine.cell, proofPages(mine, scene, joinSentences([verdict, claim])));
  return [...leadingTo(pages, t('The flag')), ...tellBlamed(verdict, fault, scene)];
}

function tellBlamed(verdict: string, { cell, role, proof, mineProbability, isGiven }: Fault, scene: Scene): Told[] {
  const chance = percent(mineProbability);
  const flag = scene.hidesPlaces ? t('the circled flag') : t('the flag at {0}', placeName(scene, cell));
  const isFlag = role !== 'opened';
  if (proof) {
    const claim = isFlag
      ? t('The chord trusted {0}, which was provably wrong.', flag)
      : t('That cell was provably a mine.');
    return circling(cell, proofPages(proof, scene, joinSentences([verdict, claim])));
  }
  const reasons = {
    opened: isGiven
      ? t('Its flag is taken as a mine.')
      : t('Nothing proved that cell: it had a {0} chance of a mine.', chance),
    'wrong-flag': t(
      'The chord trusted {0}, which was wrong. Nothing proved it: it had a {1} chance of a mine.',
      flag,
      chance,
    ),
    'unproved-flag': t('The chord trusted {0}, which was not yet proved: it had a {1} chance of a mine.', flag, chance),
  };
  return [{ line: verdict, reason: reasons[role], focus: cell, circled: cell, marks: marksOf([cell], 'guess') }];
}
