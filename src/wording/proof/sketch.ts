import type { Premises } from '../../solver/advice';
import { circled, joinSentences, type CellGroup, type CellMark, type Mark, type Scene, type Told } from '../told';
import { t } from '../translate';

/** The last letters are for the cells that are supposed. */
const CLUE_LETTERS = 'ABCDEFGHJKLMNPQRSTU';

/** One page of a proof in the making. Naming a number marks it, so the words and the board always agree. */
export class Sketch {
  readonly marks = new Map<number, CellMark>();
  private readonly groups: CellGroup[] = [];
  private readonly sentences: string[] = [];

  /** The numbers get their letters in the order of `clues`, on every page of a step alike. */
  constructor(
    readonly scene: Scene,
    private readonly clues: readonly number[],
    private readonly needs: readonly number[] = [],
  ) {}

  needOf(clue: number): number {
    return this.needs[this.clues.indexOf(clue)] ?? this.scene.faces[clue];
  }

  letterOf(clue: number): string {
    return CLUE_LETTERS[this.clues.indexOf(clue) % CLUE_LETTERS.length];
  }

  /** A number as the board shows it, with its letter. */
  name(clue: number, need = this.scene.faces[clue], mark: Mark = 'clue'): string {
    const [face, letter] = [this.scene.faces[clue], this.letterOf(clue)];
    this.marks.set(clue, { mark, letter, need: need === face ? undefined : need });
    return t('the {0} {1}', face, circled(letter));
  }

  mark(cells: readonly number[], mark: Mark, letter?: string): void {
    for (const cell of cells) this.marks.set(cell, { mark, letter });
  }

  outline(group: CellGroup, mark: Mark = 'group'): void {
    this.mark(group.cells, mark);
    if (!this.groups.some(({ letter }) => letter === group.letter))
      this.groups.push({ ...group, cells: [...new Set(group.cells)] });
  }

  markPremises({ known, cleared }: Premises): void {
    this.mark(known, 'known');
    this.mark(cleared, 'cleared');
  }

  say(...sentences: string[]): void {
    for (const sentence of sentences) this.sentences.push(sentence.charAt(0).toUpperCase() + sentence.slice(1));
  }

  sayOnce(sentence: string): void {
    if (!this.sentences.includes(sentence)) this.say(sentence);
  }

  /** Names the numbers, and accounts for each that needs less than it shows. */
  subtract(clues: readonly number[], needs: readonly number[]): string[] {
    const names = clues.map((clue, i) => this.name(clue, needs[i]));
    const reduced = names.flatMap((name, i) =>
      needs[i] === this.scene.faces[clues[i]] ? [] : t('{0} needs {1} more', name, needs[i]),
    );
    if (reduced.length > 0) this.say(t('After the known mines, {0}.', listOf(reduced)));
    return names;
  }

  finish(focus: number): Told {
    return { line: '', reason: joinSentences(this.sentences), marks: this.marks, groups: this.groups, focus };
  }
}

export function listOf(items: readonly string[]): string {
  const [last, ...others] = items.toReversed();
  return others.length === 0
    ? last
    : t(
        '{0} and {1}',
        others.reverse().reduce((list, item) => t('{0}, {1}', list, item)),
        last,
      );
}
