import * as vscode from 'vscode';
import { Playback } from '../../engine/playback';
import { laidBoardOf } from '../../play/game-view';
import { COMMANDS, type ViewerCommand } from '../../protocol/commands';
import { FromViewer, type ToViewer } from '../../protocol/viewer';
import { ViewerContent } from '../../play/viewer-content';
import type { Boards } from '../board/boards';
import { exportGame } from '../features/export-game';
import { copyBoard } from '../features/sharing';
import { Page } from '../platform/page';

const TEXT_FILE = /\.(minesweeper|rawvf|mine|txt)$/i;

export interface Subject {
  /** Gives the content what to show: when the page loads, and again on `refresh`. */
  readonly load: (content: ViewerContent) => void | Promise<void>;
  readonly uri?: vscode.Uri;
}

/** Connects an editor tab to the replay, layout or position that it shows. */
export class Viewer {
  readonly page: Page<FromViewer, ToViewer>;
  private readonly content: ViewerContent;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private subject: Subject,
    private readonly boards: Boards,
    extensionUri: vscode.Uri,
  ) {
    const receive = (message: FromViewer): Promise<void> => this.receive(message);
    this.page = new Page(panel, { name: 'viewer', extensionUri, schema: FromViewer, receive });
    this.content = new ViewerContent(boards.services.workers, (message) => this.page.send(message));
    this.page.closed.listen(() => this.content.dispose());
  }

  async refresh(subject = this.subject): Promise<void> {
    this.subject = subject;
    const isText = TEXT_FILE.test(subject.uri?.path ?? '');
    this.page.send({ type: 'options', coordinates: this.boards.services.settings().coordinates, isText });
    await subject.load(this.content);
  }

  run(name: ViewerCommand): void {
    if (!this.page.keyIsRepeating || COMMANDS[name].repeats) this.page.send({ type: 'command', name });
  }

  private async receive(message: FromViewer): Promise<void> {
    const { content, boards } = this;
    const { file } = content;
    const whole = (): ReturnType<ViewerContent['gameFrom']> =>
      file?.kind === 'replay' ? file.record : content.gameFrom(0);
    switch (message.type) {
      case 'ready':
        return this.refresh();
      case 'showText':
        return vscode.commands.executeCommand('vscode.openWith', this.subject.uri, 'default', vscode.ViewColumn.Beside);
      case 'playOn': {
        const record = content.gameFrom(message.event);
        return record && boards.play(record);
      }
      case 'copyBoard': {
        const record = whole();
        return record && copyBoard(boards.services.workers, laidBoardOf({ record, playback: Playback.of(record) }));
      }
      case 'export': {
        const record = whole();
        const hasPointer = file?.kind === 'replay' && file.pointer !== undefined;
        return record && exportGame(boards.services.workers, { record, event: message.event, hasPointer });
      }
    }
  }
}
