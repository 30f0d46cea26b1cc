import * as vscode from 'vscode';
import { causeOf, Problem } from '../../engine/problem';
import { freshSeed } from '../../engine/random';
import type { Position } from '../../engine/types';
import { writeMine } from '../../formats/community/boards/position-text';
import type { BoardText, GameFile } from '../../formats/game-file';
import { encodeText } from '../../formats/text/encoding';
import { writeBoard } from '../../formats/text/typed-input';
import { recordAt } from '../../play/new-records';
import { FromAnalyser, type OpenPosition, type ToAnalyser } from '../../protocol/analyser';
import type { FromExplained, ToExplained } from '../../protocol/explained';
import type { SignQuestion } from '../../protocol/signs';
import { t } from '../../wording/translate';
import type { BoardView } from '../board/board-view';
import { copy } from '../platform/clipboard';
import type { Page } from '../platform/page';
import { SingleTab } from '../platform/single-tab';
import { tellSaved } from '../prompts/notify';
import { askWhereToSave } from '../prompts/prompts';
import type { TabNeeds } from '../tab-needs';
import { choosePictureFile, noTextToPaste, readPictureFile } from './picture-files';

/** The one editor tab in which a position is edited and analysed. */
export class AnalyserPanel implements vscode.Disposable {
  private readonly tab: SingleTab;
  private page: Page<FromAnalyser | FromExplained, ToAnalyser | ToExplained> | undefined;
  /** What the page is to be told once it has loaded. */
  private waiting: ToAnalyser[] | undefined;

  constructor(private readonly needs: TabNeeds) {
    const { context, services, pages } = needs;
    this.tab = new SingleTab('minesweeper.analyser', t('Analyser'), context, (panel, remembered) => {
      this.waiting = [];
      this.page = pages.open(panel, {
        name: 'analyser',
        extensionUri: context.extensionUri,
        workers: services.workers,
        remembered,
        schema: FromAnalyser,
        receive: (message) => this.receive(message),
      });
      return this.page;
    });
  }

  dispose(): void {
    this.tab.dispose();
  }

  /** Without a position, it keeps the one that it has, or begins with an empty grid. */
  async show(position?: OpenPosition): Promise<void> {
    if (!this.page?.focused) await this.tab.show();
    if (position) this.send({ type: 'load', position });
  }

  /** Shows what a reading gives, or why it gives nothing. */
  async showRead(reading: Promise<GameFile | BoardText | SignQuestion>, from?: 'clipboard'): Promise<void> {
    try {
      const read = await reading;
      await (read.kind === 'signs' ? this.askAboutSigns(read) : this.show(openPositionOf(read)));
    } catch (error) {
      const refusal = from ? new Problem('The clipboard was not taken. {0}', causeOf(error)) : error;
      await this.show();
      this.send({ type: 'refused', problem: causeOf(refusal) });
    }
  }

  async askAboutSigns(question: SignQuestion): Promise<void> {
    await this.show();
    this.send({ type: 'signs', question });
  }

  async showPicture(uri: vscode.Uri): Promise<void> {
    const message = await readPictureFile(uri).then(
      (bytes): ToAnalyser => ({ type: 'picture', bytes }),
      (error): ToAnalyser => ({ type: 'refused', problem: causeOf(error) }),
    );
    await this.show();
    this.send(message);
  }

  /** Keeps the position, and says how a picture is pasted. */
  async showWithoutText(): Promise<void> {
    await this.show();
    this.send({ type: 'noText' });
  }

  showClipboard(text: string): Promise<void> {
    if (!text.trim()) return this.showRead(Promise.reject(noTextToPaste()));
    return this.showRead(this.needs.services.workers.result('readText', { text }), 'clipboard');
  }

  /** Looking at a game in play or at a puzzle this way is help. */
  showBoard({ activity }: BoardView): Promise<void> {
    activity.noteHelp();
    return this.show(activity.view.position());
  }

  private send(message: ToAnalyser): void {
    if (this.waiting) this.waiting.push(message);
    else this.page?.send(message);
  }

  private async receive(message: FromAnalyser): Promise<void> {
    const {
      boards,
      services: { workers },
    } = this.needs;
    switch (message.type) {
      case 'ready': {
        const { waiting = [] } = this;
        this.waiting = undefined;
        return waiting.forEach((each) => this.send(each));
      }
      case 'paste':
        return this.showClipboard(await vscode.env.clipboard.readText());
      case 'choosePicture': {
        const uri = await choosePictureFile();
        return uri && this.showPicture(uri);
      }
      case 'takeBoard':
        return this.showBoard(await boards.restored());
      case 'copy':
        return copy(writeMine(message.visible, message.visible.faces));
      case 'save':
        return this.save(message.visible);
      case 'play':
        return boards.play(
          recordAt(
            message.visible,
            await workers.result('draw', { visible: message.visible, seed: freshSeed() }),
            'study',
          ),
        );
    }
  }

  private async save(visible: Position): Promise<void> {
    const uri = await askWhereToSave(writeBoard(visible), 'mine', t('Position'));
    if (!uri) return;
    await vscode.workspace.fs.writeFile(uri, encodeText(writeMine(visible, visible.faces)));
    tellSaved(uri);
  }
}

export function openPositionOf(file: GameFile | BoardText): OpenPosition {
  if (file.kind === 'puzzle') return file.visible;
  if (file.kind === 'position')
    return { ...file.board, mines: file.lacksTotal ? undefined : file.board.mines, faces: file.faces };
  if (file.kind === 'challenge') throw new Problem('That is a challenge. “Play the Board on the Clipboard” starts it.');
  throw new Problem('That is a whole board, with nothing open to analyse. “Play the Board on the Clipboard” plays it.');
}
