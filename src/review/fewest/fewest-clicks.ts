import { Game, isUnchanged } from '../../engine/game';
import { neighboursOf } from '../../engine/grid';
import { countMines } from '../../engine/layout';
import { unitsOf, type BoardUnits } from '../../engine/measures';
import { Random } from '../../engine/random';
import { COVERED, type Layout, type Move, type MoveKind, type Size } from '../../engine/types';
import { ChordSet } from './chord-set';

/** Each run anneals from scratch, and the best of all runs is put together region by region. */
const RUNS = 16;
const WORK_A_NUMBER = 2000;
/** All the runs together never do more than this, which is some seconds' worth. */
const MOST_WORK = 60_000_000;
const [HOT, COLD, STAGES] = [0.4, 0.12, 24];

/** A short way to win a known board: the best found, not proved least. The same board always gives the same moves. */
export function fewestClicksOn(size: Size, layout: Layout): Move[] {
  const units = unitsOf(size, layout);
  const [best, trial] = [new ChordSet(size, layout, units), new ChordSet(size, layout, units)];
  const work = Math.min(WORK_A_NUMBER * best.candidates.length, MOST_WORK);
  const random = new Random(0);
  for (let run = 0; run < Math.min(RUNS, Math.floor(MOST_WORK / work)); run++) {
    anneal(trial, work, random);
    takeBetterRegions(size, trial, best);
    takeBetterRegions(size, best, trial);
  }
  return movesFor(size, layout, units, best);
}

/** Toggles one number, or hands a chord to a neighbour, and takes a worse set ever more rarely. */
function anneal(set: ChordSet, work: number, random: Random): void {
  const { candidates, has } = set;
  const { starts, items } = set.links;
  const lastCell = candidates[candidates.length - 1];
  for (let stage = 0; stage <= STAGES; stage++) {
    // The odds of taking a set that is one click worse, and then for each further click.
    const odds = stage === STAGES ? 0 : 2 ** 32 * Math.exp(-1 / (HOT + ((COLD - HOT) * stage) / (STAGES - 1)));
    for (const end = set.work + work / STAGES; set.work < end;) {
      set.work += candidates.length;
      for (const cell of candidates) {
        let most = 0;
        while (random.next() < odds) most++;
        if (set.toggle(cell, most) || !has[cell]) continue;
        const other = items[starts[cell] + (random.next() % (starts[cell + 1] - starts[cell] || 1))];
        // A link may lead to an opening, whose node comes after the cells.
        if (!(other <= lastCell) || has[other]) continue;
        const before = set.cost;
        if (set.toggle(other, most + 1) && !set.toggle(cell, most - (set.cost - before))) set.toggle(other);
      }
    }
  }
}

/** Where two sets differ, they do so in patches that hardly affect each other. Each patch is judged by itself. */
function takeBetterRegions(size: Size, into: ChordSet, from: ChordSet): void {
  const differing = new Set(into.candidates.filter((cell) => into.has[cell] !== from.has[cell]));
  for (const first of differing) {
    const patch = [first];
    differing.delete(first);
    for (const cell of patch) {
      const nearby = neighboursOf(size, cell).flatMap((other) => [other, ...neighboursOf(size, other)]);
      patch.push(...nearby.filter((other) => differing.delete(other)));
    }
    const before = into.cost;
    for (const cell of patch) into.toggle(cell);
    if (into.cost > before) for (const cell of patch) into.toggle(cell);
  }
}

/** Plays each chain outwards from where it is entered, and then opens what is left. */
function movesFor(size: Size, layout: Layout, { unitOf, openings }: BoardUnits, { has, links }: ChordSet): Move[] {
  const game = new Game({ width: size.width, height: size.height, mines: countMines(layout) });
  const moves: Move[] = [];
  const isCovered = (cell: number): boolean => game.faces[cell] === COVERED;
  const play = (kind: MoveKind, cell: number): void => {
    if (!game.isOver && !isUnchanged(game.play({ kind, cell }))) moves.push({ kind, cell });
  };
  const chord = (cell: number): void => {
    const covered = neighboursOf(size, cell).filter(isCovered);
    if (covered.every((other) => layout[other])) return;
    for (const mine of covered) if (layout[mine]) play('flag', mine);
    play('chord', cell);
  };
  const waiting = has.slice();
  const enter = (node: number, cell: number): void => {
    if (!waiting[node]) return;
    waiting[node] = 0;
    play('open', cell);
    const chain = [node];
    for (const each of chain) {
      if (each < layout.length) chord(each);
      for (const next of links.items.subarray(links.starts[each], links.starts[each + 1])) {
        if (waiting[next]) chain.push(next);
        waiting[next] = 0;
      }
    }
  };
  game.deal(layout);
  unitOf.forEach((unit, cell) => unit >= 0 && unit < openings && enter(layout.length + unit, cell));
  for (const cell of layout.keys()) enter(cell, cell);
  for (const cell of layout.keys()) if (!layout[cell]) play('open', cell);
  return moves;
}
