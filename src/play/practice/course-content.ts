import type { CourseMap, SetProgress, SetSummary, Subject } from '../../protocol/course';
import { PATTERNS } from '../../solver/patterns';
import { doneToday, SET_SIZE, tomorrow } from '../../training/curriculum';
import { dayAt, recentAttempts, type Learner, type QuickLearner } from '../../training/learner';
import { standingOf } from '../../training/standing';

export function progressOf(learner: QuickLearner): SetProgress {
  return { done: Math.min(SET_SIZE, doneToday(learner).length), size: SET_SIZE };
}

export function mapOf(learner: Learner, cursor: number): CourseMap {
  const standing = standingOf(learner);
  const standings = PATTERNS.map((pattern) => standing[pattern]);
  return { kind: 'map', standings, set: progressOf(learner), bestSprint: learner.history.bestSprint, cursor };
}

export function summaryOf(learner: Learner): SetSummary {
  const attempts = recentAttempts(learner).flatMap(({ task, pattern, reason, outcome, date }) => {
    const subject = task === 'pattern' ? pattern : task;
    return subject && reason !== 'chosen' && dayAt(learner, date) === dayAt(learner) ? { subject, outcome } : [];
  });
  const practised = [...new Set(attempts.map(({ subject }) => subject))].map((subject) => {
    const outcomes = attempts.filter((each) => each.subject === subject).map(({ outcome }) => outcome);
    const solved = outcomes.filter((outcome) => outcome === 'solved').length;
    return { subject, isNew: outcomes.includes('example'), tried: outcomes.length, solved };
  });
  const coming = tomorrow(learner).map((task): Subject => (task.kind === 'pattern' ? task.pattern : task.kind));
  const fluent = Object.values(standingOf(learner)).filter((standing) => standing === 'fluent').length;
  return { kind: 'summary', practised, fluent, tomorrow: [...new Set(coming)] };
}
