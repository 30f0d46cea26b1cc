import { countWhile } from '../../engine/search';
import type { Judgement, Moment } from '../../review/moments';
import { NO_CELL, type Status } from '../../engine/types';
import type { ViewerCommand } from '../../protocol/commands';
import { isMistake, type Replay, type ToViewer } from '../../protocol/viewer';
import { gameName, seconds } from '../../wording/game';
import { ALL_MEASURES, measureFacts } from '../../wording/measures';
import { joinSentences, type Scene } from '../../wording/proof';
import { momentName, tellJudgement } from '../../wording/review';
import { t } from '../../wording/translate';
import { button, iconButton, relabel, setEnabled } from '../controls';
import { dateName, element, setText } from '../dom';
import type { Frame, ContentView } from './frame';
import { ReplayPosition } from './replay-position';
import { TimelineBar } from './timeline-bar';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Plays, steps and scrubs a game. At rest it shows the position before a move, and what that move was worth. */
export class ReplayView implements ContentView {
  private readonly position: ReplayPosition;
  private readonly bar: TimelineBar;
  private readonly judgements = new Map<number, Judgement>();
  private readonly mistakes: number[] = [];
  private readonly pointer = element('div', { class: 'pointer', hidden: '' });
  private readonly clock = element('span', { id: 'clock' });
  private readonly buttons: Record<'play' | 'speed' | 'previous' | 'next', HTMLElement>;
  private speed = SPEEDS.indexOf(1);
  private ms = 0;
  private animation: number | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly replay: Replay,
  ) {
    const { board, mode, measures, timeline, player, program, date } = replay;
    const when = date > 0 ? dateName(date) : '';
    frame.clear(
      gameName(board, mode),
      [player, when, program].filter(Boolean).join(' · '),
      measureFacts(ALL_MEASURES, measures),
    );
    frame.showBoard(board);
    frame.grid.cells.node.before(this.pointer);
    this.position = new ReplayPosition(timeline, (cell, face) => frame.grid.setFace(cell, face));
    this.bar = new TimelineBar(
      timeline.ms,
      (ms) => this.rest(this.position.placeAt(ms), ms),
      (place) => this.rest(place),
    );
    for (const place of timeline.pauses) {
      this.bar.mark('pause', place, timeline.moments[place - 1]?.ms ?? 0, timeline.moments[place].ms);
    }
    const counted = timeline.countedMoments;
    if (counted) this.bar.mark('counted', counted, timeline.moments[counted - 1].ms);
    this.bar.showLegend(0);

    const tool = (command: ViewerCommand, icon: string, label: string): HTMLElement =>
      iconButton(icon, label, () => this.run(command));
    const { play, speed, previous, next } = (this.buttons = {
      play: tool('reviewPlay', 'play', t('Play')),
      speed: button(
        'icon',
        '',
        () => this.setSpeed((this.speed + 1) % SPEEDS.length),
        element('div', { class: 'speed' }),
      ),
      previous: tool('reviewPreviousMistake', 'previous-mistake', t('Previous mistake')),
      next: tool('reviewNextMistake', 'next-mistake', t('Next mistake')),
    });
    const steps = [
      tool('reviewStart', 'to-start', t('Start')),
      tool('reviewPrevious', 'previous', t('Previous move')),
      play,
      tool('reviewNext', 'next', t('Next move')),
      tool('reviewEnd', 'to-end', t('End')),
    ];
    const group = (...controls: HTMLElement[]): HTMLElement => element('div', { class: 'group' }, ...controls);
    frame.controls.append(
      element('div', { class: 'transport' }, group(this.clock, speed), group(...steps), group(previous, next)),
      this.bar.node,
    );
    frame.tools.append(
      iconButton('copy', t('Copy this board…'), () => frame.send({ type: 'copyBoard' })),
      iconButton('save', t('Save as…'), () =>
        frame.send({ type: 'export', event: this.eventsBefore(this.position.place) }),
      ),
      button('secondary', t('Play on from here'), () => this.run('reviewPlayOn')),
    );
    this.setSpeed(this.speed);
    this.rest(Infinity);
  }

  dispose(): void {
    this.stop();
    this.pointer.remove();
  }

  receive(message: ToViewer): void {
    if (message.type !== 'judged') return;
    const { moments } = this.position;
    for (const [event, judgement] of message.found) {
      const place = countWhile(moments.length, (index) => moments[index].event < event);
      if (this.judgements.has(place)) continue;
      this.judgements.set(place, judgement);
      const { kind } = judgement;
      if (isMistake(judgement)) this.mistakes.push(place);
      if (kind === 'forced' || kind === 'wrong-flag') this.bar.mark(kind, place, moments[place].ms);
      else if (isMistake(judgement)) this.bar.mark('mistake', place, moments[place].ms);
    }
    this.bar.showLegend(message.progress);
    this.draw();
  }

  run(command: ViewerCommand): void {
    const { place, moments } = this.position;
    const actions: Record<ViewerCommand, () => void> = {
      reviewPlay: () => (this.animation === undefined ? this.play() : this.rest(place, this.ms)),
      reviewNext: () => this.rest(place + 1),
      reviewPrevious: () => this.rest(place - 1),
      reviewStart: () => this.rest(0),
      reviewEnd: () => this.rest(Infinity),
      reviewNextMistake: () => this.rest(this.mistakes.find((each) => each > place) ?? place),
      reviewPreviousMistake: () => this.rest(this.mistakes.findLast((each) => each < place) ?? place),
      reviewFaster: () => this.setSpeed(Math.min(this.speed + 1, SPEEDS.length - 1)),
      reviewSlower: () => this.setSpeed(Math.max(this.speed - 1, 0)),
      reviewPlayOn: () => {
        this.rest(place, this.ms);
        // Nothing can be played after the end, so from there it is the last move again.
        this.frame.send({ type: 'playOn', event: this.eventsBefore(this.hasEnded ? moments.length - 1 : place) });
      },
    };
    actions[command]();
  }

  private get isLost(): boolean {
    return this.replay.timeline.status === 'lost';
  }

  private get hasEnded(): boolean {
    return this.position.isAtEnd && (this.replay.timeline.status === 'won' || this.isLost);
  }

  private eventsBefore(place: number): number {
    const { moments } = this.position;
    return place < moments.length ? moments[place].event : (moments.at(-1)?.event ?? -1) + 1;
  }

  private setSpeed(speed: number): void {
    this.speed = speed;
    setText(this.buttons.speed.firstElementChild as HTMLElement, `${SPEEDS[speed]}×`);
    relabel(this.buttons.speed, t('Speed: {0}×', SPEEDS[speed]));
  }

  private play(): void {
    if (this.position.isAtEnd) this.rest(0, 0);
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      // A hidden page gets no frames, and must not leap when it is back.
      this.ms += Math.min(now - last, 250) * SPEEDS[this.speed];
      last = now;
      if (this.ms >= this.replay.timeline.ms) return this.rest(Infinity);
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

  private rest(place: number, ms?: number): void {
    this.stop();
    this.position.seek(place);
    this.ms = ms ?? this.position.moments[this.position.place]?.ms ?? this.replay.timeline.ms;
    this.draw();
  }

  private draw(): void {
    const { frame, position, buttons } = this;
    const { place, moments } = position;
    const isPlaying = this.animation !== undefined;
    const moment: Moment | undefined = moments[isPlaying || position.isAtEnd ? place - 1 : place];
    const scene = { ...this.replay.board, faces: frame.grid.cells.faces };
    const headline = this.headline(scene);
    const judgement = position.isAtEnd ? this.isLost && this.judgements.get(place - 1) : this.judgements.get(place);
    const told = !isPlaying && judgement ? tellJudgement(judgement, scene) : undefined;
    const hasCell = moment !== undefined && moment.cell !== NO_CELL;
    const played = hasCell && !isPlaying && !position.isAtEnd ? [[moment.cell, 'played'] as const] : [];
    frame.annotate(isPlaying ? undefined : { line: '', ...told, marks: new Map([...(told?.marks ?? []), ...played]) });
    if (hasCell) frame.grid.moveCursor(moment.cell);
    else if (told?.focus !== undefined) frame.grid.moveCursor(told.focus);
    // A screen reader could not keep up with a game at speed.
    setText(frame.message, isPlaying ? '' : headline);
    setText(this.clock, seconds(Math.round(this.ms)));
    relabel(buttons.play, isPlaying ? t('Pause') : t('Play'), isPlaying ? 'pause' : 'play');
    setEnabled(buttons.previous, (this.mistakes.at(0) ?? Infinity) < place);
    setEnabled(buttons.next, (this.mistakes.at(-1) ?? -1) > place);
    this.bar.show(this.ms, headline);
    this.drawPointer();
  }

  private headline(scene: Scene): string {
    const { place, moments, isAtEnd } = this.position;
    const { timeline, measures } = this.replay;
    const counts = t('The result that counts: {0}', outcome(measures.won ? 'won' : 'lost', measures.ms));
    if (isAtEnd) {
      const last = outcome(timeline.status, timeline.ms);
      return timeline.countedMoments ? joinSentences([t('After an undo: {0}', last), counts]) : last;
    }
    const move = t('Move {0} of {1}: {2}.', place + 1, moments.length, momentName(moments[place], scene));
    return place === timeline.countedMoments ? joinSentences([counts, move]) : move;
  }

  private drawPointer(): void {
    const { pointer, board } = this.replay;
    const point = pointer ? 3 * (countWhile(pointer.length / 3, (index) => pointer[3 * index] <= this.ms) - 1) : -1;
    const [x, y] = pointer && point >= 0 ? pointer.subarray(point + 1, point + 3) : [-1, -1];
    this.pointer.hidden = this.animation === undefined || x < 0 || y < 0 || x >= board.width || y >= board.height;
    this.pointer.style.translate = `calc(var(--cell) * ${x}) calc(var(--cell) * ${y})`;
  }
}

function outcome(status: Status, ms: number): string {
  if (status === 'won') return t('Won in {0}.', seconds(ms));
  return status === 'lost' ? t('Lost after {0}.', seconds(ms)) : t('Unfinished after {0}.', seconds(ms));
}
