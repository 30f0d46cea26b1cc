import { MOTIONS } from '../../../src/engine/cursor';
import type { PlayerAction } from '../../../src/play/actions';
import { Activities } from '../../../src/play/activities';
import type { GameSlot } from '../../../src/play/game-slot';
import { GameSlots } from '../../../src/play/game-slots';
import { Practice } from '../../../src/play/practice/practice';
import { practiceOfMove } from '../../../src/play/practice/practice-of-move';
import { FromBoard } from '../../../src/protocol/board';
import { COMMANDS, type CommandName } from '../../../src/protocol/commands';
import type { PracticePlan } from '../../../src/protocol/practice';
import { validate } from '../../../src/protocol/validate';
import { replayOf } from '../../../src/storage/results/replay-files';
import { useBundle } from '../../../src/wording/translate';
import { Board } from '../board';
import { minesOf } from '../saves';
import { until } from '../until';
import { bundleOf } from './document';
import { TestPage, type PageOptions } from './test-page';
import { servicesFor, type HostOptions } from './test-storage';

export interface BoardOptions extends PageOptions, HostOptions {
  /** The text of the saved game to begin with. */
  save?: string;
}

const ACTIONS =
  /^(openOrChord|chord|flag|undo|redo|pause|retry|giveUp|takeBack|hint|hintBack|whyCell|toggleOdds|solverStep|solverRun|stopSolver|tryAgain|playAnyway)$/;

/** The board's page with a real game behind it. */
export class BoardPage {
  /** The commands that were asked for and need the editor, such as those that open a prompt. */
  readonly editorCommands: CommandName[] = [];
  page: TestPage;
  board: Board;
  slot: GameSlot;
  private slots: GameSlots;
  private activities: Activities;
  private isSideways = false;
  private cursorIsInSight = true;

  private constructor(private readonly options: BoardOptions) {}

  static async open({ save, ...options }: BoardOptions = {}): Promise<BoardPage> {
    const saves = save === undefined ? options.saves : { [options.place ?? 'panel']: save };
    const host = new BoardPage({ ...options, saves, settings: { ...options.settings } });
    useBundle(bundleOf(options.language ?? 'en'));
    const page = await TestPage.open('board', {
      ...options,
      receive: (message, from) => host.receive(validate(FromBoard, message), from),
      runCommand: (name) => host.run(name),
    });
    host.board = new Board(
      page.page.mainFrame(),
      {
        settle: () => page.settle(),
        mines: () => until(() => minesOf(host.slot.view.record()), 'the mines to be laid'),
      },
      options.place,
    );
    await page.locator('[role="gridcell"]').first().waitFor({ state: 'attached' });
    await host.board.expectFocus();
    return host;
  }

  async close(): Promise<void> {
    this.activities.connect(undefined);
    this.activities.returnToGame();
    await this.slots.close();
    await this.page.close();
    useBundle(undefined);
  }

  /** Without a plan, it brings the game back. */
  practise(plan?: PracticePlan, first?: ConstructorParameters<typeof Practice>[2]): void {
    if (plan) this.activities.begin(new Practice(this.slot.services, plan, first));
    else this.activities.returnToGame();
  }

  perform(action: PlayerAction): Promise<void> | void {
    return this.activities.current.perform(action);
  }

  /** Runs a command as its key would. */
  run(name: CommandName): Promise<void> | void {
    const { isPaused, acceptsMoves } = this.activities.current.view;
    if (COMMANDS[name].atCursor && !this.cursorIsInSight && acceptsMoves) return this.page.send({ type: 'showCursor' });
    const motion = MOTIONS.find((each) => `cursor${each}`.toLowerCase() === name.toLowerCase());
    if (motion) return this.perform({ kind: 'moveCursor', motion, isSideways: this.isSideways });
    if (isPaused && (name === 'pause' || name === 'openOrChord')) return this.perform({ kind: 'resume' });
    if (ACTIONS.test(name)) return this.perform({ kind: name });
    if (/^(describe|zoom|showKeys)/.test(name)) return this.page.send({ type: 'command', name });
    if (name === 'newBoard') return this.perform({ kind: 'newGame' });
    if (name === 'playClassic') return this.perform({ kind: 'newGame', mode: 'classic' });
    if (name === 'practise' || name === 'sprint') return this.practise(name === 'sprint' ? name : 'today');
    if (name === 'practisePattern') return this.activities.begin(Practice.coursePage(this.slot.services, 'map'));
    if (name === 'practiseLoss') return this.practiseLoss();
    if (name === 'endPractice') return this.practise();
    if (name !== 'toggleCoordinates') return void this.editorCommands.push(name);
    this.changeSettings({ coordinates: !this.options.settings.coordinates });
  }

  changeSettings(changes: object): void {
    Object.assign(this.options.settings, changes);
    this.activities.sendOptions();
  }

  private async practiseLoss(): Promise<void> {
    const { id, record } = this.slot.view;
    const given = { source: { text: await replayOf(record()) }, event: 'loss' } as const;
    this.activities.begin(await practiceOfMove(this.slot.services, given, id));
  }

  private async start(page: TestPage): Promise<void> {
    this.page = page;
    this.slots ??= new GameSlots(servicesFor(page, this.options));
    this.slot = this.slots[this.options.place ?? 'panel'];
    await this.slots.restore();
    await this.slot.perform({ kind: 'resume' });
    this.activities ??= new Activities(this.slot, { load: () => undefined, save: () => undefined });
    this.activities.setWatched(true);
    this.activities.connect({
      send: (message) => page.send(message),
      whenDrawn: (then) => void page.roundTrip().then(then),
    });
  }

  private receive(message: FromBoard, page: TestPage): Promise<void> | void {
    if (message.type === 'ready') return this.start(page);
    if (message.type === 'command') return this.run(message.name);
    if (message.type === 'resume') return this.perform({ kind: 'resume' });
    if (message.type === 'sideways') this.isSideways = message.isSideways;
    if (message.type === 'cursorSight') this.cursorIsInSight = message.isInSight;
    if (!('cell' in message) || !this.activities.followPointer(message.game, message.cell)) return;
    if (message.type !== 'point') return this.perform({ kind: message.type, cell: message.cell });
  }
}
