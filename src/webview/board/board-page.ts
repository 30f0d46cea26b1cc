import type { Click } from '../../engine/gestures';
import { cellsWhere } from '../../engine/grid';
import { EXPLODED, NO_CELL } from '../../engine/types';
import { NO_ADVICE, type Advice } from '../../protocol/advice';
import type { BoardOptions, FromBoard, GameState, Patch, Snapshot, ToBoard } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import type { PuzzleShown } from '../../protocol/practice';
import { describeGame, describeMove, describeNeighbours, describePuzzle, describeRow } from '../../wording/describe';
import { boardDescription, faceName } from '../../wording/game';
import { tellRemark } from '../../wording/remark';
import type { Scene, Told } from '../../wording/told';
import { t } from '../../wording/translate';
import { Connection } from '../connection';
import { element, setAttribute } from '../dom';
import type { Decoration } from '../grid/cells';
import type { GridView } from '../grid/grid-view';
import { listenToKeys } from '../keys';
import { layOutPage } from '../page-layout';
import { listenToBoardKeys } from './board-keys';
import { Footer } from './footer';
import { Header } from './header';
import { KeySheet } from './key-sheet';
import { Mouse } from './mouse';
import { PauseCover } from './pause-cover';
import { PracticeHeader } from './practice-header';
import { TodayPanel } from './today';
import { listenToTouch } from './touch';

/** A move that gets no answer for this long has found the extension host gone. */
const PATIENCE_MS = 4000;

/** The room that is kept under the board. It grows for the result card only where the board leaves none. */
const FOOTER_HEIGHTS = { ready: 96, playing: 96, won: 150, lost: 250 };

const PUZZLE_FOOTER_HEIGHT = 230;

/** The page of a live game or a puzzle, in the panel and the sidebar alike. It draws what it is told, and knows no rule. */
export class BoardPage {
  private readonly connection = new Connection<FromBoard, ToBoard>((message) => this.receive(message));
  private readonly header = new Header(
    (command) => this.run(command),
    () => this.setAsking(!this.isAsking),
    () => this.footer.announcer.refresh(),
  );
  private readonly practiceHeader = new PracticeHeader((command) => this.run(command));
  private readonly footer: Footer = new Footer(
    (command) => this.run(command),
    () => {
      this.connection.send({ type: 'dismissResults' });
      this.grid.focus();
    },
  );
  private readonly today = new TodayPanel((command) => this.run(command));
  private readonly grid: GridView = layOutPage(
    {
      header: element(
        'header',
        {},
        element('h1', { class: 'unseen' }, t('Minesweeper')),
        this.header.node,
        this.practiceHeader.node,
      ),
      footer: this.footer.node,
    },
    () => ({
      footerHeight: this.puzzle ? PUZZLE_FOOTER_HEIGHT : FOOTER_HEIGHTS[this.shown?.state.status ?? 'ready'],
      isGame: true,
      mayTurn: (this.options?.isSidebar ?? false) && !this.puzzle,
      // After a loss no click can go astray.
      mayShowPart: this.shown?.state.status === 'lost',
    }),
  );
  private readonly cover = new PauseCover(() => this.run('pause'));
  private readonly keySheet = new KeySheet(() => this.run('changeKeys'));
  private readonly mouse: Mouse;
  private shown: Pick<Snapshot, 'game' | 'revision' | 'board' | 'state'> | undefined;
  private options: BoardOptions | undefined;
  private puzzle: PuzzleShown | undefined;
  private advice = NO_ADVICE;
  private pages: Told[] = [];
  /** Whether the next click asks about its cell instead of opening it. */
  private isAsking = false;
  private isTurned = false;
  private watchdog: number | undefined;

  constructor() {
    const { grid } = this;
    this.mouse = new Mouse(grid, {
      click: (click) => this.play(click),
      point: (cell) => this.point(cell),
      canPlay: () => this.canPlay,
      chordsOnClick: () => this.options?.chordOnClick ?? false,
    });
    listenToTouch(grid, (click) => this.play(click));
    grid.cells.decorate = (cell) => this.decoration(cell);
    grid.node.append(this.cover.node);
    this.footer.map.node.prepend(grid.minimap.node);
    document.body.append(this.today.node, this.keySheet.node);
    grid.picked.listen((cell) => this.putCursor(cell));
    grid.laidOut.listen(() => this.noteTurning());
    listenToKeys(grid.cells.node, (message) => this.connection.send(message));
    listenToBoardKeys(grid, (message) => this.connection.send(message));
    this.connection.send({ type: 'ready' });
  }

