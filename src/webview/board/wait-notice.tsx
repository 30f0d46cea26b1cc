import type { VNode } from 'preact';
import type { WaitResult } from '../../protocol/board';
import { t } from '../../wording/translate';
import { IconButton } from '../components/button';

/** How the tasks and commands ended that the player was waiting for. They stay until they are dismissed. */
export function WaitNotice(props: { readonly results: readonly WaitResult[]; readonly dismiss: () => void }): VNode {
  const { results, dismiss } = props;
  const codes = results.map(({ exitCode }) => exitCode);
  const outcome = codes.some(Boolean) ? 'failed' : codes.includes(undefined) ? 'ended' : 'passed';
  const hasAny = results.length > 0;
  return (
    <div class="wait-notice" data-outcome={hasAny ? outcome : undefined}>
      <p>
        <span id="task" role="alert">
          {results.map(sentenceFor).join('\n')}
        </span>
        {hasAny && <span class="while-focused"> {t('Esc returns to the code.')}</span>}
      </p>
      {hasAny && <IconButton icon="close" label={t('Dismiss')} onClick={dismiss} />}
    </div>
  );
}

function sentenceFor({ name, exitCode }: WaitResult): string {
  if (exitCode === undefined) return t('“{0}” has ended.', name);
  return exitCode === 0 ? t('“{0}” passed.', name) : t('“{0}” failed with exit code {1}.', name, exitCode);
}
