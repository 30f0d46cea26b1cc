import { freshId } from '../../engine/random';
import { Signal, type Subscription } from '../../engine/signal';
import type { GameCommand } from '../../protocol/commands';
import { MAP_PLANS, type CourseShown } from '../../protocol/course';
import type { PracticePlan } from '../../protocol/practice';
import { nextChange } from '../../training/learner';
import type { PlayerAction } from '../actions';
import type { ActivityView, PageConnection, PageLink, SideActivity } from '../activity';
import { Alarm } from '../alarm';
import type { Services } from '../services';
import { mapOf, summaryOf } from './course-content';
import { DOUBLE_PRESS_MS, HandOver } from './hand-over';
import { BLANK, menuOf } from './practice-view';
import { learnerOf } from './puzzle-source';
import type { SavedCoursePage } from './saved-practice';

type Content = CourseShown['content'];

/** The map of the patterns, or the summary of today's set. Both follow from the stored attempts and games. */
export class CoursePage implements SideActivity {
  private readonly handOver = new HandOver();
  readonly replaced = this.handOver.replaced;
  readonly savedChanged = new Signal();
  content: Content | undefined;
  private readonly id = freshId();
  private readonly openedAt: number;
  private readonly alarm: Alarm;
  private readonly subscriptions: Subscription[];
  private send: PageLink['send'] | undefined;

  /** `start` makes the practice that the player chooses. */
  constructor(
    private readonly services: Services,
    private readonly start: (plan: PracticePlan, press: PlayerAction['kind']) => SideActivity,
    private kind: Content['kind'],
    private cursor = 0,
  ) {
    this.openedAt = services.now();
    this.alarm = new Alarm(services.date, () => void this.load());
    this.subscriptions = [services.attempts, services.analyses].map(({ changed }) =>
      changed.listen(() => void this.load()),
    );
    void this.load();
  }

  get saved(): SavedCoursePage {
    return { activity: 'course', version: 1, kind: this.kind, cursor: this.cursor };
  }

  get view(): ActivityView {
    return {
      ...{ id: this.id, board: BLANK, isPaused: false, acceptsMoves: false },
      position: () => undefined,
      toCopy: () => ({ puzzle: undefined }),
      menu: () => menuOf({}),
    };
  }

  dispose(): void {
    for (const part of [this.handOver, this.alarm, ...this.subscriptions]) part.dispose();
  }

  setWatched(): void {
    // It has no clock to stop.
  }

  noteHelp(): void {
    // It has no position to solve.
  }

  connect({ send }: PageLink): PageConnection {
    this.send = send;
    this.show();
    return { dispose: () => (this.send = undefined), followPointer: (id, place) => this.followPointer(id, place) };
  }

  perform(action: PlayerAction): void {
    if (this.kind === 'summary') {
      // The press that ended the last puzzle may be a double one.
      const isEarly = this.services.now() - this.openedAt < DOUBLE_PRESS_MS;
      if (action.kind === 'openOrChord' && !isEarly) this.handOver.toGame();
      if (action.kind === 'newGame') this.handOver.to(() => this.start('more', action.kind));
    } else if (action.kind === 'openOrChord' || action.kind === 'reveal') {
      this.handOver.to(() => this.start(MAP_PLANS[this.cursor], action.kind));
    } else if (action.kind === 'moveCursor') {
      // Only the page knows how many columns the map has.
      const { motion } = action;
      this.send?.({ type: 'command', name: `cursor${motion[0].toUpperCase()}${motion.slice(1)}` as GameCommand });
    }
  }

  private followPointer(id: string, place: number): boolean {
    if (id !== this.id || !(place in MAP_PLANS)) return false;
    this.cursor = place;
    this.show();
    this.savedChanged.fire();
    return true;
  }

  private async load(): Promise<void> {
    const learner = await learnerOf(this.services);
    const map = mapOf(learner, this.cursor);
    // Yesterday's summary gives way to the map, which offers the new set.
    if (map.set.done < map.set.size) this.kind = 'map';
    this.content = this.kind === 'map' ? map : summaryOf(learner);
    this.alarm.set(nextChange(learner));
    this.show();
  }

  private show(): void {
    const { content, cursor, id } = this;
    if (content)
      this.send?.({ type: 'course', game: id, content: content.kind === 'map' ? { ...content, cursor } : content });
  }
}
