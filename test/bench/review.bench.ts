import fs from 'node:fs';
import { fewestClicks } from '../../src/core';
import { Game } from '../../src/engine/game';
import { centreOf, coveredAround, LEVELS } from '../../src/engine/grid';
import { randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { COVERED } from '../../src/engine/types';
import { readGameFile } from '../../src/formats/read-file';
import { laidRecord } from '../../src/play/new-records';
import { judgeClicks } from '../../src/review/clicks';
import { summaryOf } from '../../src/review/summary';
import { timelineOf } from '../../src/review/timeline';
import { Counter } from '../../src/solver/counting/counter';
import { SingleFacts } from '../../src/solver/deduction/single-facts';
import { mean, median } from '../../src/statistics/median';
import { inShared } from '../support/environment';
import { cpuMs, interleave, oracleMs, report, reportMachine, reportRatio } from './measure';

// The review: how its time grows, and a summary and the fewest clicks against the oracle.

const FEWEST = inShared('data/fewest-clicks.jsonl');
const counter = new Counter();

/** A game in which every safe cell is opened, one number at a time where that is possible, and otherwise by luck. */
function longGame(side) {
  const board = { width: side, height: side, mines: Math.round(0.2 * side * side) };
  const layout = randomLayout(board, new Random(1), centreOf(board), 'opening');
  const record = { ...laidRecord(board, 'classic', 'new', layout), firstClick: 'opening' };
  const game = new Game(board);
  const facts = new SingleFacts({ ...board, faces: game.faces });
  const near = [centreOf(board)];
  game.deal(layout);
  const open = (cell) => {
    record.events.push({ kind: 'open', cell, ms: 300 * record.events.length });
    const changed = game.play({ kind: 'open', cell });
    if (changed === 'all') return;
    facts.noteOpened(changed);
    for (const each of changed) near.push(...coveredAround(facts.visible, each));
  };
  const waiting = [];
  while (!game.isOver) {
    const [cell, isLucky] =
      near.length > 0
        ? [near.pop(), false]
        : [waiting.pop() ?? game.faces.findIndex((face, at) => face === COVERED && !layout[at]), true];
    if (game.faces[cell] !== COVERED || layout[cell]) continue;
    if (isLucky || facts.isMine(cell) === false) open(cell);
    else waiting.push(cell);
  }
  return record;
}

function review(record) {
  timelineOf(record);
  return summaryOf(record, [...judgeClicks(counter, record)]);
}

async function benchGrowth() {
  const [short, long] = [110, 348].map(longGame);
  const ms = await interleave(
    { short: () => cpuMs(() => review(short)), long: () => cpuMs(() => review(long)) },
    { rounds: 5, warmUp: 1 },
  );
  reportRatio(`a review of ${long.events.length} moves / one of ${short.events.length}`, ms.long, ms.short, 15);
}

async function benchAgainstOracle() {
  const baseMs = await oracleMs();
  if (baseMs === undefined) return console.log('skip the summary and the fewest clicks: the shared folder is missing');
  const { record } = readGameFile(fs.readFileSync(inShared('data/replays/arbiter_exp.avf')), 'a.avf');
  reportRatio(
    'an Expert summary / an oracle position',
    median(Array.from({ length: 9 }, () => cpuMs(() => review(record)))),
    baseMs,
    500,
  );

  const boards = fs
    .readFileSync(FEWEST, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const level of ['intermediate', 'expert']) {
    const own = boards.filter(({ width }) => width === LEVELS[level].width);
    const clicks = [];
    const ms = own.map((board) => cpuMs(() => clicks.push(fewestClicks(board).length)));
    report(
      `${level}: mean fewest clicks`,
      mean(clicks),
      mean(own.map(({ deepChain }) => deepChain)),
      'DeepChain’s mean',
    );
    reportRatio(`${level}: fewest clicks / an oracle position`, median(ms), baseMs, 2000);
  }
}

async function main() {
  await benchGrowth();
  await benchAgainstOracle();
  reportMachine();
}

void main();
