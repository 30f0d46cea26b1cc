import * as vscode from 'vscode';
import { Playback } from '../../engine/playback';
import type { ViewerCommand } from '../../protocol/commands';
import { FromViewer, type ToViewer } from '../../protocol/viewer';
import { ViewerContent } from '../../play/viewer-content';
import { Signal } from '../../engine/signal';
import type { Boards } from '../board/boards';
import { exportGame } from '../features/export-game';
import { openPage } from '../platform/page';
import { copyBoard } from '../features/sharing';

const TEXT_FILE = /\.(minesweeper|rawvf|mine|txt)$/i;

export interface Subject {
  /** Gives the content what to show: when the page loads, and again on `refresh`. */
  readonly load: (content: ViewerContent) => void | Promise<void>;
  readonly uri?: vscode.Uri;
}

/** Connects an editor tab to the replay, layout or position that it shows. */
export class Viewer {
  readonly focusChanged = new Signal();
  private readonly content: ViewerContent;
  private pageFocused = false;
  private keyIsRepeating = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private subject: Subject,
    private readonly boards: Boards,
    extensionUri: vscode.Uri,
  ) {
    this.content = new ViewerContent(boards.services.workers, (message) => this.send(message));
    const subscriptions = [
      this.content,
      openPage(panel, extensionUri, 'viewer', FromViewer, (message) => this.receive(message)),
      panel.onDidChangeViewState(() => this.setFocused(this.pageFocused && panel.visible)),
    ];
    panel.onDidDispose(() => {
      for (const subscription of subscriptions) subscription.dispose();
      this.setFocused(false);
    });
  }

  get focused(): boolean {
    return this.pageFocused;
  }

  async refresh(subject = this.subject): Promise<void> {
    this.subject = subject;
    const isText = TEXT_FILE.test(subject.uri?.path ?? '');
    this.send({ type: 'options', coordinates: this.boards.services.settings().coordinates, isText });
    await subject.load(this.content);
  }

  run(name: ViewerCommand): void {
    if (!this.keyIsRepeating || (name !== 'reviewPlay' && name !== 'reviewPlayOn'))
      this.send({ type: 'command', name });
  }

  private send(message: ToViewer): void {
    void this.panel.webview.postMessage(message);
  }

  private async receive(message: FromViewer): Promise<void> {
    const { content, boards } = this;
    const { file } = content;
    const whole = (): ReturnType<ViewerContent['gameFrom']> =>
      file?.kind === 'replay' ? file.record : content.gameFrom(0);
    switch (message.type) {
      case 'ready':
        return this.refresh();
      case 'focus':
        return this.setFocused(message.focused);
      case 'repeat':
        this.keyIsRepeating = message.repeating;
        return;
      case 'showText':
        return vscode.commands.executeCommand('vscode.openWith', this.subject.uri, 'default', vscode.ViewColumn.Beside);
      case 'playOn': {
        const record = content.gameFrom(message.event);
        return record && boards.play(record);
      }
      case 'copyBoard': {
        const record = whole();
        return record && copyBoard(boards.services.workers, record, Playback.of(record));
      }
      case 'export': {
        const record = whole();
        const hasPointer = file?.kind === 'replay' && file.pointer !== undefined;
        return record && exportGame(boards.services.workers, { record, event: message.event, hasPointer });
      }
    }
  }

  private setFocused(focused: boolean): void {
    this.pageFocused = focused;
    this.keyIsRepeating = false;
    this.focusChanged.fire();
  }
}
