import type { WaitResult } from '../../protocol/board';
import { t } from '../../wording/translate';
import { iconButton } from '../controls';
import { element, setAttribute, setText } from '../dom';

/** How the tasks and commands ended that the player was waiting for. They stay until they are dismissed. */
export class WaitNotice {
  private readonly text = element('span', { id: 'task', role: 'alert' });
  readonly node: HTMLElement;

  constructor(dismiss: () => void) {
    const wayBack = element('span', { class: 'while-focused' }, ' ', t('Esc returns to the code.'));
    const close = iconButton('close', t('Dismiss'), dismiss);
    this.node = element('div', { class: 'wait-notice' }, element('p', {}, this.text, wayBack), close);
  }

  show(results: readonly WaitResult[]): void {
    setText(this.text, results.map(sentenceFor).join('\n'));
    const codes = results.map(({ exitCode }) => exitCode);
    const outcome = codes.some(Boolean) ? 'failed' : codes.includes(undefined) ? 'ended' : 'passed';
    setAttribute(this.node, 'data-outcome', results.length > 0 ? outcome : undefined);
  }
}

function sentenceFor({ name, exitCode }: WaitResult): string {
  if (exitCode === undefined) return t('“{0}” has ended.', name);
  return exitCode === 0 ? t('“{0}” passed.', name) : t('“{0}” failed with exit code {1}.', name, exitCode);
}
