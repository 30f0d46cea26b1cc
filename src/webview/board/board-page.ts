import type { Click } from '../../engine/gestures';
import { cellsWhere } from '../../engine/grid';
import { EXPLODED, NO_CELL } from '../../engine/types';
import { NO_ADVICE } from '../../protocol/advice';
import type {
  BoardOptions,
  FromBoard,
  GameState,
  Patch,
  Standings,
  Snapshot,
  ToBoard,
  WaitResult,
} from '../../protocol/board';
import { GAME_COMMANDS, type CommandName } from '../../protocol/commands';
import type { CourseShown } from '../../protocol/course';
import { SPRINT_MS, type PuzzlePatch, type PuzzleShown } from '../../protocol/practice';
import { describeGame, describeMove, describePuzzle } from '../../wording/describe';
import { boardDescription, faceName } from '../../wording/game';
import { describeRace } from '../../wording/race';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { moveOnMap } from '../course/map-cursor';
import { setAttribute } from '../dom';
import { BoardController } from '../explained/board-controller';
import { Connection } from '../page/connection';
import { redraw } from '../page/start';
import { Mouse } from './mouse';
import { PageClock } from './page-clock';
import { reportSight } from './report-sight';
import { listenToTouch } from './touch';

/** A move that gets no answer for this long has found the extension host gone. */
const PATIENCE_MS = 4000;
/** The room that is kept under the board, for a result's card or a proof. */
const FOOTER_HEIGHT = 230;

export type ShownGame = Pick<Snapshot, 'game' | 'revision' | 'board' | 'state'>;

/** The state of a live game's or a puzzle's page, in the panel and the sidebar alike. It knows no rule. */
export class BoardPage {
  private readonly connection = new Connection<FromBoard, ToBoard>((message) => this.receive(message));
  readonly board: BoardController = new BoardController({
    run: (name) => this.run(name),
    report: (message) => this.connection.send(message),
    needs: () => ({
      footerHeight: FOOTER_HEIGHT,
      isGame: true,
      mayLieSideways: !!this.options?.isSidebar && (!this.puzzle || this.puzzle.state.kind === 'find'),
    }),
    describe: () => this.description,
    isHidden: () => this.isPaused,
    isFair: () => this.shown?.state.mode === 'fair',
    markOf: (cell) => (cell === this.shown?.state.start ? 'start' : undefined),
  });
  readonly clock = new PageClock();
  shown: ShownGame | undefined;
  puzzle: PuzzleShown | undefined;
  /** The map or a summary, which takes the whole page. */
  course: CourseShown | undefined;
  /** They come a moment after a new game, and until then are those of the game before. */
  standings: Standings | undefined;
  waitResults: readonly WaitResult[] = [];
  /** Whether the next click asks about its cell instead of opening it. */
  isAsking = false;
  hasLostContact = false;
  private options: BoardOptions | undefined;
  private readonly mouse: Mouse;
  private watchdog: number | undefined;

  constructor() {
    const { grid } = this.board;
    this.mouse = new Mouse(grid, {
      click: (click) => this.play(click),
      point: (cell) => void (this.options?.cursorFollowsPointer && document.hasFocus() && this.putCursor(cell)),
      canPlay: () => this.canPlay,
      chordsOnClick: () => this.options?.chordOnClick ?? false,
    });
    listenToTouch(grid, (click) => this.play(click));
    grid.picked.listen((cell) => this.putCursor(cell));
    reportSight(grid, (message) => this.connection.send(message));
    this.connection.send({ type: 'ready' });
  }

  get isPaused(): boolean {
    return this.shown?.state.paused ?? this.puzzle?.state.phase === 'paused';
  }

  setAsking(isAsking: boolean): void {
    if (isAsking === this.isAsking) return;
    this.isAsking = isAsking;
    this.board.grid.node.classList.toggle('asking', isAsking);
    if (isAsking) this.board.grid.focus();
    redraw();
  }

  send(message: FromBoard): void {
    this.connection.send(message);
  }

  dismissResults(): void {
    this.connection.send({ type: 'dismissResults' });
    this.board.grid.focus();
  }

