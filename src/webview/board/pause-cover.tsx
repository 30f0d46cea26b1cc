import type { VNode } from 'preact';
import { t } from '../../wording/translate';
import { Icon } from '../components/icon';

/** Lies over the board while the game is paused. It is there all the time, or a screen reader would not announce it. */
export function PauseCover({ isPaused, resume }: { readonly isPaused: boolean; readonly resume: () => void }): VNode {
  return (
    <div class="cover" role="status" onClick={resume}>
      {isPaused && (
        <>
          <Icon name="play" />
          <strong>{t('Paused')}</strong>
          <span class="while-focused">{t('Click or press Space')}</span>
          <span class="unless-focused">{t('Click to go on')}</span>
        </>
      )}
    </div>
  );
}
