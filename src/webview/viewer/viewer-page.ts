import type { FromViewer, ShownLayout, ToViewer } from '../../protocol/viewer';
import { Moments, Notes } from '../../review/moments';
import { boardDescription } from '../../wording/game';
import { measureName } from '../../wording/measures';
import { explain, t } from '../../wording/translate';
import { Connection, remember } from '../page/connection';
import { button, iconButton } from '../controls';
import { setFacts, setText } from '../dom';
import { leaveButtonsAfterClicks } from '../page/focus';
import { listenToKeys } from '../page/keys';
import { Frame, type ContentView } from './frame';
import { PositionView } from './position-view';
import { ReplayView } from './replay-view';
import { ListParts, solutionGame, type ReviewedGame } from './reviewed-game';

/** The page of a replay, a layout or a position, whether from a file or from the player's own games. */
export class ViewerPage {
  private readonly connection = new Connection<FromViewer, ToViewer>((message) => this.receive(message));
  private readonly frame = new Frame(
    (message) => this.connection.send(message),
    (command) => this.view?.run(command),
  );
  private readonly parts = new ListParts();
  private game: ReviewedGame | undefined;
  private view: ContentView | undefined;
  private isText = false;

  constructor() {
    const { grid } = this.frame;
    this.connection.send({ type: 'ready' });
    listenToKeys(grid.cells.node, (message) => this.connection.send(message));
    leaveButtonsAfterClicks(grid.cells.node);
  }

  private receive(message: ToViewer): void {
    const { frame, parts } = this;
    switch (message.type) {
      case 'part':
        return parts.add(message);
      case 'replay': {
        const [moments, changes] = (['moments', 'changes'] as const).map((list) => new Int32Array(parts.take(list)));
        this.game = {
          head: message.head,
          moments: new Moments(moments),
          changes,
          pointer: new Float32Array(parts.take('pointer')),
          progress: 0,
        };
        for (const key of ['game', 'replay'] as const) remember(key, message.toRemember[key]);
        return this.showGame(this.game);
      }
      case 'position':
        return this.replace(() => new PositionView(frame, message));
      case 'layout':
        return this.replace(() => showLayout(frame, message));
      case 'problem':
        if (message.isFatal) this.replace(() => showNothing(frame, this.isText));
        return setText(frame.notice, explain(message.problem));
      case 'options':
        this.isText = message.isText;
        return frame.grid.setCoordinates(message.coordinates);
      case 'command':
        return this.view?.run(message.name);
      default:
        this.addToGame(message);
        return this.view?.receive?.(message);
    }
  }

  private addToGame(message: ToViewer): void {
    const { game } = this;
    if (!game) return;
    if (message.type === 'judging') game.progress = message.progress;
    if (message.type === 'best') game.best = message.pace;
    if (message.type === 'fewest') game.solution = message.solution;
    if (message.type === 'summary')
      [game.summary, game.notes] = [message.summary, new Notes(new Int32Array(this.parts.take('notes')))];
  }

  private showGame(game: ReviewedGame): void {
    const { frame } = this;
    const showSolution = (): void => {
      const solution = game.solution && solutionGame(game, game.solution);
      if (solution) this.replace(() => new ReplayView(frame, solution, true, () => this.showGame(game)));
      frame.grid.focus();
    };
    this.replace(() => new ReplayView(frame, game, false, showSolution));
  }

  private replace(create: () => ContentView | undefined): void {
    this.view?.dispose?.();
    this.view = create();
  }
}

function showNothing(frame: Frame, isText: boolean): undefined {
  frame.clear(t('This cannot be shown'));
  frame.grid.node.hidden = true;
  if (isText) frame.tools.append(button('secondary', t('Edit the text'), () => frame.send({ type: 'showText' })));
}

/** The mines stay hidden, for the board is there to be played. */
function showLayout(frame: Frame, { board, measures }: ShownLayout): ContentView {
  const facts = (['bv', 'openings', 'islands'] as const).map((id) => `${measureName(id)} ${measures[id]}`);
  const play = (): void => frame.send({ type: 'playOn', event: 0 });
  frame.clear(t('Layout'), boardDescription(board));
  setFacts(frame.facts, facts);
  frame.showBoard(board);
  setText(frame.message, t('A layout names no start cell, so the first click can hit a mine.'));
  frame.tools.append(
    iconButton('copy', t('Copy this board…'), () => frame.send({ type: 'copyBoard' })),
    button('primary', t('Play this board'), play),
  );
  return { run: (command) => (command === 'reviewPlayOn' || command === 'reviewPlay') && play() };
}
