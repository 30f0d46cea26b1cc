import { cellCount, centreOf } from '../../../engine/grid';
import { COVERED, NO_CELL, type Board, type Position } from '../../../engine/types';
import type { CommandName } from '../../../protocol/commands';
import type { Solution } from '../../../protocol/viewer';
import type { ChordSpot, GameSummary, Note, Notes } from '../../../review/moments';
import { gameName } from '../../../wording/game';
import { momentName, outcomeName } from '../../../wording/review';
import { joinSentences, type Mark, type Scene } from '../../../wording/told';
import { t } from '../../../wording/translate';
import type { Decoration } from '../../grid/cells';
import { redraw } from '../../page/start';
import { visibleOf, type Bookmark, type Content, type PageParts } from '../content';
import { heatMapOf } from './heat-map';
import { MoveExplainer } from './move-explainer';
import { PointerDot } from './pointer-dot';
import { ReplayClock } from './replay-clock';
import { ReplayPosition } from './replay-position';
import { eventsBefore, mistakesOf, noteAt, solutionGame, type ReviewedGame } from './reviewed-game';
import { moveToExplain, type ShownMove } from './shown-move';

/** The commands that need a position at rest, in a game that goes on. */
const QUESTIONS: readonly CommandName[] = ['hint', 'whyCell', 'toggleOdds', 'analyseBoard'];

/** Plays, steps and scrubs a game. At rest it shows the position before a move, and what that move was worth. */
export class Review implements Content {
  readonly board: Board;
  readonly subject: string;
  readonly title: string;
  readonly isFair: boolean;
  readonly clock = new ReplayClock();
  heatMap: ((cell: number) => Decoration | undefined) | undefined;
  private mistakes: readonly number[] = [];
  private position: ReplayPosition;
  private readonly explainer: MoveExplainer;
  private readonly pointer: PointerDot;
  /** A bookmark in the solution, which has yet to be found again. Going anywhere else drops it. */
  private awaited: Bookmark | undefined;
  /** The missed chord that the player has chosen in the summary. */
  private chosenSpot: ChordSpot | undefined;

  constructor(
    private readonly page: PageParts,
    readonly game: ReviewedGame,
  ) {
    const { head, moments } = game;
    this.board = head.board;
    this.subject = `replay ${head.id} ${moments.length}`;
    this.title = gameName(head.board, head);
    this.isFair = head.mode === 'fair';
    this.position = this.positionIn(game);
    this.explainer = new MoveExplainer(page.own);
    this.pointer = new PointerDot(page.board.grid);
  }

  /** What is on the board: the game, or its solution with the fewest clicks. */
  get shown(): ReviewedGame {
    return this.position.game;
  }

  get isSolution(): boolean {
    return this.shown !== this.game;
  }

  get place(): number {
    return this.position.place;
  }

  get isOpen(): boolean {
    return !this.clock.isRunning && !this.hasEnded;
  }

  get hasSafeStart(): boolean {
    return this.note?.judgement === 'start' && this.game.head.start === undefined;
  }

  /** The judgement of the move on show. */
  get note(): Note | undefined {
    return this.clock.isRunning ? undefined : noteAt(this.shown, this.place);
  }

  get showsHeatMap(): boolean {
    return this.heatMap !== undefined && !this.isSolution && !this.clock.isRunning && this.position.isAtEnd;
  }

  get canPractise(): boolean {
    const judgement = this.note?.judgement;
    return judgement === 'deduced' || judgement === 'needless' || judgement === 'known-mine' || judgement === 'poor';
  }

  get nextMistake(): number | undefined {
    return this.isSolution ? undefined : this.mistakes.find((each) => each > this.place);
  }

  get previousMistake(): number | undefined {
    return this.isSolution ? undefined : this.mistakes.findLast((each) => each < this.place);
  }

  get bookmark(): Bookmark['replay'] {
    const { ms, speed } = this.clock;
    const place = this.position.isAtEnd ? undefined : this.place;
    return this.awaited?.replay ?? { place, ms, speed, isSolution: this.isSolution };
  }

