import * as vscode from 'vscode';
import { Playback } from '../../engine/playback';
import type { GameFile } from '../../formats/game-file';
import { planFor } from '../../play/practice/plan-for';
import { Practice } from '../../play/practice/practice';
import { laidBoardOf } from '../../play/game-view';
import { continuedRecord, recordOfBoard } from '../../play/new-records';
import { ViewerContent } from '../../play/viewer-content';
import type { FromExplained, ToExplained } from '../../protocol/explained';
import type { GameSource } from '../../protocol/jobs/files';
import { FromViewer, type ToViewer } from '../../protocol/viewer';
import type { AnalyserPanel } from '../analyser/analyser-panel';
import { exportGame } from '../features/export-game';
import { practiseMove } from '../features/practice';
import { copyBoard } from '../features/sharing';
import type { Page } from '../platform/page';
import type { TabNeeds } from '../tab-needs';

const TEXT_FILE = /\.(minesweeper|rawvf|mine|board|txt)$/i;

export interface Subject {
  /** Asked when the page loads, and again on `show`. */
  readonly load: () => Promise<GameSource>;
  readonly uri?: vscode.Uri;
}

/** Connects an editor tab to the replay, layout or position that it shows. */
export class Viewer {
  readonly page: Page<FromViewer | FromExplained, ToViewer | ToExplained>;
  private readonly content: ViewerContent;
  private isLoaded = false;

  constructor(
    panel: vscode.WebviewPanel,
    private subject: Subject,
    private readonly needs: TabNeeds,
    private readonly analyser: AnalyserPanel,
    remembered?: unknown,
  ) {
    const {
      context: { extensionUri },
      services,
      pages,
    } = needs;
    const receive = (message: FromViewer): Promise<void> => this.receive(message);
    this.page = pages.open(panel, {
      name: 'viewer',
      extensionUri,
      remembered,
      workers: services.workers,
      schema: FromViewer,
      receive,
    });
    this.content = new ViewerContent(services, (message) => this.page.send(message));
    this.page.closed.listen(() => this.content.dispose());
  }

  show(subject = this.subject): void {
    this.subject = subject;
    if (!this.isLoaded) return;
    this.page.send({ type: 'options', isText: TEXT_FILE.test(subject.uri?.path ?? '') });
    this.content.show(subject.load);
  }

  private async receive(message: FromViewer): Promise<void> {
    const { source, result, fatalEvent } = this.content;
    switch (message.type) {
      case 'ready':
        this.isLoaded = true;
        return this.show();
      case 'showText':
        return vscode.commands.executeCommand('vscode.openWith', this.subject.uri, 'default', vscode.ViewColumn.Beside);
      case 'addGame':
        return this.subject.uri && this.content.addToHistory((await vscode.workspace.fs.stat(this.subject.uri)).mtime);
      case 'analyse':
        return this.analyser.show(message.visible);
      case 'practise':
        if ('train' in message)
          return this.needs.boards.begin(new Practice(this.needs.services, planFor(message.train)));
        return (
          source && practiseMove(this.needs, source, message.event === fatalEvent ? 'loss' : message.event, result?.id)
        );
      default:
        return source && this.takeGame(message, await this.needs.services.workers.result('readFile', { source }));
    }
  }

  private async takeGame(message: FromViewer, file: GameFile): Promise<void> {
    const {
      boards,
      services: { workers },
    } = this.needs;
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
