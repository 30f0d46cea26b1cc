import { COVERED, NO_CELL } from '../../engine/types';
import type { ProblemData } from '../../engine/problem';
import type { CommandName } from '../../protocol/commands';
import type { FromExplained, ToExplained } from '../../protocol/explained';
import { REMEMBER_MS } from '../../protocol/page-report';
import type { Addition, FromViewer, ToViewer } from '../../protocol/viewer';
import { Moments, Notes } from '../../review/moments';
import { boardDescription, placeName } from '../../wording/game';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { BoardController } from '../explained/board-controller';
import { OwnPosition } from '../explained/own-position';
import { Connection, recall, remember } from '../page/connection';
import { redraw } from '../page/start';
import { Bookmark, visibleOf, type Content, type PageParts } from './content';
import { LayoutContent } from './layout-content';
import { ListParts } from './list-parts';
import { PositionContent } from './position-content';
import { Review } from './review/review';

type Sent = FromViewer | FromExplained;
type Received = ToViewer | ToExplained;

/** The room that is kept under the board, for the timeline and a proof. */
const FOOTER_HEIGHT = 310;
const REMEMBER_WHILE_PLAYING_MS = 1000;

/** The state of the page of a replay, a layout or a position, whether from a file or from the player's own games. */
export class ViewerPage implements PageParts {
  private readonly connection = new Connection<Sent, Received>((message) => this.receive(message));
  readonly board: BoardController = new BoardController({
    run: (name) => this.run(name),
    report: (message) => this.connection.send(message),
    needs: () => ({ footerHeight: FOOTER_HEIGHT, isGame: false, mayLieSideways: false }),
    describe: () => this.description,
    isFair: () => this.content?.isFair ?? false,
    markOf: (cell) => this.content?.markOf?.(cell),
    overlayOf: (cell) => this.content?.overlayOf?.(cell),
  });
  readonly own: OwnPosition = new OwnPosition(
    this.board,
    {
      position: () => (this.content?.isOpen ? visibleOf(this.content.board, this.board.scene.faces) : undefined),
      isOpen: () => this.content?.isOpen ?? false,
      isFair: () => this.content?.isFair ?? false,
      hasSafeStart: () => this.content?.hasSafeStart ?? false,
    },
    (message) => this.send(message),
  );
  /** Missing while the page loads, and after a problem that leaves nothing to show. */
  content: Content | undefined;
  problem: ProblemData | undefined;
  /** Whether the file can be edited as text. */
  isText = false;
  addition: Addition = 'none';
  private readonly lists = new ListParts();
  private bookmarkTimer: number | undefined;
  private bookmarkedAt = -Infinity;

  constructor() {
    const { grid } = this.board;
    grid.cells.node.setAttribute('aria-readonly', 'true');
    grid.cells.node.addEventListener('click', (event) => this.choose(grid.cellAt(event)));
    grid.moved.listen(() => this.storeBookmarkSoon());
    this.send({ type: 'ready' });
  }

  private get review(): Review | undefined {
    return this.content instanceof Review ? this.content : undefined;
  }

  private get description(): string {
    const { content } = this;
    if (!content) return '';
    return joinSentences([
      t('{0}: {1}.', content.title, boardDescription(content.board)),
      this.review?.headline ?? '',
      t('The cursor is at {0}.', placeName(content.board, this.board.grid.cells.cursor)),
    ]);
  }

  send(message: Sent): void {
    this.connection.send(message);
  }

  /** To be called when the player may have gone elsewhere. A single step is stored at once, and a run of them now and then. */
  storeBookmarkSoon(): void {
    const ms = this.review?.clock.isRunning ? REMEMBER_WHILE_PLAYING_MS : REMEMBER_MS;
    this.bookmarkTimer ??= setTimeout(
      () => this.storeBookmark(),
      Math.max(0, this.bookmarkedAt + ms - performance.now()),
    );
  }

  private storeBookmark(): void {
    const { content, board, own } = this;
    clearTimeout(this.bookmarkTimer);
    this.bookmarkTimer = undefined;
    if (!content) return;
    const bookmark: Bookmark = {
      version: 1,
      subject: content.subject,
      cursor: board.grid.cells.cursor,
      showsOdds: own.adviser.showsOdds,
      replay: this.review?.bookmark,
    };
    if (JSON.stringify(bookmark) === JSON.stringify(recall('bookmark', Bookmark))) return;
    this.bookmarkedAt = performance.now();
    remember('bookmark', bookmark);
  }

  run(name: CommandName): void {
    if (!this.content) return;
    if (!this.content.run(name)) this.own.run(name);
    redraw();
  }

  /** A click moves the cursor, and asks about a cell that is covered. */
  private choose(cell: number): void {
    if (cell === NO_CELL) return;
    this.own.setCursor(cell);
    if (this.board.scene.faces[cell] >= COVERED) this.run('whyCell');
  }

  private receive(message: Received): void {
    if (message.type === 'part') return this.lists.add(message);
    this.apply(message);
    redraw();
  }

  private apply(message: Exclude<Received, { type: 'part' }>): void {
    const { lists, review } = this;
    switch (message.type) {
      case 'replay':
        for (const key of ['game', 'replay'] as const) remember(key, message.toRemember[key]);
        return this.show(
          new Review(this, {
            head: message.head,
            moments: new Moments(new Int32Array(lists.take('moments'))),
            changes: new Int32Array(lists.take('changes')),
            pointer: new Float32Array(lists.take('pointer')),
            progress: 0,
          }),
        );
      case 'position':
        return this.show(new PositionContent(this, message));
      case 'layout':
        return this.show(new LayoutContent(this, message));
      case 'judging':
        if (review) review.game.progress = message.progress;
        return;
      case 'best':
        if (review) review.game.best = message.curve;
        return;
      case 'summary':
        return review?.takeSummary(message.summary, new Notes(new Int32Array(lists.take('notes'))));
      case 'fewest':
        return review?.takeSolution(message.solution);
      case 'problem':
        if (message.isFatal) this.show(undefined);
        this.problem = message.problem;
        return;
      case 'addition':
        this.addition = message.addition;
        if (this.addition === 'added') this.board.announcer.say(t('Added to my games'));
        return;
      case 'options':
        this.isText = message.isText;
        return;
      case 'command':
        return this.run(message.name);
      default:
        return this.own.receive(message);
    }
  }

  private show(content: Content | undefined): void {
    this.storeBookmark();
    this.content?.dispose?.();
    this.own.adviser.dispose();
    this.board.announcer.say('');
    [this.content, this.problem] = [content, undefined];
    // The board's room depends on the header, which therefore comes first.
    redraw();
    const bookmark = recall('bookmark', Bookmark);
    content?.start(bookmark?.subject === content.subject ? bookmark : undefined);
  }
}
