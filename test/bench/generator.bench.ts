// No-guess generation: speed beside Simon Tatham's Mines, soundness by the oracle, and looks beside uniform boards.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createGame, generateNoGuess } from '../../src/core';
import { cellCount, centreOf, LEVELS, neighboursOf, placeOf } from '../../src/engine/grid';
import { layoutOf, randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { GRADES } from '../../src/engine/types';
import { profileOf } from '../../src/generator/no-guess/grading';
import { beginGeneration } from '../../src/generator/no-guess/no-guess';
import { Counter } from '../../src/solver/counting/counter';
import { median } from '../../src/statistics/median';
import { inShared } from '../support/environment';
import { cpuMs, interleave, report, reportMachine, reportRatio } from './measure';

const PEER = '/usr/games/sgt-mines';
const ORACLE = inShared('reference/oracle.mjs');

const boardOf = (width, height, mines) => ({ width, height, mines });
const nameOf = ({ width, height, mines }) => `${width}×${height}/${mines}`;

/** `batch` boards are made in each of a size's turns. */
const SIZES = [
  { board: LEVELS.beginner, batch: 100, times: 2 },
  { board: LEVELS.intermediate, batch: 60, times: 2 },
  { board: LEVELS.expert, batch: 40, times: 5 },
  { board: boardOf(30, 20, 130), batch: 30, times: 2 },
  { board: boardOf(30, 16, 170), batch: 6, times: 2 },
  { board: boardOf(50, 50, 500), batch: 6, times: 2 },
  { board: boardOf(100, 100, 2000), batch: 2, times: 2 },
];
const TURNS = 5;

/** The first click falls anywhere, as the peer's does. */
function optionsFor(board, seed) {
  return { ...board, seed, start: new Random(-seed - 1).below(cellCount(board)) };
}

function peerMs({ width, height, mines }, batch, turn) {
  const id = `${width}x${height}n${mines}#${turn + 1}`;
  const output = execFileSync(PEER, ['--generate', String(batch), '--time-generation', id], { encoding: 'utf8' });
  return [...output.matchAll(/: ([\d.]+)$/gm)].map((match) => Number(match[1]) * 1000);
}

function benchSpeed() {
  if (!fs.existsSync(PEER)) return console.log(`skip speed against sgt-mines: ${PEER} is missing (sgt-puzzles)`);
  for (const { board, batch, times } of SIZES) {
    let seed = 0;
    const ourMs = () => Array.from({ length: batch }, () => cpuMs(() => generateNoGuess(optionsFor(board, seed++))));
    const ours = [];
    const theirs = [];
    for (let turn = 0; turn < TURNS; turn++) ourMs();
    for (let turn = 0; turn < TURNS; turn++) {
      ours.push(...ourMs());
      theirs.push(...peerMs(board, batch, turn));
    }
    reportRatio(`${nameOf(board)} / sgt-mines`, median(ours), median(theirs), 1 / times);
  }
}

function benchGrades() {
  if (!fs.existsSync(PEER)) return console.log(`skip grades against sgt-mines: ${PEER} is missing (sgt-puzzles)`);
  for (const [grade, most] of Object.entries({ easy: 1, medium: 1, hard: 5, evil: 100 })) {
    const [ours, theirs] = [[], []];
    for (let turn = 0, seed = 0; turn < TURNS; turn++) {
      for (let i = 0; i < 20; i++)
        ours.push(cpuMs(() => generateNoGuess({ ...optionsFor(LEVELS.expert, seed++), grade })));
      theirs.push(...peerMs(LEVELS.expert, 40, turn));
    }
    reportRatio(`Expert, ${grade} / sgt-mines`, median(ours), median(theirs), most);
  }
}

/** The shares of a grade's hard rounds that fall into each third of the game. */
function spreadOf(board, start, layouts) {
  const generation = beginGeneration(board, start, new Random(0), () => true);
  const { draft } = generation;
  const rounds = layouts.flatMap((layout) => {
    layout.forEach(
      (mine, cell) => (draft.ground[draft.spotAt(cell % board.width, Math.floor(cell / board.width))] = mine),
    );
    draft.mines = board.mines;
    return profileOf(generation, new Counter()).hardRounds;
  });
  return [0, 1, 2].map((third) => rounds.filter((share) => Math.floor(3 * share) === third).length / rounds.length);
}

async function benchScale() {
  const sampler = (board, boards) => {
    let seed = 0;
    const generate = () => generateNoGuess(optionsFor(board, seed++));
    return () => cpuMs(() => Array.from({ length: boards }, generate)) / boards;
  };
  const samplers = { tenth: sampler(boardOf(400, 250, 15_000), 10), huge: sampler(boardOf(1000, 1000, 150_000), 1) };
  const ms = await interleave(samplers, { rounds: 5, warmUp: 1 });
  reportRatio('1000×1000/150000 / a tenth of it', ms.huge, ms.tenth, 15);
}

async function benchSoundness() {
  if (!fs.existsSync(ORACLE)) return console.log(`skip boards played by the oracle: ${ORACLE} is missing`);
  const { countLayouts } = await import(pathToFileURL(ORACLE).href);
  const isCleared = (options) => {
    const game = createGame({ width: options.width, height: options.height, layout: generateNoGuess(options) });
    for (let safe = [options.start]; safe.length > 0;) {
      for (const cell of safe) game.reveal(cell);
      if (game.status !== 'playing') break;
      safe = countLayouts(game.position()).withMine.flatMap((layouts, cell) => (layouts === 0n ? [cell] : []));
    }
    return game.status === 'won';
  };
  for (const [board, boards] of [
    [LEVELS.expert, 1000],
    [boardOf(30, 16, 170), 100],
  ]) {
    let stuck = 0;
    for (let seed = 0; seed < boards; seed++) if (!isCleared(optionsFor(board, seed))) stuck++;
    report(`${nameOf(board)} boards that the oracle cannot clear`, stuck, 0, `of ${boards}`);
  }
}

/** The share of mines among: the neighbours of mines, the edge, and the thirds near and far from the start. */
function densitiesOf(board, start, layouts) {
  const cells = Array.from({ length: cellCount(board) }, (_, cell) => cell);
  const around = cells.map((cell) => neighboursOf(board, cell));
  const [startRow, startColumn] = placeOf(board, start);
  const distances = cells
    .map((cell) => placeOf(board, cell))
    .map(([r, c]) => Math.hypot(r - startRow, c - startColumn));
  const outwards = cells.toSorted((a, b) => distances[a] - distances[b]);
  const third = Math.floor(cells.length / 3);
  const edge = cells.filter((cell) => around[cell].length < 8);
  const share = (cellsOf) => {
    let mines = 0;
    let all = 0;
    for (const layout of layouts) {
      for (const cell of cellsOf(layout)) {
        mines += layout[cell];
        all++;
      }
    }
    return mines / all;
  };
  return {
    'adjacent-mine rate': share((layout) => cells.flatMap((cell) => (layout[cell] ? around[cell] : []))),
    'edge density': share(() => edge),
    'near density': share(() => outwards.slice(0, third)),
    'far density': share(() => outwards.slice(-third)),
  };
}

function benchLooks() {
  for (const [board, boards, grade] of [
    ...GRADES.map((each) => [LEVELS.expert, each === 'evil' ? 200 : 500, each]),
    [LEVELS.expert, 500],
    [boardOf(30, 16, 170), 500],
    [boardOf(100, 100, 2000), 40],
  ]) {
    const start = centreOf(board);
    const dealt = (deal) => Array.from({ length: boards }, (_, seed) => deal(seed));
    const layouts = dealt((seed) => layoutOf(board, generateNoGuess({ ...board, start, seed, grade })));
    const ours = densitiesOf(board, start, layouts);
    const uniform = densitiesOf(
      board,
      start,
      dealt((seed) => randomLayout(board, new Random(seed), start, 'opening')),
    );
    if (grade === 'hard' || grade === 'evil') {
      const thirds = spreadOf(board, start, layouts).map((share) => Math.round(100 * share));
      report(`${grade}: % of the hard rounds in one third of the game`, Math.max(...thirds), 60, thirds.join(', '));
    }
    for (const name of Object.keys(ours)) {
      const detail = `${ours[name].toFixed(4)} against ${uniform[name].toFixed(4)}`;
      // Both peers are 10% off in adjacent mines on the dense board.
      const most = name === 'adjacent-mine rate' ? 5 : 10;
      report(
        `${nameOf(board)} ${grade ?? 'ungraded'} ${name}, % off uniform`,
        Math.abs(ours[name] / uniform[name] - 1) * 100,
        most,
        detail,
      );
    }
  }
}

async function main() {
  benchSpeed();
  benchGrades();
  await benchScale();
  await benchSoundness();
  benchLooks();
  reportMachine();
}

void main();
