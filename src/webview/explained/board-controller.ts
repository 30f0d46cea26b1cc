import { EXPLODED } from '../../engine/types';
import { NO_ADVICE, type Advice } from '../../protocol/advice';
import type { CommandName } from '../../protocol/commands';
import type { PageReport } from '../../protocol/page-report';
import type { Odds } from '../../solver/advice';
import { describeNeighbours, describeRow } from '../../wording/describe';
import { tellRemark } from '../../wording/remark';
import { groupName, spokenPage } from '../../wording/spoken';
import type { Mark, Scene, Told } from '../../wording/told';
import { t } from '../../wording/translate';
import { annotate } from '../grid/annotations';
import type { Decoration } from '../grid/cells';
import { GridView } from '../grid/grid-view';
import { hueOf } from '../grid/marks/hues';
import { listenToKeys, listenToSigns } from '../page/keys';
import { redraw } from '../page/start';
import { Announcer } from './announcer';
import { layOutPage, limitFooter, type LayoutNeeds } from './board-layout';
import { scrollToWords } from './explanation';

/** How a page configures its board. */
export interface BoardOwner {
  /** Runs the command of a button or a sign. */
  run(name: CommandName): void;
  report(message: PageReport): void;
  /** Asked at every layout. It should not change while the board stays the same. */
  needs(): LayoutNeeds;
  /** How the game, the puzzle or the position stands, in words. */
  describe(): string;
  /** Whether the cells are kept from the player, as in a pause. */
  isHidden?(): boolean;
  isFair?(): boolean;
  /** A mark of the page's own, such as the start cell. The solver's marks come first. */
  markOf?(cell: number): Mark | undefined;
  /** Whether the page states this cell's odds elsewhere, so that only a screen reader gets them here. */
  statesOddsOf?(cell: number): boolean;
  /** What lies over a cell that has neither a mark nor odds, such as a heat map. */
  overlayOf?(cell: number): Decoration | undefined;
}

/** The state of an explained board: its grid, and what the solver says and marks on it. */
export class BoardController {
  readonly grid: GridView;
  readonly announcer = new Announcer();
  advice = NO_ADVICE;
  /** The advice in words that give rows and columns, as a screen reader needs them. */
  pages: readonly Told[] = [];
  /** The same pages in words that point at the circled cell. */
  private pointingPages: readonly Told[] = [];
  private circled: number | undefined;
  /** The page on show, as a screen reader hears it. */
  spoken = '';
  odds: Odds | undefined;
  showsKeys = false;

  constructor(private readonly owner: BoardOwner) {
    this.grid = new GridView((board, ruler) => layOutPage(board, ruler, owner.needs()));
    this.grid.cells.decorate = (cell) => this.decoration(cell);
    this.grid.laidOut.listen(limitFooter);
    this.grid.laidOut.listen(() => this.circled !== undefined && redraw());
    listenToKeys(this.grid.cells.node, (message) => owner.report(message));
    listenToSigns((name) => owner.run(name));
  }

  get scene(): Scene {
    const { size, faces, isSideways } = this.grid.cells;
    return { ...size, faces, isSideways, isFair: this.owner.isFair?.() };
  }

  /** The scene for words that are read by eye. */
  get shownScene(): Scene {
    return { ...this.scene, hidesPlaces: !this.grid.showsCoordinates };
  }

  /** The page on show, for the eye. */
  get told(): Told | undefined {
    return (this.grid.showsCoordinates ? this.pages : this.pointingPages).at(this.advice.page);
  }

  /** For a button. The keys go on working after a click on it. */
  readonly press = (name: CommandName): void => {
    this.grid.focus();
    this.owner.run(name);
  };

  /**
   * Worded once, on arrival: a flag placed meanwhile must not rewrite what the player is reading. `ownCell` is one that
   * the page's own words speak of, such as a puzzle's miss.
   */
  showAdvice(advice: Advice, ownCell?: number): void {
    const { grid, told: before, advice: former } = this;
    const isSame = advice.remark === former.remark && advice.page === former.page;
    this.advice = advice;
    if (isSame && this.circled === (before?.circled ?? ownCell)) return redraw();
    const word = (hidesPlaces: boolean): Told[] =>
      advice.remark ? tellRemark(advice.remark, { ...this.scene, hidesPlaces }) : [];
    [this.pages, this.pointingPages] = [word(false), word(true)];
    const heard = this.pages.at(advice.page);
    this.spoken = heard ? spokenPage(heard, this.scene, this.pages[advice.page - 1]) : '';
    const { told, circled: wasCircled } = this;
    this.circled = told?.circled ?? ownCell;
    grid.draw({ ...told, circled: this.circled });
    grid.node.classList.toggle('explaining', told?.topic !== undefined);
    if (before?.marks ?? told?.marks ?? wasCircled !== this.circled) grid.cells.redraw();
    redraw();
    // A loss keeps the mine that was hit in sight.
    const showsFatal = advice.remark?.kind === 'verdict' && advice.page === 0 && grid.cells.faces.includes(EXPLODED);
    if (told?.focus !== undefined && !showsFatal) grid.scrollTo(told.focus, 'nearest');
    scrollToWords(told !== undefined);
  }

  showOdds(odds: Odds | undefined): void {
    if (odds === this.odds) return;
    this.odds = odds;
    this.grid.cells.redraw();
  }

  showKeys(showsKeys: boolean): void {
    this.showsKeys = showsKeys;
    redraw();
  }

  /** Runs a command that only looks at the board. False for any other. */
  run(name: CommandName): boolean {
    const { grid, owner } = this;
    const describe = (words: (scene: Scene, cell: number) => string): void =>
      this.announcer.show(() => (owner.isHidden?.() ? owner.describe() : words(this.scene, grid.cells.cursor)));
    const commands: Partial<Record<CommandName, () => void>> = {
      describeNeighbours: () => describe(describeNeighbours),
      describeRow: () => describe(describeRow),
      describeGame: () => describe(() => owner.describe()),
      showKeys: () => this.showKeys(true),
      zoomIn: () => grid.zoom('in'),
      zoomOut: () => grid.zoom('out'),
      zoomToFit: () => grid.zoom('fit'),
    };
    commands[name]?.();
    return name in commands;
  }

  private decoration(cell: number): Decoration | undefined {
    const { told, owner } = this;
    const own = owner.markOf?.(cell);
    const mark = told?.marks?.get(cell) ?? (own && { mark: own });
    // A proof's page shows its own cells alone.
    const odds = told?.topic ? undefined : this.odds;
    const found = annotate(cell, this.grid.cells.faces[cell], mark, odds) ?? owner.overlayOf?.(cell);
    if (!found) return undefined;
    const groups = told?.groups?.filter(({ letter, cells }) => letter && cells.includes(cell)) ?? [];
    const names = [...(found.mark === 'group' && groups.length > 0 ? [] : [found.spoken]), ...groups.map(groupName)];
    const spoken = names.reduce((list, name) => t('{0}, {1}', list, name));
    const blanked = owner.statesOddsOf?.(cell) && { text: undefined, heat: undefined };
    return {
      ...found,
      ...blanked,
      spoken,
      hue: hueOf(found.letter, told?.groups),
      isCircled: cell === this.circled,
      isBeyond: own === 'beyond',
    };
  }
}
