import { coveredAround } from '../../engine/grid';
import { countWhile } from '../../engine/search';
import { COVERED, FLAG, NO_CELL } from '../../engine/types';
import type { ViewerCommand } from '../../protocol/commands';
import type { ToViewer } from '../../protocol/viewer';
import { isMistake, type Moment } from '../../review/moments';
import { gameName } from '../../wording/game';
import { momentName, noteFacts, outcomeName } from '../../wording/review';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { button, iconButton } from '../controls';
import { dateName, element, setFacts, setText } from '../dom';
import type { ContentView, Frame } from './frame';
import { heatMapOf } from './heat-map';
import { PositionAdvice, type Question } from './position-advice';
import { ReplayPosition } from './replay-position';
import { noteAt, type ReviewedGame } from './reviewed-game';
import { SummaryPanel } from './summary-panel';
import { TimelineBar } from './timeline-bar';
import { Transport } from './transport';

/** Plays, steps and scrubs a game. At rest it shows the position before a move, and what that move was worth. */
export class ReplayView implements ContentView {
  private readonly position: ReplayPosition;
  private readonly advice: PositionAdvice;
  private readonly transport = new Transport((command) => this.run(command));
  private readonly bar: TimelineBar;
  private readonly summary: SummaryPanel | undefined;
  private readonly updateTools: () => void;
  private readonly pointer = element('div', { class: 'pointer', hidden: '' });
  private mistakes: number[] = [];
  private ms = 0;
  private animation: number | undefined;

  /** `swap` goes from a game to its solution, and back. */
  constructor(
    private readonly frame: Frame,
    private readonly game: ReviewedGame,
    private readonly isSolution: boolean,
    private readonly swap: () => void,
  ) {
    const { board, player, program, date, mode } = game.head;
    const byline = [player, date > 0 && dateName(date), program].filter(Boolean).join(' · ');
    frame.clear(gameName(board, game.head), isSolution ? t('The fewest clicks that were found') : byline);
    this.position = new ReplayPosition(game, (cell, face) => frame.grid.setFace(cell, face));
    this.advice = new PositionAdvice(frame, board, mode === 'fair');
    this.bar = new TimelineBar(
      game,
      (ms) => this.rest(this.position.placeAt(ms), ms),
      (place) => this.rest(place),
    );
    const { nodes, update } = this.advice.tools((command) => this.run(command));
    this.updateTools = update;
    if (isSolution) frame.tools.append(button('primary', t('Back to the review'), swap));
    else {
      this.summary = new SummaryPanel(game, {
        goTo: (place) => this.rest(place),
        showSummary: () => this.rest(Infinity),
        playSolution: swap,
      });
      frame.aside.append(...this.summary.nodes);
      frame.aside.hidden = false;
      frame.tools.append(
        ...nodes,
        iconButton('copy', t('Copy this board…'), () => frame.send({ type: 'copyBoard' })),
        iconButton('save', t('Save as…'), () =>
          frame.send({ type: 'export', event: this.eventsBefore(this.position.place) }),
        ),
        button('secondary', t('Play on from here'), () => this.run('reviewPlayOn')),
      );
    }
    frame.controls.append(this.transport.node, this.bar.node);
    frame.showBoard(board);
    frame.grid.cells.node.before(this.pointer);
    this.rest(Infinity);
    this.update();
    if (isSolution) this.play();
  }

  dispose(): void {
    this.stop();
    this.advice.reset(false);
    this.pointer.remove();
  }

  receive(message: ToViewer): void {
    if ('id' in message) return this.advice.receive(message);
    if (message.type === 'judging' || message.type === 'fewest') return this.summary?.update();
    this.update();
  }

  run(command: ViewerCommand): void {
    const { place } = this.position;
    const actions: Partial<Record<ViewerCommand, () => void>> = {
      reviewPlay: () => (this.animation === undefined ? this.play() : this.rest(place, this.ms)),
      reviewNext: () => this.rest(place + 1),
      reviewPrevious: () => this.rest(place - 1),
      reviewStart: () => this.rest(0),
      reviewEnd: () => this.rest(Infinity),
      reviewSummary: () => (this.isSolution ? this.swap() : this.rest(Infinity)),
      reviewNextMistake: () => this.rest(this.mistakes.find((each) => each > place) ?? place),
      reviewPreviousMistake: () => this.rest(this.mistakes.findLast((each) => each < place) ?? place),
      reviewFaster: () => this.transport.changeSpeed(1),
      reviewSlower: () => this.transport.changeSpeed(-1),
      reviewPractise: () => this.canPractise && this.frame.send({ type: 'practise', event: this.eventsBefore(place) }),
      reviewPlayOn: () => {
        if (this.isSolution) return;
        this.rest(place, this.ms);
        // Nothing can be played after the end, so from there it is the last move again.
        this.frame.send({ type: 'playOn', event: this.eventsBefore(this.hasEnded ? place - 1 : place) });
      },
    };
    // The solver has something to say only of a position at rest, in a game that goes on.
    if (
      ['reviewHint', 'reviewOdds', 'reviewAnalyse'].includes(command) &&
      (this.hasEnded || this.animation !== undefined)
    )
      this.rest(this.hasEnded ? place - 1 : place);
    if (!this.advice.run(command)) actions[command]?.();
    this.updateTools();
  }

  private get hasEnded(): boolean {
    return this.position.isAtEnd && (this.game.head.status === 'won' || this.game.head.status === 'lost');
  }

