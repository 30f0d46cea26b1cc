/** The pieces that the viewer shows for more than one kind of content. */
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../wording/translate';
import { IconButton } from '../components/button';
import type { PageParts } from './content';

/** Its children are the toolbar's buttons. */
export function Heading(props: {
  readonly title: string;
  readonly byline?: string;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <>
      <div class="toolbar">
        <h1>{props.title}</h1>
        <div class="tools">{props.children}</div>
      </div>
      <p id="byline">{props.byline}</p>
    </>
  );
}

export function AnalyseButton({ page }: { readonly page: PageParts }): VNode {
  return (
    <IconButton icon="analyse" label={t('Analyse this position')} onClick={() => page.board.press('analyseBoard')} />
  );
}

export function CopyButton({ page }: { readonly page: PageParts }): VNode {
  return <IconButton icon="copy" label={t('Copy this board…')} onClick={() => page.send({ type: 'copyBoard' })} />;
}
