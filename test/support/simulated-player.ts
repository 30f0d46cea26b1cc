/** A player whose faults are known, and who leaves real records. */
import { cellCount, cellsWhere, coveredAround, openAround } from '../../src/engine/grid';
import { randomLayout } from '../../src/engine/layout';
import { Playback } from '../../src/engine/playback';
import { Random } from '../../src/engine/random';
import type { GameRecord } from '../../src/engine/record';
import { COVERED, type Board, type Position } from '../../src/engine/types';
import { Counter } from '../../src/solver/counting/counter';
import { chancesOf } from '../../src/solver/counting/probabilities';
import { Deducer } from '../../src/solver/deduction/deducer';
import { SingleFacts } from '../../src/solver/deduction/single-facts';
import { bestGuess } from '../../src/solver/guessing/guess';
import type { PatternId } from '../../src/solver/patterns';

export const PACE_MS = 300;
/** What a long look, or a slow pattern, adds to a move. */
export const DELAY_MS = 3000;

export interface Player {
  board: Board;
  seed: number;
  /** 'human' takes the cell beside the numbers whose own numbers look safest. */
  guesses?: 'human' | 'best';
  /** The chance of each fault, at each move that allows it. */
  slips?: number;
  needless?: number;
  longLooks?: number;
  deadClicks?: number;
  slowPattern?: PatternId;
}

const counter = new Counter();

export function simulatedGame(player: Player): GameRecord {
  return playedBy(player).record;
}

/** A game without flags that starts in a corner, and how often each fault was made in it. */
export function playedBy(player: Player) {
  const { board, seed, guesses = 'best', slips = 0, needless = 0, longLooks = 0, deadClicks = 0, slowPattern } = player;
  const random = new Random(seed);
  const record: GameRecord = {
    id: `simulated-${seed}`,
    date: Date.UTC(2026, 0, 1) + seed * 3_600_000,
    board,
    mode: 'classic',
    firstClick: 'safe',
    origin: 'new',
    events: [],
  };
  const playback = new Playback(record);
  const { game } = playback;
  const made = { slips: 0, needless: 0, longLooks: 0, deadClicks: 0, slowPattern: 0 };
  const act = (action, waitMs) => {
    record.events.push({ ...action, ms: playback.ms + waitMs });
    playback.apply(record.events.at(-1));
  };
  const open = (cell, delayMs = 0) => act({ kind: 'open', cell }, PACE_MS - 30 + random.below(61) + delayMs);
  const makes = (fault, chance) => random.fraction() < chance && ++made[fault] > 0;
  const anyOf = (cells) => cells[random.below(cells.length)];

  act({ kind: 'deal', layout: randomLayout(board, random, 0, 'safe') }, 0);
  act({ kind: 'open', cell: 0 }, 0);
  while (!game.isOver) {
    const visible = { ...board, faces: game.faces };
    const facts = new SingleFacts(visible);
    const covered = (test) => cellsWhere(game.faces, (face, cell) => face === COVERED && test(cell));
    let counted;
    const chances = () => (counted ??= chancesOf(counter, visible));
    const [easy, mines] = [false, true].map((isMine) => covered((cell) => facts.isMine(cell) === isMine));
    const doubtful = () => covered((cell) => chances()[cell] > 0 && chances()[cell] < 1);

    if (makes('deadClicks', deadClicks)) open(0);
    if (mines.length > 0 && makes('slips', slips)) open(anyOf(mines));
    else if (easy.length > 0 && random.fraction() < needless && doubtful().length > 0) {
      made.needless++;
      open(anyOf(doubtful()));
    } else if (easy.length > 0) open(easy[0], makes('longLooks', longLooks) ? DELAY_MS : 0);
    else if (chances().includes(0)) {
      const cell = chances().indexOf(0);
      const isSlow = slowPattern && new Deducer(counter, facts).hardestStepFor(cell).step.pattern === slowPattern;
      open(cell, isSlow && makes('slowPattern', 1) ? DELAY_MS : 0);
    } else open(guesses === 'best' ? bestGuess(counter, visible, chances()).cell : humanGuess(visible, chances()));
  }
  return { record, made, isLost: game.status === 'lost' };
}

/** Each number's missing mines are spread evenly over its cells, and a cell is as risky as its worst number says. */
function humanGuess(visible: Position, chances: Float64Array): number {
  const shareAt = (number) => {
    const around = coveredAround(visible, number);
    const mines = around.filter((cell) => chances[cell] === 1).length;
    return (visible.faces[number] - mines) / (around.length - mines);
  };
  let [choice, least] = [-1, Infinity];
  for (let cell = 0; cell < cellCount(visible); cell++) {
    if (visible.faces[cell] < COVERED || chances[cell] === 1) continue;
    const numbers = openAround(visible, cell);
    const risk = numbers.length > 0 ? Math.max(...numbers.map(shareAt)) : 1;
    if (risk < least) [choice, least] = [cell, risk];
  }
  return choice;
}
