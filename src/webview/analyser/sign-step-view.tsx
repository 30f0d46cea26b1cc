import type { VNode } from 'preact';
import type { SignQuestion } from '../../protocol/signs';
import { faceName } from '../../wording/game';
import { keysOf } from '../../wording/keys';
import { t } from '../../wording/translate';
import { Button } from '../components/button';
import { Notice } from '../components/notice';
import { ExplainedBoard } from '../explained/explained-board';
import { FUNCTION_KEY } from '../page/keys';
import { FACES } from './faces';
import { signName, type SignStep } from './sign-step';

/** The analyser while it asks what the signs of a text mean. */
export function signStepView(step: SignStep, { asked }: SignQuestion): VNode {
  const isAnswered = !step.answers.includes(undefined);
  const header = (
    <>
      <div class="toolbar">
        <h1>{t('Analyser')}</h1>
      </div>
      <fieldset id="signs">
        <legend>{t('What do these signs mean? Check the board, then go on.')}</legend>
        {asked.map(({ sign }, at) => signChoice(step, sign, at))}
        <div class="actions">
          <Button label={t('Go on')} appearance="primary" disabled={!isAnswered} onClick={() => step.goOn()} />
          <Button label={t('Cancel')} onClick={() => step.cancel()} />
        </div>
      </fieldset>
    </>
  );
  return (
    <ExplainedBoard
      board={step.board}
      keys={() => keysOf('analyser')}
      header={header}
      card={<Notice problem={step.problem} />}
      aside={{ id: 'findings', label: t('Findings'), content: undefined }}
    />
  );
}

function signChoice(step: SignStep, sign: string, at: number): VNode {
  const answer = step.answers[at];
  const keepKey = (event: KeyboardEvent): void => {
    // A key that leaves the page reaches the keybindings, where an arrow would move the cursor.
    if (event.ctrlKey || event.metaKey || FUNCTION_KEY.test(event.key)) return;
    event.stopPropagation();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    step.goOn();
  };
  return (
    <label key={sign}>
      <bdi>{signName(sign)}</bdi>
      <select
        value={answer ?? ''}
        aria-invalid={answer === undefined}
        onChange={({ currentTarget }) => step.answer(at, Number(currentTarget.value))}
        onKeyDown={keepKey}
      >
        <option value="" disabled hidden>
          {t('Choose…')}
        </option>
        {FACES.map((face) => (
          <option key={face} value={face}>
            {faceName(face)}
          </option>
        ))}
      </select>
    </label>
  );
}