  private get canPlay(): boolean {
    if (this.puzzle) return this.puzzle.state.phase === 'open';
    const state = this.shown?.state;
    return state !== undefined && !state.paused && (state.status === 'ready' || state.status === 'playing');
  }

  private get gameId(): string | undefined {
    return (this.puzzle ?? this.shown)?.game;
  }

  private get description(): string {
    const { shown, puzzle } = this;
    const { cursor } = this.board.grid.cells;
    const { ms } = this.clock;
    if (shown)
      return joinSentences([
        describeGame(shown.board, shown.state, cursor, ms),
        describeRace(shown.board, shown.state, ms),
      ]);
    return puzzle ? describePuzzle(puzzle.board, puzzle.state, cursor) : '';
  }

  private receive(message: ToBoard): void {
    const { board } = this;
    clearTimeout(this.watchdog);
    [this.watchdog, this.hasLostContact] = [undefined, false];
    if (message.type === 'snapshot' || message.type === 'puzzle') this.course = undefined;
    switch (message.type) {
      case 'course':
        [this.course, this.shown, this.puzzle] = [message, undefined, undefined];
        this.clock.set(0, false);
        return redraw();
      case 'snapshot':
        return this.showSnapshot(message);
      case 'patch':
        return this.showPatch(message);
      case 'puzzle':
        return this.showPuzzle(message);
      case 'puzzlePatch':
        return this.showPuzzlePatch(message);
      case 'options':
        this.options = message.options;
        this.showNumberStates();
        return board.grid.setCoordinates(message.options.coordinates);
      case 'standing':
        if (message.game === this.shown?.game) this.standings = message;
        return redraw();
      case 'waited':
        this.waitResults = message.results;
        return redraw();
      case 'advice':
        return board.showAdvice(message.advice);
      case 'odds':
        return board.showOdds(message.odds);
      case 'command':
        return this.course ? moveOnMap(message.name) : void board.run(message.name);
      case 'note':
        return board.announcer.show(() => message.text);
      case 'showCursor':
        return board.grid.showCursor();
      case 'focus':
        // Never on its own: by now the player may be typing elsewhere.
        return void (document.hasFocus() && board.grid.focus());
    }
  }

  private showSnapshot({ game, revision, board, state, faces, cursor }: Snapshot): void {
    const { grid, announcer } = this.board;
    const isNewGame = game !== this.shown?.game;
    if (isNewGame || this.shown?.state.paused !== state.paused) announcer.say('');
    if (!isNewGame || !this.shown) this.announceMove(state, []);
    else if (state.status === 'ready') announcer.say(t('New board: {0}', boardDescription(board)));
    else announcer.say(describeGame(board, state, cursor, state.ms));

    if (isNewGame || state.paused) this.forgetAdvice();
    this.showGame({ game, revision, board, state });
    // The board's room depends on the header, which therefore comes first.
    redraw();
    grid.setBoard(board, faces, cursor);
    const fatal = state.status === 'lost' ? faces.indexOf(EXPLODED) : -1;
    if (isNewGame || fatal >= 0) grid.scrollTo(fatal >= 0 ? fatal : cursor, 'nearest');
    this.finishUpdate();
  }

  private showPatch({ game, revision, changes, cursor, state }: Patch): void {
    const { shown } = this;
    const { grid } = this.board;
    if (game !== shown?.game || revision !== shown.revision + 1) return this.connection.send({ type: 'ready' });
    this.announceMove(state, changes);
    this.showGame({ ...shown, revision, state });
    if (cursor !== undefined) grid.moveCursor(cursor);
    for (const change of changes) grid.setFace(change >> 4, change & 15);
    if (state.start !== shown.state.start) grid.cells.redraw();
    this.finishUpdate();
  }

  private showGame(shown: ShownGame): void {
    const { ms, status, paused } = shown.state;
    [this.shown, this.puzzle] = [shown, undefined];
    this.showNumberStates();
    this.clock.set(ms, status === 'playing' && !paused);
    setAttribute(this.board.grid.node, 'data-status', paused ? 'paused' : status);
  }

