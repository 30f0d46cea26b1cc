import type { VNode } from 'preact';
import { keysOf } from '../../wording/keys';
import { t } from '../../wording/translate';
import { Actions } from '../components/actions';
import { Button, IconButton } from '../components/button';
import { Notice } from '../components/notice';
import { AdviceTools, ExplainedBoard } from '../explained/explained-board';
import { howToPaste, type AnalyserPage } from './analyser-page';
import { EditingTools } from './editing-tools';
import { FindingsPanel } from './findings-panel';
import { PictureDialog } from './reading/picture-dialog';
import { signStepView } from './sign-step-view';

/** The page on which a position is edited, with its odds, its proofs and its best guesses. */
export function analyserView(page: AnalyserPage): VNode {
  if (page.signs.question) return signStepView(page.signs, page.signs.question);
  const { board, problem } = page;
  return (
    <ExplainedBoard
      board={board}
      keys={() => keysOf('analyser')}
      header={
        <>
          <Toolbar page={page} />
          <EditingTools page={page} />
        </>
      }
      card={
        <>
          <Notice problem={problem} />
          {page.isSetAside && (
            <Actions actions={[['resume', t('Go on with the last position')]]} run={() => page.showPosition()} />
          )}
        </>
      }
      actions={page.lacksAnalysis ? [['tryAgain', t('Count the odds')]] : []}
      aside={{
        id: 'findings',
        label: t('Findings'),
        content: <FindingsPanel page={page} />,
      }}
    >
      {page.restsOnFlags && (
        <p id="rests-on-flags" role="status">
          {t('This answer rests on flags that are not proved.')}
        </p>
      )}
      {page.editor.isBlank && !board.told && (
        <>
          <p id="begin">{howToPaste()}</p>
          <p id="tip">
            {t('Or type its cells: 0 to 8, F for a flag, a dot for a covered cell. Press ? for the other keys.')}
          </p>
        </>
      )}
      {page.picture.stage !== 'closed' && <PictureDialog check={page.picture} />}
    </ExplainedBoard>
  );
}

function Toolbar({ page }: { readonly page: AnalyserPage }): VNode {
  const { board, editor, findings } = page;
  const canPlay = findings?.kind === 'possible' && !page.shown.lacksTotal && findings.odds.some((odds) => odds < 1000);
  return (
    <div class="toolbar">
      <h1>{t('Analyser')}</h1>
      <div class="tools">
        <AdviceTools board={board} disabled={!page.isOpen} />
        <IconButton icon="undo" label={t('Undo')} disabled={!editor.canUndo} onClick={() => board.press('undo')} />
        <IconButton icon="redo" label={t('Redo')} disabled={!editor.canRedo} onClick={() => board.press('redo')} />
        <IconButton icon="paste" label={t('Paste a position')} onClick={() => void page.pasting.askClipboard()} />
        <IconButton icon="picture" label={t('Open a picture…')} onClick={() => page.take('choosePicture')} />
        <IconButton
          icon="mine"
          label={t('Take the position from the board. In a game in play, that is help.')}
          onClick={() => page.take('takeBoard')}
        />
        <IconButton icon="clear" label={t('Cover all cells')} onClick={() => editor.clear()} />
        <IconButton icon="copy" label={t('Copy as text')} onClick={() => page.sendPosition('copy')} />
        <IconButton icon="save" label={t('Save as…')} onClick={() => page.sendPosition('save')} />
        <Button label={t('Play on from here')} disabled={!canPlay} onClick={() => page.sendPosition('play')} />
      </div>
    </div>
  );
}
