// What the verdicts on guesses are worth: a player who mends only what is called poor, between one who never does and the
// auto-player. All three play the same boards with perfect logic. GAMES sets their number.
import { createGame, judgeMove, mineProbabilities, nextMoves } from '../../src/core';
import { LEVELS } from '../../src/engine/grid';
import { guessAsPeopleDo } from '../support/human-guess';
import { report } from './measure';

const GAMES = Number(process.env.GAMES ?? 4000);
const verdicts = { best: 0, fine: 0, poor: 0 };

const PLAYERS = {
  unaided: guessAsPeopleDo,
  mending(position, chances) {
    const cell = guessAsPeopleDo(position, chances);
    const { verdict, best } = judgeMove(position, cell);
    verdicts[verdict]++;
    return verdict === 'poor' ? best : cell;
  },
  auto: (position) => nextMoves(position)[0],
};

function wins(guess, seed) {
  const game = createGame({ ...LEVELS.expert, seed, firstClick: 'safe' });
  for (game.reveal(0); game.status === 'playing';) {
    const position = game.position();
    const chances = mineProbabilities(position);
    const safe = [...chances.keys()].filter((cell) => chances[cell] === 0);
    for (const cell of safe.length > 0 ? safe : [guess(position, chances)]) game.reveal(cell);
  }
  return game.status === 'won';
}

const [unaided, mending, auto] = Object.values(PLAYERS).map(
  (guess) => (100 * Array.from({ length: GAMES }, (_, seed) => wins(guess, seed + 1)).filter(Boolean).length) / GAMES,
);
const guesses = verdicts.best + verdicts.fine + verdicts.poor;
const rates = [unaided, mending, auto].map((rate) => `${rate.toFixed(1)}%`).join(', ');
report(
  '% of the gap to the auto-player left open',
  (100 * (auto - mending)) / (auto - unaided),
  30,
  `wins ${rates} of ${GAMES} games`,
);
report(
  '% of guesses called poor',
  (100 * verdicts.poor) / guesses,
  60,
  `${verdicts.poor} of ${guesses}; ${verdicts.best} best`,
);