  private get canPlay(): boolean {
    if (this.puzzle) return this.puzzle.state.phase === 'open';
    const state = this.shown?.state;
    return state !== undefined && !state.paused && (state.status === 'ready' || state.status === 'playing');
  }

  private get scene(): Scene {
    return {
      ...this.grid.cells.size,
      faces: this.grid.cells.faces,
      isTurned: this.isTurned,
      isFair: this.shown?.state.mode === 'fair',
    };
  }

  private get gameId(): string | undefined {
    return (this.puzzle ?? this.shown)?.game;
  }

  private receive(message: ToBoard): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    switch (message.type) {
      case 'snapshot':
        return this.showSnapshot(message);
      case 'patch':
        return this.showPatch(message);
      case 'puzzle':
        return this.showPuzzle(message);
      case 'options':
        this.options = message.options;
        return this.grid.setCoordinates(message.options.coordinates);
      case 'standing':
        if (message.game !== this.shown?.game) return;
        this.footer.setRecords(message);
        this.today.show(message.today);
        return this.showState();
      case 'advice':
        return this.showAdvice(message.advice);
      case 'odds':
        this.footer.explanation.odds = message.odds;
        return this.grid.cells.redraw();
      case 'describe':
        return this.footer.announcer.show(() => this.description(message.what));
      case 'note':
        return this.footer.announcer.show(() => message.text);
      case 'showCursor':
        return this.grid.showCursor();
      case 'keys':
        return this.keySheet.show();
      case 'waited':
        return this.footer.waitNotice.show(message.results);
      case 'zoom':
        return this.grid.zoom(message.zoom);
      case 'catchUp':
        return this.connection.send({ type: 'caughtUp' });
      case 'focus':
        // Never on its own: by now the player may be typing elsewhere.
        return void (document.hasFocus() && this.grid.focus());
    }
  }

  private showSnapshot({ game, revision, board, state, faces, cursor }: Snapshot): void {
    const isNewGame = game !== this.shown?.game;
    this.puzzle = undefined;
    document.body.classList.remove('practising');
    this.practiceHeader.hide();
    if (isNewGame) this.footer.setRecords(undefined);
    if (isNewGame || this.shown?.state.paused !== state.paused) this.footer.announcer.say('');
    if (!isNewGame || !this.shown) this.announce(state, undefined);
    else if (state.status === 'ready') this.footer.announcer.say(t('New board: {0}', boardDescription(board)));
    else this.footer.announcer.say(describeGame(board, state, cursor, state.ms));

    this.shown = { game, revision, board, state };
    this.header.runClock(state);
    if (isNewGame || state.paused) this.forgetAdvice();
    this.showState();
    this.grid.setBoard(board, faces, cursor);
    const fatal = state.status === 'lost' ? faces.indexOf(EXPLODED) : -1;
    if (isNewGame || fatal >= 0) this.grid.scrollTo(fatal >= 0 ? fatal : cursor, 'nearest');
    this.footer.announcer.refresh();
    this.mouse.showPressed();
  }

  private showPatch({ game, revision, changes, cursor, state }: Patch): void {
    const { shown, grid } = this;
    if (game !== shown?.game || revision !== shown.revision + 1) return this.connection.send({ type: 'ready' });
    this.announce(state, changes.length === 1 ? changes[0] & 15 : undefined);
    this.shown = { ...shown, revision, state };
    this.header.runClock(state);
    if (cursor !== undefined) grid.moveCursor(cursor);
    for (const change of changes) grid.setFace(change >> 4, change & 15);
    if (state.start !== shown.state.start) grid.cells.redraw();
    this.showState();
    this.footer.announcer.refresh();
    this.mouse.showPressed();
  }

  private showPuzzle(puzzle: PuzzleShown): void {
    const { grid, footer } = this;
    const { game, board, faces, cursor, state, advice } = puzzle;
    const before = this.puzzle?.game === game ? this.puzzle : undefined;
    const marked = before ? cellsWhere(faces, (face, cell) => face !== before.faces[cell]) : [];
    if (!before) this.forgetAdvice();
    [this.puzzle, this.shown] = [puzzle, undefined];
    document.body.classList.add('practising');
    this.cover.show(state.phase === 'paused');
    this.practiceHeader.show(state);
    // Until the host moves it, the cursor stays where the pointer has put it.
    grid.setBoard(
      board,
      faces,
      before?.cursor === cursor && !document.body.classList.contains('keyboard') ? grid.cells.cursor : cursor,
    );
    setAttribute(grid.node, 'data-status', state.phase === 'open' ? 'playing' : state.phase);
    if (!before) footer.announcer.say(game && t('New puzzle: {0}', boardDescription(board)));
    else if (marked.length > 0 && state.phase === 'open' && before.state.phase === 'open')
      footer.announcer.say(faceName(faces[marked[0]]));
    this.showAdvice(advice);
    this.mouse.showPressed();
  }

  /** Worded once, on arrival: a flag placed meanwhile must not rewrite what the player is reading. */
  private showAdvice(advice: Advice): void {
    const { cells } = this.grid;
    this.advice = advice;
    this.pages = advice.remark ? tellRemark(advice.remark, this.scene) : [];
    const told = this.pages.at(advice.page);
    if (this.footer.explanation.show(told, this.scene)) cells.redraw();
    if (this.puzzle) this.footer.showPuzzle(this.puzzle, this.pages);
    this.showState();
    // A loss keeps the mine that was hit in sight.
    const showsFatal = advice.remark?.kind === 'verdict' && advice.page === 0 && cells.faces.includes(EXPLODED);
    if (told?.focus !== undefined && !showsFatal) this.grid.scrollTo(told.focus, 'nearest');
    this.footer.explanation.scrollIntoSight();
  }

  private forgetAdvice(): void {
    this.pages = [];
    this.footer.explanation.odds = undefined;
    this.footer.explanation.show(undefined, this.scene);
    this.setAsking(false);
  }

  private setAsking(isAsking: boolean): void {
    this.isAsking = isAsking;
    this.header.showAsking(isAsking);
    this.grid.node.classList.toggle('asking', isAsking);
    if (isAsking) this.grid.focus();
  }

  private showState(): void {
    if (!this.shown) return;
    const { board, state } = this.shown;
    this.header.show(board, state, this.advice.showsOdds);
    this.footer.show(board, state, this.advice, this.pages);
    setAttribute(this.grid.node, 'data-status', state.paused ? 'paused' : state.status);
    this.cover.show(state.paused);
  }

  /** The footer tells of a game's end, and of the solver's moves, so that each move has one announcement. */
  private announce(state: GameState, face: number | undefined): void {
    const before = this.shown?.state;
    if (!before || state.moves === before.moves) return;
    const isTold = state.status === 'won' || state.status === 'lost' || this.advice.solving;
    this.footer.announcer.say(isTold ? '' : describeMove(before, state, face));
  }

  private description(what: 'neighbours' | 'row' | 'game'): string {
    const { cursor } = this.grid.cells;
    const { shown, puzzle } = this;
    if (shown && (what === 'game' || shown.state.paused))
      return describeGame(shown.board, shown.state, cursor, this.header.ms);
    if (puzzle && what === 'game') return describePuzzle(puzzle.board, puzzle.state.minesLeft, cursor);
    if (!this.gameId) return '';
    return what === 'row' ? describeRow(this.scene, cursor) : describeNeighbours(this.scene, cursor);
  }

  private decoration(cell: number): Decoration | undefined {
    return this.footer.explanation.decoration(
      cell,
      this.grid.cells.faces[cell],
      cell === this.shown?.state.start ? 'start' : undefined,
    );
  }

  private play({ kind, cell }: Click): void {
    const { gameId: game, isAsking } = this;
    if (!game || !(this.canPlay || isAsking)) return;
    if (cell !== NO_CELL) this.grid.cells.setCursor(cell);
    this.setAsking(false);
    this.connection.send({ type: isAsking ? 'whyCell' : kind === 'open' ? 'reveal' : kind, game, cell });
    if (!isAsking && !this.puzzle) this.watchdog ??= setTimeout(() => this.footer.showLostContact(), PATIENCE_MS);
  }

  private point(cell: number): void {
    if (this.options?.cursorFollowsPointer && document.hasFocus()) this.putCursor(cell);
  }

  private putCursor(cell: number): void {
    const game = this.gameId;
    if (!game || this.shown?.state.paused || cell === NO_CELL) return;
    this.grid.cells.setCursor(cell);
    this.grid.moved.fire();
    this.footer.announcer.refresh();
    this.connection.send({ type: 'point', game, cell });
  }

  /** The arrow keys, and words such as "left", follow the screen. */
  private noteTurning(): void {
    if (this.isTurned === this.grid.isTurned) return;
    this.isTurned = this.grid.isTurned;
    this.connection.send({ type: 'turned', isTurned: this.isTurned });
  }

  private run(name: GameCommand): void {
    // The keys go on working after a click on a button.
    this.grid.focus();
    const resumes = name === 'pause' && (this.shown?.state.paused || this.puzzle?.state.phase === 'paused');
    this.connection.send(resumes ? { type: 'resume' } : { type: 'command', name });
  }
}
