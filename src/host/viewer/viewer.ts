import * as vscode from 'vscode';
import { Playback } from '../../engine/playback';
import { causeOf } from '../../engine/problem';
import type { GameFile } from '../../formats/game-file';
import { laidBoardOf } from '../../play/game-view';
import { continuedRecord, recordOfBoard } from '../../play/new-records';
import { ViewerContent } from '../../play/viewer-content';
import { COMMANDS, type ViewerCommand } from '../../protocol/commands';
import type { GameSource } from '../../protocol/jobs/files';
import { FromViewer, type ToViewer } from '../../protocol/viewer';
import type { AnalyserPanel } from '../analyser/analyser-panel';
import type { Boards } from '../board/boards';
import { exportGame } from '../features/export-game';
import { practiseMove } from '../features/practice';
import { copyBoard } from '../features/sharing';
import { Page } from '../platform/page';

const TEXT_FILE = /\.(minesweeper|rawvf|mine|board|txt)$/i;

export interface Subject {
  /** Asked when the page loads, and again on `show`. */
  readonly load: () => Promise<GameSource>;
  readonly uri?: vscode.Uri;
}

/** Connects an editor tab to the replay, layout or position that it shows. */
export class Viewer {
  readonly page: Page<FromViewer, ToViewer>;
  private readonly content: ViewerContent;
  private isLoaded = false;
  private latest = 0;

  constructor(
    panel: vscode.WebviewPanel,
    private subject: Subject,
    private readonly boards: Boards,
    private readonly analyser: AnalyserPanel,
    extensionUri: vscode.Uri,
  ) {
    const receive = (message: FromViewer): Promise<void> => this.receive(message);
    this.page = new Page(panel, { name: 'viewer', extensionUri, schema: FromViewer, receive });
    this.content = new ViewerContent(boards.services, (message) => this.page.send(message));
    this.page.closed.listen(() => {
      this.latest++;
      this.content.dispose();
    });
  }

  async show(subject = this.subject): Promise<void> {
    this.subject = subject;
    if (!this.isLoaded) return;
    const turn = ++this.latest;
    this.page.send({
      type: 'options',
      coordinates: this.boards.services.settings().coordinates,
      isText: TEXT_FILE.test(subject.uri?.path ?? ''),
    });
    try {
      const source = await subject.load();
      if (turn === this.latest) this.content.show(source);
    } catch (error) {
      if (turn === this.latest) this.content.refuse(causeOf(error));
    }
  }

  run(name: ViewerCommand): void {
    if (!this.page.keyIsRepeating || COMMANDS[name].repeats) this.page.send({ type: 'command', name });
  }

  private async receive(message: FromViewer): Promise<void> {
    const { source, result, fatalEvent } = this.content;
    if ('id' in message) return this.content.answer(message);
    switch (message.type) {
      case 'ready':
        this.isLoaded = true;
        return this.show();
      case 'showText':
        return vscode.commands.executeCommand('vscode.openWith', this.subject.uri, 'default', vscode.ViewColumn.Beside);
      case 'analyse':
        return this.analyser.show(message.visible);
      case 'practise':
        return (
          source && practiseMove(this.boards, source, message.event === fatalEvent ? 'loss' : message.event, result?.id)
        );
      default:
        return source && this.takeGame(message, await this.boards.services.workers.result('readFile', { source }));
    }
  }

  private async takeGame(message: FromViewer, file: GameFile): Promise<void> {
    const { boards } = this;
    const { workers } = boards.services;
    const record = file.kind === 'replay' ? file.record : recordOfBoard(file);
    if (!record) return;
    if (message.type === 'playOn') {
      return boards.play(
        file.kind === 'replay'
          ? continuedRecord(record, message.event, this.content.result ? 'replay' : 'study')
          : record,
      );
    }
    if (message.type !== 'export') return copyBoard(workers, laidBoardOf({ record, playback: Playback.of(record) }));
    return exportGame(workers, {
      record,
      event: message.event,
      hasPointer: file.kind === 'replay' && file.pointer !== undefined,
    });
  }
}
