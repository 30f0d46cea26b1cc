import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { KeySection } from '../../wording/keys';
import { t } from '../../wording/translate';
import { Actions, type Action } from '../components/actions';
import { IconButton } from '../components/button';
import { Embedded } from '../components/embedded';
import { adviceButtons } from './advice-buttons';
import { Announcement } from './announcer';
import type { BoardController } from './board-controller';
import { Explanation } from './explanation';
import { KeySheet } from './key-sheet';
import { MapPanel } from './map-panel';

export interface ExplainedBoardProps {
  readonly board: BoardController;
  readonly header: ComponentChildren;
  /** What lies over the grid. */
  readonly cover?: ComponentChildren;
  /** What stands above the solver's buttons and words, such as a result. */
  readonly card?: ComponentChildren;
  /** Whether the card shows the solver's buttons and words itself, as a `CardAdvice`. */
  readonly cardHasAdvice?: boolean;
  /** The page's own buttons, which follow the solver's. */
  readonly actions?: readonly Action[];
  /** What stands under the solver's words. */
  readonly children?: ComponentChildren;
  /** A column beside the board, or under it in a narrow window. */
  readonly aside?: { readonly id?: string; readonly label: string; readonly content: ComponentChildren };
  /** A line beside the minimap. */
  readonly mapNote?: string;
  readonly keys: () => KeySection[];
}

/** A board with what the solver says of it. The game, a puzzle, the review, a position's file and the analyser use it. */
export function ExplainedBoard(props: ExplainedBoardProps): VNode {
  const { board, actions = [], aside } = props;
  const { grid, advice } = board;
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The toolbar wraps onto a second line beside a narrow board.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => grid.layOut()));
    if (header.current) observer.observe(header.current);
    // The page may have had the focus before its grid was in the document.
    if (document.hasFocus() && document.activeElement === document.body) grid.focus();
    return () => observer.disconnect();
  }, [grid]);
  useLayoutEffect(() => grid.layOut(), [grid, aside === undefined]);
  return (
    <>
      <main class="page">
        <header ref={header}>{props.header}</header>
        <div class="board-area">
          <Embedded node={grid.node} />
          {props.cover}
        </div>
        <footer>
          <MapPanel board={board} note={props.mapNote} />
          {props.card}
          {/* The buttons come before the words, so that they stay put as the words change. */}
          {!props.cardHasAdvice && (
            <>
              <Actions
                id="advice-buttons"
                actions={[...adviceButtons(advice, board.pages), ...actions]}
                run={board.press}
              />
              <Explanation told={board.told} spoken={board.spoken} />
            </>
          )}
          {advice.remark?.kind === 'busy' && <Progress share={advice.remark.progress} />}
          <Announcement announcer={board.announcer} />
          {props.children}
        </footer>
      </main>
      {aside && (
        <aside id={aside.id} class="beside-board" aria-label={aside.label}>
          {aside.content}
        </aside>
      )}
      <KeySheet board={board} keys={props.keys} />
    </>
  );
}

/** The solver's words for a card that has little room: their first line comes before the buttons that turn the pages. */
export function CardAdvice({ board }: { readonly board: BoardController }): VNode {
  const { advice, pages, told, spoken } = board;
  const buttons = <Actions id="advice-buttons" actions={adviceButtons(advice, pages)} run={board.press} />;
  return <Explanation told={told} spoken={spoken} under={{ buttons, pages }} />;
}

/** The toolbar's buttons for a hint and for the odds. Its children stand between the two. */
export function AdviceTools(props: {
  readonly board: BoardController;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
}): VNode {
  const { board, disabled, children } = props;
  const { showsOdds } = board.advice;
  return (
    <>
      <IconButton icon="hint" label={t('Hint')} disabled={disabled} onClick={() => board.press('hint')} />
      {children}
      <IconButton
        icon="odds"
        label={showsOdds ? t('Hide the odds') : t('Show the odds')}
        isOn={showsOdds}
        disabled={disabled}
        onClick={() => board.press('toggleOdds')}
      />
    </>
  );
}

function Progress({ share }: { readonly share: number | undefined }): VNode {
  return share === undefined ? (
    <progress aria-labelledby="remark" />
  ) : (
    <progress aria-labelledby="remark" value={share} />
  );
}