  private showPuzzlePatch({ changes, ...puzzle }: PuzzlePatch): void {
    const { grid } = this.board;
    if (puzzle.game !== this.puzzle?.game) return this.connection.send({ type: 'ready' });
    for (const change of changes) grid.setFace(change >> 4, change & 15);
    const changed = changes.map((change) => change >> 4);
    this.showPuzzle({ ...puzzle, type: 'puzzle', faces: grid.cells.faces }, changed);
  }

  private showPuzzle(puzzle: PuzzleShown, changed?: number[]): void {
    const { grid, announcer } = this.board;
    const { game, board, faces, cursor, state, advice } = puzzle;
    const before = this.puzzle?.game === game ? this.puzzle : undefined;
    const marked = changed ?? (before ? cellsWhere(faces, (face, cell) => face !== before.faces[cell]) : []);
    if (!before) this.forgetAdvice();
    [this.puzzle, this.shown] = [puzzle, undefined];
    this.showNumberStates();
    this.clock.set(SPRINT_MS - (state.sprint?.msLeft ?? 0), state.sprint?.isRunning ?? false);
    if (!before) announcer.say(game && t('New puzzle: {0}', boardDescription(board)));
    else if (marked.length > 0 && state.phase === 'open' && before.state.phase === 'open')
      announcer.say(marked.length > 1 ? t('opened {0} cells', marked.length) : faceName(faces[marked[0]]));
    redraw();
    // Until the host moves it, the cursor stays where the pointer has put it.
    const followsPointer = before?.cursor === cursor && !document.body.classList.contains('keyboard');
    grid.setBoard(board, faces, followsPointer ? grid.cells.cursor : cursor, state.lit);
    if (!before) grid.showLit();
    else if (cursor !== before.cursor && document.body.classList.contains('keyboard')) grid.moveCursor(cursor);
    setAttribute(grid.node, 'data-status', state.phase === 'open' ? 'playing' : state.phase);
    this.board.showAdvice(advice, state.miss?.cell);
    this.finishUpdate();
  }

  /** Not in a puzzle, where it would show which numbers matter, nor after a win, when every number is done. */
  private showNumberStates(): void {
    const { shown, options } = this;
    this.board.grid.cells.showNumberStates(!!options?.dimNumbers && !!shown && shown.state.status !== 'won');
  }

  private finishUpdate(): void {
    redraw();
    this.mouse.showPressed();
  }

  private forgetAdvice(): void {
    this.board.showOdds(undefined);
    this.board.showAdvice(NO_ADVICE);
    this.setAsking(false);
  }

  /** The footer tells of a game's end, and of the solver's moves, so that each move has one announcement. */
  private announceMove(state: GameState, changes: readonly number[]): void {
    const before = this.shown?.state;
    if (!before || state.moves === before.moves) return;
    const isTold = state.status === 'won' || state.status === 'lost' || this.board.advice.solving;
    const faces = changes.map((change) => change & 15);
    this.board.announcer.say(isTold ? '' : describeMove(before, state, faces));
  }

  private play({ kind, cell }: Click): void {
    const { gameId: game, isAsking } = this;
    if (!game || !(this.canPlay || isAsking)) return;
    this.connection.send({ type: isAsking ? 'whyCell' : kind === 'open' ? 'reveal' : kind, game, cell });
    if (cell !== NO_CELL) this.board.grid.cells.setCursor(cell);
    this.setAsking(false);
    if (!isAsking && !this.puzzle) this.watchdog ??= setTimeout(() => this.loseContact(), PATIENCE_MS);
  }

  private loseContact(): void {
    this.hasLostContact = true;
    redraw();
  }

  private putCursor(cell: number): void {
    const { grid, announcer } = this.board;
    const game = this.gameId;
    if (!game || this.isPaused || cell === NO_CELL) return;
    grid.cells.setCursor(cell);
    grid.moved.fire();
    if (announcer.describe) redraw();
    this.connection.send({ type: 'point', game, cell });
  }

  private run(command: CommandName): void {
    const name = GAME_COMMANDS.find((each) => each === command);
    if (name) this.connection.send(name === 'pause' && this.isPaused ? { type: 'resume' } : { type: 'command', name });
  }
}
