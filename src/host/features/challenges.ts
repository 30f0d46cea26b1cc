import type * as vscode from 'vscode';
import type { Challenge } from '../../formats/game-file';
import { challengeMessage, dailyMessage } from '../../play/challenge/message';
import { challengeGame, dailyGame, isSameRival, type NextGame } from '../../play/challenge/next-game';
import type { Rival } from '../../engine/rival';
import { seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import type { BoardView } from '../board/board-view';
import type { FeatureNeeds } from '../feature-needs';
import { copy } from '../platform/clipboard';
import { playersDay } from '../platform/player-time';

/** The latest day whose board the player has seen anything of, in any window. */
const DAY_BEGUN = 'dailyBegun';

/** The boards that several people play: the daily one, and those of challenges. */
export class Challenges implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly needs: FeatureNeeds,
    private readonly memory: vscode.Memento,
  ) {
    const { commands, boards, services } = needs;
    commands.add('daily', {
      focus: 'own',
      run: async (view) => void (await this.start(await this.dailyGame(view), boards.current)),
    });
    commands.add('copyResult', {
      focus: 'own',
      run: async ({ slot }) => copy(await dailyMessage(services, slot.view.kind.day ?? playersDay())),
    });
    commands.add('challenge', {
      focus: 'own',
      run: async ({ slot }) => copy(await challengeMessage(services, slot.view.record())),
    });
    this.subscriptions = boards.all.map(({ slot }) =>
      slot.recorded.listen(() => {
        const { kind, status, assisted } = slot.view;
        const isSeen = status !== 'ready' || assisted;
        if (kind.day && isSeen && kind.day > this.dayBegun) void memory.update(DAY_BEGUN, kind.day);
      }),
    );
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  async accept(challenge: Challenge, wanted: BoardView): Promise<void> {
    const { boards, services } = this.needs;
    const { rival } = challenge;
    await boards.restore();
    const slots = boards.all.map(({ slot }) => slot);
    const next = await ('day' in challenge
      ? this.dailyGame(wanted, challenge.day, rival)
      : challengeGame(services, slots, challenge));
    const view = await this.start(next, wanted);
    if (isSameRival(view.slot.view.summary().rival, rival)) return;
    view.send({
      type: 'note',
      text: t('Your first try at this board goes on. The time to beat is {0}.', seconds(rival.ms)),
    });
  }

  private get dayBegun(): string {
    return this.memory.get(DAY_BEGUN, '');
  }

  private async dailyGame(view: BoardView, given?: string, rival?: Rival): Promise<NextGame> {
    const { boards, services } = this.needs;
    // Only a page knows the player's date.
    await boards.bringUp(view);
    const today = playersDay();
    const day = given ?? today;
    const slots = boards.all.map(({ slot }) => slot);
    return dailyGame(services, slots, { day, today, wasBegun: this.dayBegun === day, rival });
  }

  private async start({ record, unfinished, slot }: NextGame, wanted: BoardView): Promise<BoardView> {
    const { boards } = this.needs;
    const view = slot ? boards.views[slot.name] : wanted;
    if (record) await boards.play(record, view);
    else await (unfinished ? boards.resumeUnfinished(unfinished, view) : boards.resume(view));
    return view;
  }
}
