// The auto-player's win rate and speed. GAMES sets the number of Expert games, and FIRST_SEED the first of their seeds.
import { createGame, nextMoves } from '../../src/core';
import { cpuMs, oracleMs, reportMachine, reportRatio } from './measure';

const GAMES = Number(process.env.GAMES ?? 50_000);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const LEAST_EXPERT_PERCENT = 40.5;
const MOST_ORACLE_POSITIONS = 40;

function wins(board, seed) {
  const game = createGame({ ...board, seed, firstClick: 'safe' });
  while (game.status === 'ready' || game.status === 'playing') {
    for (const cell of nextMoves(game.position())) game.reveal(cell);
  }
  return game.status === 'won';
}

function play(board, games) {
  let won = 0;
  const ms = cpuMs(() => {
    for (let i = 0; i < games; i++) if (wins(board, FIRST_SEED + i)) won++;
  });
  const percent = (100 * won) / games;
  const error = Math.sqrt((percent * (100 - percent)) / games);
  const summary = `${percent.toFixed(2)}% ± ${error.toFixed(2)} of ${games} games, ${(ms / games).toFixed(2)} ms each`;
  return { percent, msPerGame: ms / games, summary };
}

async function main() {
  if (!Number.isInteger(GAMES) || GAMES < 1) throw new Error('GAMES must be a whole number above 0.');
  reportMachine();
  const baseMsBefore = await oracleMs();
  const fewer = Math.ceil(GAMES / 5);
  console.log(`     Beginner wins: ${play({ width: 9, height: 9, mines: 10 }, fewer).summary}`);
  console.log(`     Intermediate wins: ${play({ width: 16, height: 16, mines: 40 }, fewer).summary}`);

  const expert = play({ width: 30, height: 16, mines: 99 }, GAMES);
  const met = expert.percent >= LEAST_EXPERT_PERCENT;
  if (!met) process.exitCode = 1;
  console.log(`${met ? 'ok  ' : 'MISS'} Expert wins: ${expert.summary} (at least ${LEAST_EXPERT_PERCENT}%)`);

  const name = 'An Expert game, in oracle Expert positions';
  // The machine's speed drifts during so long a run, so the oracle's better time counts.
  if (baseMsBefore === undefined) console.log(`skip ${name}: skipped, as there is no shared folder`);
  else reportRatio(name, expert.msPerGame, Math.min(baseMsBefore, await oracleMs()), MOST_ORACLE_POSITIONS);
}

void main();
