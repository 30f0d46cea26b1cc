import { motionOf, moveCursor } from '../../../engine/cursor';
import { causeOf, type ProblemData } from '../../../engine/problem';
import type { Subscription } from '../../../engine/signal';
import { COVERED, FLAG } from '../../../engine/types';
import { boxOf, type Box } from '../../../picture/types';
import type { OpenPosition } from '../../../protocol/analyser';
import type { CommandName } from '../../../protocol/commands';
import { roundTrip, solver } from '../../page/connection';
import { redraw } from '../../page/start';
import { faceOfCommand } from '../faces';
import { Corrections } from './corrections';
import { decode, pack } from './pixels';

/** The way from a picture to a position that the player has checked. The analyser's own is untouched until then. */
export class PictureCheck {
  stage: 'closed' | 'reading' | 'refused' | 'framing' | 'checking' = 'closed';
  bitmap: ImageBitmap | undefined;
  /** Where the player says that the board is. */
  box: Box = [0, 0, 1, 1];
  corrections: Corrections | undefined;
  problem: ProblemData | undefined;
  /** Counts the pieces of work begun, so that one that was overtaken can tell. */
  private workCount = 0;
  private job: Subscription | undefined;

  constructor(private readonly confirmed: (position: OpenPosition) => void) {}

  async open(file: Blob): Promise<void> {
    this.forget();
    const work = this.enter('reading');
    try {
      const bitmap = await decode(file);
      if (work !== this.workCount) return bitmap.close();
      this.bitmap = bitmap;
      this.box = [0, 0, bitmap.width, bitmap.height];
    } catch (error) {
      if (work === this.workCount) this.enter('refused', causeOf(error));
      return;
    }
    await this.read();
  }

  async read(box?: Box): Promise<void> {
    if (!this.bitmap) return;
    const work = this.enter('reading');
    try {
      const { sent, place } = await pack(this.bitmap, box);
      if (work !== this.workCount) return;
      this.job = solver.run('readPicture', sent, {
        done: (reading) => {
          this.corrections = new Corrections({ ...reading, grid: place(reading.grid) });
          this.setBox(boxOf(this.corrections.grid));
          this.enter('checking');
        },
        failed: (problem) => this.enter('framing', problem),
      });
    } catch (error) {
      if (work === this.workCount) this.enter('refused', causeOf(error));
    }
  }

  /** Keeps the box inside the picture. */
  setBox(box: Box): void {
    if (!this.bitmap) return;
    const { width, height } = this.bitmap;
    const within = (value: number, least: number, most: number): number =>
      Math.max(least, Math.min(most, Math.round(value)));
    const [x, y] = [within(box[0], 0, width - 1), within(box[1], 0, height - 1)];
    this.box = [x, y, within(box[0] + box[2] - x, 1, width - x), within(box[1] + box[3] - y, 1, height - y)];
    redraw();
  }

  /** Also ends the work under way. Returns the new `workCount`. */
  enter(stage: PictureCheck['stage'], problem?: ProblemData): number {
    this.job?.dispose();
    this.job = undefined;
    this.stage = stage;
    this.problem = problem;
    const work = ++this.workCount;
    redraw();
    return work;
  }

  close(): void {
    if (this.stage === 'closed') return;
    this.forget();
    this.enter('closed');
  }

  /** Keys that were pressed just before are still on their way through the host, and must not edit the position. */
  async closeAfterKeys(): Promise<void> {
    const work = ++this.workCount;
    this.job?.dispose();
    await roundTrip();
    if (work === this.workCount) this.close();
  }

  confirm(): void {
    const { corrections } = this;
    this.close();
    if (corrections) this.confirmed({ ...corrections.size, faces: corrections.now.faces });
  }

  /** While it is open it takes every command, so that none reaches the position behind it. */
  run(name: CommandName): boolean {
    if (this.stage === 'closed') return false;
    if (name === 'stopSolver') this.close();
    else if (this.stage === 'checking' && this.corrections) this.correct(this.corrections, name);
    redraw();
    return true;
  }

  private correct(corrections: Corrections, name: CommandName): void {
    const { size, cursor, now } = corrections;
    const [motion, face] = [motionOf(name), faceOfCommand(name)];
    if (motion === 'nextUnsolved' || motion === 'previousUnsolved')
      corrections.visitDoubtful(motion === 'nextUnsolved' ? 1 : -1);
    else if (motion) corrections.cursor = moveCursor(size, now.faces, cursor, motion);
    else if (face !== undefined) corrections.set(face);
    else if (name === 'coverCellBefore') corrections.set(COVERED);
    else if (name === 'flag') corrections.set(now.faces[cursor] === FLAG ? COVERED : FLAG);
    else if (name === 'undo' || name === 'redo') corrections.step(name === 'undo' ? -1 : 1);
    else if (name === 'whyCell') corrections.acceptOffer();
    else if (name === 'openOrChord') this.confirm();
  }

  private forget(): void {
    this.bitmap?.close();
    this.bitmap = this.corrections = undefined;
  }
}