  /** The move to come, or how the game ended. */
  get headline(): string {
    return this.headlineFor(this.page.board.scene);
  }

  headlineFor(scene: Scene): string {
    const { head, moments } = this.shown;
    const { place } = this;
    const moment = moments.at(place);
    const { won, ms } = head.measures;
    const first = outcomeName({ status: won ? 'won' : 'lost', gaveUp: head.firstGaveUp, ms });
    const counts = t('The result that counts: {0}', first);
    if (!moment) {
      const last = this.isSolution ? t('Won in {0} clicks.', moments.length) : outcomeName(head);
      return head.countedMoments ? joinSentences([t('After an undo: {0}', last), counts]) : last;
    }
    const move = t('Move {0} of {1}: {2}.', place + 1, moments.length, momentName(moment, scene));
    return place === head.countedMoments ? joinSentences([counts, move]) : move;
  }

  private get visible(): Position {
    return visibleOf(this.board, this.page.board.scene.faces);
  }

  private get hasEnded(): boolean {
    const { status } = this.shown.head;
    return this.position.isAtEnd && (status === 'won' || status === 'lost');
  }

  start(bookmark: Bookmark | undefined): void {
    this.clock.setSpeed(bookmark?.replay?.speed ?? 1);
    this.putOnBoard(this.game);
    this.page.own.adviser.showsOdds = bookmark?.showsOdds ?? false;
    const isInSolution = bookmark?.replay?.isSolution;
    this.resume(isInSolution ? undefined : bookmark);
    if (isInSolution) this.awaited = bookmark;
  }

  dispose(): void {
    this.clock.stop();
    this.explainer.stopWaiting();
    this.pointer.dispose();
    this.page.board.grid.node.classList.remove('heat-map');
  }

  takeSummary(summary: GameSummary, notes: Notes): void {
    const { game } = this;
    [game.summary, game.notes] = [summary, notes];
    this.mistakes = mistakesOf(game);
    this.heatMap = heatMapOf(game);
    if (this.note) this.explainer.explain(this.moveToExplain());
    this.redrawCells();
  }

  takeSolution(solution: Solution): void {
    const { game, awaited } = this;
    game.solution = solution;
    if (!awaited) return;
    this.putOnBoard(solutionGame(game, solution));
    this.resume(awaited);
  }

  markOf(cell: number): Mark | undefined {
    const isPlayed = !this.clock.isRunning && !this.position.isAtEnd && cell === this.position.cellAt(this.place);
    return isPlayed ? 'played' : undefined;
  }

  overlayOf(cell: number): Decoration | undefined {
    return this.showsHeatMap ? this.heatMap?.(cell) : undefined;
  }

  run(name: CommandName): boolean {
    const { page, clock, place } = this;
    if (QUESTIONS.includes(name) && !this.isOpen) this.stopForQuestion();
    // The adviser keeps a press of T for an answer only once that has been asked for.
    if (name === 'hint' || name === 'whyCell') this.explainer.askNow();
    const playOrPause = (): void => (clock.isRunning ? this.rest(place, clock.ms) : this.play());
    const goToMistake = (mistake = place): void => this.rest(mistake);
    const commands: Partial<Record<CommandName, () => void>> = {
      openOrChord: playOrPause,
      pause: playOrPause,
      reviewPlay: playOrPause,
      reviewNext: () => this.rest(place + 1),
      reviewPrevious: () => this.rest(place - 1),
      reviewStart: () => this.rest(0),
      reviewEnd: () => this.rest(Infinity),
      reviewNextMistake: () => goToMistake(this.nextMistake),
      reviewPreviousMistake: () => goToMistake(this.previousMistake),
      reviewFaster: () => clock.setSpeed(2 * clock.speed),
      reviewSlower: () => clock.setSpeed(clock.speed / 2),
      reviewPlayOn: () => this.playOn(),
      review: () => this.goToMove(Infinity),
      stopSolver: () => this.explainer.dismiss(),
      practiseLoss: () => this.canPractise && page.send({ type: 'practise', event: eventsBefore(this.game, place) }),
      analyseBoard: () => page.send({ type: 'analyse', visible: this.visible }),
    };
    commands[name]?.();
    return name in commands;
  }

