import type { PuzzleShown } from '../../protocol/practice';
import type { Odds } from '../../solver/advice';
import type { PageLink } from '../activity';
import { LARGEST_PATCH } from '../page-sync';

/** Keeps one page in step with a practice. Of a large board that the page has already, only the changes are sent. */
export class PuzzleSync {
  private sent: Pick<PuzzleShown, 'game' | 'faces'> | undefined;
  private sentOdds: Odds | undefined;

  constructor(private readonly send: PageLink['send']) {}

  show(puzzle: PuzzleShown, odds: Odds | undefined): void {
    const { faces, ...rest } = puzzle;
    const isKnown = faces.length > LARGEST_PATCH && this.sent?.game === puzzle.game;
    const changes = isKnown && this.sent ? catchUp(this.sent.faces, faces) : undefined;
    if (changes) this.send({ ...rest, type: 'puzzlePatch', changes });
    else {
      this.sent = { game: puzzle.game, faces: faces.slice() };
      this.send(puzzle);
    }
    if (odds !== this.sentOdds) this.send({ type: 'odds', odds });
    this.sentOdds = odds;
  }
}

/** Makes `sent` equal to `faces`, and gives the changes. Undefined if they are too many for a patch. */
function catchUp(sent: Uint8Array, faces: Uint8Array): number[] | undefined {
  const changes: number[] = [];
  for (let cell = 0; cell < faces.length; cell++) {
    if (sent[cell] === faces[cell]) continue;
    sent[cell] = faces[cell];
    if (changes.push(cell * 16 + faces[cell]) > LARGEST_PATCH) return undefined;
  }
  return changes;
}
