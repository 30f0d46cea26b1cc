import type { VNode } from 'preact';
import type { CommandName } from '../../protocol/commands';
import type { SetSummary, Subject } from '../../protocol/course';
import { PATTERNS } from '../../solver/patterns';
import { practisedLine, subjectName } from '../../wording/course';
import { t } from '../../wording/translate';
import { Actions, type Action } from '../components/actions';
import { Icon } from '../components/icon';
import { PatternPicture } from './pattern-picture';

/** The end of today's set: the ways on, what was learned, and what comes tomorrow. */
export function Summary(props: { readonly summary: SetSummary; readonly run: (name: CommandName) => void }): VNode {
  const { practised, fluent, tomorrow } = props.summary;
  const actions: Action[] = [
    ['endPractice', t('Back to the game')],
    ['newBoard', t('Go on')],
    ['practisePattern', t('See the map')],
  ];
  return (
    <div id="summary" role="group" tabIndex={0} aria-labelledby="set-done" aria-describedby="set-fluent set-patterns">
      <div class="card">
        <p id="set-done">{t('Today’s set is done.')}</p>
        <p id="set-fluent">{fluent > 0 && t('Fluent in {0} of {1} patterns', fluent, PATTERNS.length)}</p>
        <Actions actions={actions} run={props.run} leads />
      </div>
      <div id="set-patterns">
        {practised.length > 0 && <h2>{t('Today')}</h2>}
        <ul id="practised">
          {practised.map((each) => (
            <li>
              <Picture subject={each.subject} />
              <b>{subjectName(each.subject)}</b> <small>{practisedLine(each)}</small>
            </li>
          ))}
        </ul>
        {tomorrow.length > 0 && <h2>{t('Tomorrow')}</h2>}
        <p id="tomorrow">{tomorrow.map(subjectName).join(' · ')}</p>
      </div>
    </div>
  );
}

function Picture({ subject }: { readonly subject: Subject }): VNode {
  if (subject === 'own' || subject === 'find' || subject === 'guess')
    return <Icon name={{ own: 'mine', find: 'why', guess: 'odds' }[subject]} />;
  return <PatternPicture pattern={subject} />;
}
