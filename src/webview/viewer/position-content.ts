import { centreOf } from '../../engine/grid';
import type { Board } from '../../engine/types';
import type { CommandName } from '../../protocol/commands';
import type { ShownPosition } from '../../protocol/viewer';
import { t } from '../../wording/translate';
import { visibleOf, type Bookmark, type Content, type PageParts } from './content';

/** A position from a file. It opens with its odds and a hint. */
export class PositionContent implements Content {
  readonly board: Board;
  readonly subject: string;
  readonly title = t('Position');
  readonly isOpen = true;

  constructor(
    private readonly page: PageParts,
    readonly shown: ShownPosition,
  ) {
    this.board = shown.board;
    this.subject = `position ${shown.board.width}x${shown.board.height}`;
  }

  start(bookmark: Bookmark | undefined): void {
    const { board, faces } = this.shown;
    const { own } = this.page;
    const near = centreOf(board);
    own.adviser.showsOdds = bookmark?.showsOdds ?? true;
    own.setBoard(board, faces, bookmark?.cursor ?? near);
    own.jobs.start('hint', { visible: visibleOf(board, faces), near }, (hint) =>
      own.adviser.stand(hint.kind === 'unproved' ? hint : { kind: 'hint', hint }),
    );
  }

  run(name: CommandName): boolean {
    const { page, shown } = this;
    if (name === 'openOrChord') return page.own.run('whyCell');
    if (name === 'reviewPlay') return page.own.run('toggleOdds');
    if (name === 'reviewNext') return page.own.run('hint');
    if (name === 'reviewPrevious') return page.own.run('hintBack');
    if (name === 'analyseBoard') page.send({ type: 'analyse', visible: visibleOf(shown.board, shown.faces) });
    else if (name === 'reviewPlayOn' && shown.playable) page.send({ type: 'playOn', event: 0 });
    else return false;
    return true;
  }
}
