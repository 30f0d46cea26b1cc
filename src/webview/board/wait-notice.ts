import type { WaitResult } from '../../protocol/board';
import { t } from '../../wording/translate';
import { iconButton } from '../controls';
import { element, setAttribute, setText } from '../dom';

/** How the task or the command ended that the player was waiting for. It stays until it is dismissed. */
export class WaitNotice {
  private readonly text = element('span', { id: 'task', role: 'alert' });
  readonly node: HTMLElement;

  constructor(dismissed: () => void) {
    const close = iconButton('close', t('Dismiss'), () => {
      this.show(undefined);
      dismissed();
    });
    const wayBack = element('span', { class: 'while-focused' }, ' ', t('Esc returns to the code.'));
    this.node = element('div', { class: 'wait-notice' }, element('p', {}, this.text, wayBack), close);
  }

  show(result: WaitResult | undefined): void {
    setText(this.text, result ? sentenceFor(result) : '');
    const outcome = result?.exitCode === undefined ? 'ended' : result.exitCode === 0 ? 'passed' : 'failed';
    setAttribute(this.node, 'data-outcome', result && outcome);
  }
}

function sentenceFor({ name, exitCode }: WaitResult): string {
  if (exitCode === undefined) return t('“{0}” has ended.', name);
  return exitCode === 0 ? t('“{0}” passed.', name) : t('“{0}” failed with exit code {1}.', name, exitCode);
}
