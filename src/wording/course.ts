import type { PatternStanding, SetProgress, SetSummary, Subject } from '../protocol/course';
import type { PracticePlan } from '../protocol/practice';
import { patternName } from './patterns';
import { t } from './translate';

export function subjectName(subject: Subject): string {
  if (subject === 'own') return t('Your own positions');
  if (subject === 'find') return t('Find the move');
  return subject === 'guess' ? t('Best guess') : patternName(subject);
}

export function standingName(standing: PatternStanding): string {
  return standing === 'new' ? t('New') : standing === 'learning' ? t('Learning') : t('Fluent');
}

/** How today's set stands. */
export function setLine({ done, size }: SetProgress): string {
  if (done >= size) return t('Done for today');
  return done > 0 ? t('{0} of {1} done', done, size) : t('About two minutes');
}

export function practisedLine({ isNew, tried, solved }: SetSummary['practised'][number]): string {
  if (isNew) return t('New today');
  return solved === 0 ? t('To come again') : t('Solved {0} of {1}', solved, tried);
}

export function planName(plan: PracticePlan): string {
  if (plan === 'today') return t('Today’s set');
  if (plan === 'more' || plan === 'one') return t('Practice');
  return plan === 'sprint' ? t('Sprint') : subjectName(plan === 'losses' ? 'own' : plan);
}