  /** Goes to a move of the game, even from its solution. */
  goToMove(place: number, spot?: ChordSpot): void {
    this.chosenSpot = spot;
    if (this.isSolution) this.putOnBoard(this.game);
    this.rest(place);
  }

  scrubTo(ms: number): void {
    this.rest(this.position.placeAt(ms), ms);
  }

  cycleSpeed(): void {
    this.clock.cycleSpeed();
    redraw();
  }

  playSolution(): void {
    const { game } = this;
    if (!game.solution) return;
    this.putOnBoard(solutionGame(game, game.solution));
    this.play();
  }

  save(): void {
    this.page.send({ type: 'export', event: eventsBefore(this.game, this.place) });
  }

  private positionIn(game: ReviewedGame): ReplayPosition {
    return new ReplayPosition(game, (cell, face) => this.page.board.grid.setFace(cell, face));
  }

  private putOnBoard(game: ReviewedGame): void {
    const { board } = this;
    this.clock.stop();
    this.position = this.positionIn(game);
    const { adviser } = this.page.own;
    const { showsOdds } = adviser;
    // The covered board is only passed through, so its odds are not counted.
    adviser.showsOdds = false;
    this.page.own.setBoard(board, new Uint8Array(cellCount(board)).fill(COVERED), centreOf(board));
    adviser.showsOdds = showsOdds;
  }

  private resume(bookmark: Bookmark | undefined): void {
    const { place = Infinity, ms } = bookmark?.replay ?? {};
    this.rest(place, ms);
    if (bookmark) this.page.own.setCursor(bookmark.cursor);
  }

  private play(): void {
    const { position, clock } = this;
    if (position.isAtEnd) position.seek(0);
    if (position.place === 0) clock.ms = 0;
    this.awaited = undefined;
    clock.start(() => this.showFrame());
    this.showPosition(undefined);
  }

  private showFrame(): void {
    const { position, shown, place } = this;
    const { ms } = this.clock;
    if (ms >= shown.head.ms) return this.rest(Infinity);
    position.seek(position.placeAt(ms));
    if (position.place !== place) this.putCursor(position.cellAt(position.place - 1));
    this.pointer.show(shown, ms);
    redraw();
  }

  /** Stops before a move, with the cursor on that move's cell unless it is given another. */
  private rest(wanted: number, ms?: number, cursor?: number): void {
    const { position, shown, clock } = this;
    this.awaited = undefined;
    clock.stop();
    this.pointer.hide();
    position.seek(wanted);
    clock.ms = ms ?? shown.moments.at(position.place)?.ms ?? shown.head.ms;
    this.putCursor(cursor ?? position.cellAt(position.isAtEnd ? position.place - 1 : position.place));
    this.showPosition(this.moveToExplain());
  }

  /** After the end, a question is about the position before the last move. */
  private stopForQuestion(): void {
    const { cursor } = this.page.board.grid.cells;
    if (this.hasEnded) this.rest(this.place - 1, undefined, cursor);
    else this.rest(this.place, this.clock.ms, cursor);
  }

  private playOn(): void {
    if (this.isSolution) return;
    if (this.clock.isRunning) this.rest(this.place, this.clock.ms);
    // Nothing can be played after the end, so from there it is the last move again.
    this.page.send({ type: 'playOn', event: eventsBefore(this.game, this.hasEnded ? this.place - 1 : this.place) });
  }

  private putCursor(cell: number): void {
    if (cell !== NO_CELL) this.page.board.grid.moveCursor(cell);
  }

  private showPosition(move: (() => ShownMove) | undefined): void {
    this.page.board.announcer.say('');
    this.explainer.reset(move);
    this.redrawCells();
    redraw();
  }

  private redrawCells(): void {
    const { grid } = this.page.board;
    grid.node.classList.toggle('heat-map', this.showsHeatMap);
    grid.cells.redraw();
  }

  private moveToExplain(): (() => ShownMove) | undefined {
    return moveToExplain(this.position, () => this.visible, this.chosenSpot);
  }
}