  private get canPractise(): boolean {
    const judgement = noteAt(this.game, this.position.place)?.judgement;
    return judgement === 'deduced' || judgement === 'needless' || judgement === 'known-mine';
  }

  private eventsBefore(place: number): number {
    const { moments } = this.game;
    return place < moments.length
      ? moments.get(place, 'event')
      : moments.length > 0
        ? moments.get(place - 1, 'event') + 1
        : 0;
  }

  private update(): void {
    const { game } = this;
    const notes = game.notes ? Array.from({ length: game.moments.length }, (_, place) => noteAt(game, place)) : [];
    this.mistakes = notes.flatMap((note, place) => (note && isMistake(note) ? place : []));
    this.bar.update();
    this.summary?.update();
    if (this.animation === undefined) this.rest(this.position.place, this.ms);
  }

  private play(): void {
    if (this.position.isAtEnd) this.rest(0, 0);
    this.advice.reset(false);
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      // A hidden page gets no frames, and must not leap when it is back.
      this.ms += Math.min(now - last, 250) * this.transport.speed;
      last = now;
      if (this.ms >= this.game.head.ms) return this.rest(Infinity);
      this.position.seek(this.position.placeAt(this.ms));
      this.animation = requestAnimationFrame(advance);
      this.draw();
    };
    advance();
  }

  private stop(): void {
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
    this.animation = undefined;
  }

  private rest(wanted: number, ms?: number): void {
    const { frame, game, position } = this;
    this.stop();
    position.seek(wanted);
    const moment = game.moments.at(position.place);
    const hadOverlay = frame.overlay !== undefined;
    this.ms = ms ?? moment?.ms ?? game.head.ms;
    frame.overlay = position.isAtEnd ? heatMapOf(game) : undefined;
    frame.grid.node.classList.toggle('heat-map', frame.overlay !== undefined);
    const played = moment && moment.cell !== NO_CELL ? moment.cell : undefined;
    this.advice.reset(
      !this.hasEnded,
      moment && this.questionAbout(moment),
      played,
      this.canPractise ? [['reviewPractise', t('Practise this')]] : [],
    );
    if (hadOverlay || frame.overlay) frame.grid.cells.redraw();
    this.draw();
  }

  private questionAbout({ kind, cell }: Moment): Question | undefined {
    const { judgement = 'none' } = noteAt(this.game, this.position.place) ?? {};
    const { scene } = this.frame;
    if (kind === 'resign') return { type: 'move', targets: [], wrongFlags: [] };
    if (judgement === 'none' || judgement === 'start' || cell === NO_CELL) return undefined;
    if (kind === 'flag' || kind === 'cycle') return { type: 'flag', cell };
    if (kind === 'open')
      return {
        type: 'move',
        targets: [cell],
        wrongFlags: [],
        start: scene.faces.some((face) => face < COVERED) ? undefined : this.game.head.start,
      };
    const targets = coveredAround(scene, cell).filter((other) => scene.faces[other] !== FLAG);
    return { type: 'move', targets, chord: cell, wrongFlags: this.position.wrongFlagsAhead() };
  }

  private draw(): void {
    const { frame, game, mistakes } = this;
    const { place, isAtEnd } = this.position;
    const isPlaying = this.animation !== undefined;
    const { cell = NO_CELL } = game.moments.at(isPlaying || isAtEnd ? place - 1 : place) ?? {};
    const note = isPlaying ? undefined : noteAt(game, place);
    const headline = this.headline();
    if (cell !== NO_CELL) frame.grid.moveCursor(cell);
    // A screen reader could not keep up with a game at speed.
    setText(frame.message, isPlaying ? '' : headline);
    setFacts(
      frame.facts,
      note ? noteFacts(note) : frame.overlay ? [t('The deeper a cell’s tint, the longer you waited there.')] : [],
    );
    this.transport.show(this.ms, isPlaying, (mistakes.at(0) ?? Infinity) < place, (mistakes.at(-1) ?? -1) > place);
    this.bar.show(this.ms, headline);
    this.summary?.showMeasures(place);
    this.updateTools();
    this.drawPointer();
  }

  private headline(): string {
    const { head, moments } = this.game;
    const { place } = this.position;
    const moment = moments.at(place);
    const { won, ms } = head.measures;
    const first = outcomeName({ status: won ? 'won' : 'lost', gaveUp: head.firstGaveUp, ms });
    const counts = t('The result that counts: {0}', first);
    if (!moment) {
      const last = this.isSolution ? t('Won in {0} clicks.', moments.length) : outcomeName(head);
      return head.countedMoments ? joinSentences([t('After an undo: {0}', last), counts]) : last;
    }
    const move = t('Move {0} of {1}: {2}.', place + 1, moments.length, momentName(moment, this.frame.scene));
    return place === head.countedMoments ? joinSentences([counts, move]) : move;
  }

  private drawPointer(): void {
    const { pointer, head } = this.game;
    const point = 3 * (countWhile(pointer.length / 3, (index) => pointer[3 * index] <= this.ms) - 1);
    const [x, y] = point >= 0 ? pointer.subarray(point + 1, point + 3) : [-1, -1];
    this.pointer.hidden =
      this.animation === undefined || x < 0 || y < 0 || x >= head.board.width || y >= head.board.height;
    this.pointer.style.translate = `calc(var(--cell) * ${x}) calc(var(--cell) * ${y})`;
  }
}
