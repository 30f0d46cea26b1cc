import { cellCount, centreOf } from '../../engine/grid';
import { COVERED, type Board } from '../../engine/types';
import type { CommandName } from '../../protocol/commands';
import type { ShownLayout } from '../../protocol/viewer';
import { t } from '../../wording/translate';
import type { Bookmark, Content, PageParts } from './content';

/** A board's mines. They stay hidden, for the board is there to be played. */
export class LayoutContent implements Content {
  readonly board: Board;
  readonly subject: string;
  readonly title = t('Layout');
  readonly isOpen = false;

  constructor(
    private readonly page: PageParts,
    readonly shown: ShownLayout,
  ) {
    this.board = shown.board;
    this.subject = `layout ${shown.board.width}x${shown.board.height}`;
  }

  start(bookmark: Bookmark | undefined): void {
    const { board } = this;
    this.page.own.setBoard(board, new Uint8Array(cellCount(board)).fill(COVERED), bookmark?.cursor ?? centreOf(board));
  }

  run(name: CommandName): boolean {
    const plays = name === 'openOrChord' || name === 'reviewPlay' || name === 'reviewPlayOn';
    if (plays) this.page.send({ type: 'playOn', event: 0 });
    return plays;
  }
}
