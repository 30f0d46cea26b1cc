import type { VNode } from 'preact';
import { MAP_PLANS, type CourseMap, type PatternStanding } from '../../protocol/course';
import { logicOf, LOGICS, PATTERNS } from '../../solver/patterns';
import { setLine, standingName, subjectName } from '../../wording/course';
import { labelledName, logicName, patternIdea, patternName } from '../../wording/patterns';
import { t } from '../../wording/translate';
import { Icon } from '../components/icon';
import { PatternPicture } from './pattern-picture';

type Plan = (typeof MAP_PLANS)[number];

/** The drills and every pattern, each a button. They are one stop for Tab, and the arrows move among them. */
export function MapOfPatterns(props: {
  readonly map: CourseMap;
  readonly send: (type: 'reveal' | 'point', place: number) => void;
}): VNode {
  const { map, send } = props;
  const button = (plan: Plan, label: string, title: string | undefined, content: VNode): VNode => {
    const place = MAP_PLANS.indexOf(plan);
    return (
      <button
        {...{ title, 'data-plan': plan, 'aria-label': label, tabIndex: place === map.cursor ? 0 : -1 }}
        onFocus={() => send('point', place)}
        onClick={({ detail }) => detail <= 1 && send('reveal', place)}
      >
        {content}
      </button>
    );
  };
  const drill = (plan: Plan, icon: string, name: string, detail: string): VNode =>
    button(
      plan,
      t('{0}, {1}', name, detail),
      undefined,
      <>
        <Icon name={icon} />
        <b>{name}</b>
        <small>{detail}</small>
      </>,
    );
  const sprint = map.bestSprint ? t('Your best is {0}.', map.bestSprint) : t('Ninety seconds');
  return (
    <>
      <div class="drills">
        {drill('today', 'target', t('Today’s set'), setLine(map.set))}
        {drill('find', 'why', subjectName('find'), t('On a whole board'))}
        {drill('guess', 'odds', subjectName('guess'), t('When no cell is safe'))}
        {drill('sprint', 'clock', t('Sprint'), sprint.replace(/[.。]$/, ''))}
      </div>
      {LOGICS.map((logic) => (
        <div role="group" aria-labelledby={`logic-${logic}`}>
          <h2 id={`logic-${logic}`}>{logicName(logic)}</h2>
          <div class="patterns">
            {PATTERNS.filter((pattern) => logicOf(pattern) === logic).map((pattern) => {
              const standing = map.standings[PATTERNS.indexOf(pattern)];
              return button(
                pattern,
                t('{0}, {1}', patternName(pattern), standingName(standing)),
                t('{0}: {1}', labelledName(pattern), patternIdea(pattern)),
                <>
                  <PatternPicture pattern={pattern} />
                  <span>{patternName(pattern)}</span>
                  <Standing standing={standing} />
                </>,
              );
            })}
          </div>
        </div>
      ))}
    </>
  );
}

/** An empty, a half or a full disc, and its word. */
function Standing({ standing }: { readonly standing: PatternStanding }): VNode {
  return (
    <small data-standing={standing}>
      <i class="dot" /> {standingName(standing)}
    </small>
  );
}
