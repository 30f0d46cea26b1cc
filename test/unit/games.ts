import { randomLayout } from '../../src/engine/layout';
import { Playback } from '../../src/engine/playback';
import { Random } from '../../src/engine/random';
import { COVERED, NO_CELL } from '../../src/engine/types';
import { ResultSet } from '../../src/statistics/result-set';

/** A record from steps such as 'open 3' or 'undo', a second apart. */
export function scripted({ board, layout }, steps, head = {}) {
  const events = steps.map((step, i) => {
    const [kind, cell] = step.split(' ');
    const isNote = ['undo', 'redo', 'help'].includes(kind);
    return { ms: i * 1000, kind, ...(!isNote && { cell: cell ? Number(cell) : NO_CELL }) };
  });
  const deal = { ms: 0, kind: 'deal', layout };
  const usual = { id: 'game', date: 1e12, mode: 'classic', firstClick: 'any', origin: 'new', start: undefined };
  return { ...usual, board, ...head, events: [deal, ...events] };
}

/** A lucky but untidy player's game: marks, chords, wasted clicks, undo, redo, giving up and fair re-deals. */
export function randomGame(seed, board = { width: 6, height: 5, mines: 6 }) {
  const random = new Random(seed);
  const record = scripted({ board, layout: randomLayout(board, random, 0, 'any') }, [], { id: `game-${seed}` });
  const playback = Playback.of(record);
  const { game } = playback;
  const add = (action) => {
    record.events.push({ ms: playback.ms + random.below(3000), ...action });
    playback.apply(record.events.at(-1));
  };
  const kinds = 'open open open open open open open chord chord flag cycle cycle undo undo redo deal'.split(' ');
  for (let left = 5 + random.below(120); left > 0; left--) {
    const [kind, cell] = [kinds[random.below(kinds.length)], random.below(game.faces.length)];
    if (game.isOver && random.below(2)) break;
    if (game.isOver) add({ kind: 'undo' });
    else if (random.below(60) === 0) add({ kind: 'resign', cell: NO_CELL });
    else if (kind === 'undo' || kind === 'redo') add({ kind });
    else if (kind === 'deal') {
      const layout = playback.layout.slice();
      const other = random.below(layout.length);
      [layout[cell], layout[other]] = [layout[other], layout[cell]];
      const isUnseen = (each) => game.faces.every((face, at) => face >= COVERED || !touches(board, each, at));
      if (isUnseen(cell) && isUnseen(other)) add({ kind, layout });
    } else if (kind !== 'open' || !playback.layout[cell] || random.below(10) === 0) add({ kind, cell });
  }
  return record;
}

export function randomGames(count, board) {
  return Array.from({ length: count }, (_, seed) => randomGame(seed, board));
}

/** Whether two cells are neighbours, or the same. */
export function touches({ width }, a, b) {
  return Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
}

/** Results in the order given, a millisecond apart. */
export function resultSetOf(results) {
  return new ResultSet(results.map((result, index) => ({ id: `game-${index}`, date: index, ...result })));
}
