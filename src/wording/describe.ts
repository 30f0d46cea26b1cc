/** The board in words, for a player who does not see it. */
import { neighboursOf, placeOf } from '../engine/grid';
import { COVERED, FLAG, MARKED_SAFE, type Board } from '../engine/types';
import type { GameState } from '../protocol/board';
import type { PuzzleState } from '../protocol/practice';
import { boardDescription, faceName, gameName, placeName } from './game';
import { litPart, puzzleCount } from './practice';
import { joinSentences, type Scene } from './told';
import { t } from './translate';

/** On a wider board, a row is told this far to either side of the cursor. */
const ROW_REACH = 30;

export function describeNeighbours(scene: Scene, cell: number): string {
  const { faces, width } = scene;
  const directions = [
    t('above left'),
    t('above'),
    t('above right'),
    t('left'),
    '',
    t('right'),
    t('below left'),
    t('below'),
    t('below right'),
  ];
  const directionOf = (other: number): number => {
    const [down, across] = [
      Math.floor(other / width) - Math.floor(cell / width) + 1,
      (other % width) - (cell % width) + 1,
    ];
    return scene.isSideways ? 3 * across + down : 3 * down + across;
  };
  const around = neighboursOf(scene, cell).sort((a, b) => directionOf(a) - directionOf(b));
  const flags = around.filter((other) => faces[other] === FLAG).length;
  const covered = around.filter((other) => faces[other] >= COVERED && faces[other] !== MARKED_SAFE).length - flags;
  return joinSentences([
    t('{0}, {1}. Covered neighbours: {2}. Flags: {3}.', faceName(faces[cell]), placeName(scene, cell), covered, flags),
    ...around.map((other) => t('{0}: {1}.', directions[directionOf(other)], faceName(faces[other]))),
  ]);
}

/** Equal cells side by side are told as one run. */
export function describeRow(scene: Scene, cell: number): string {
  const [row, column] = placeOf(scene, cell);
  const faceAt = (at: number): number => scene.faces[cell + at - column];
  const last = Math.min(scene.width, column + ROW_REACH);
  const runs: string[] = [];
  for (let from = Math.max(1, column - ROW_REACH), to = from; from <= last; from = ++to) {
    while (to < last && faceAt(to + 1) === faceAt(from)) to++;
    const name = faceName(faceAt(from));
    runs.push(to > from ? t('Columns {0} to {1}: {2}.', from, to, name) : t('Column {0}: {1}.', from, name));
  }
  return joinSentences([t('Row {0}.', row), ...runs]);
}

export function describeGame(board: Board, state: GameState, cursor: number, ms: number): string {
  const lost = state.gaveUp ? t('You gave up.') : t('Lost.');
  const status = { ready: t('Not started.'), playing: t('In play.'), won: t('Won.'), lost }[state.status];
  const toOpen = board.width * board.height - board.mines - state.opened;
  return joinSentences([
    t('{0}: {1}.', gameName(board, state), boardDescription(board)),
    state.paused ? t('Paused.') : status,
    t('Mines left: {0}. Cells to open: {1}. Seconds: {2}.', state.minesLeft, toOpen, Math.floor(ms / 1000)),
    t('The cursor is at {0}.', placeName(board, cursor)),
  ]);
}

export function describePuzzle(board: Board, state: PuzzleState, cursor: number): string {
  const count = puzzleCount(state);
  return joinSentences([
    t('{0}: {1}.', t('Puzzle'), boardDescription(board)),
    state.lit ? litPart(state.lit) : '',
    count && t('{0}.', count),
    t('{0}: {1}.', t('Mines left'), state.minesLeft),
    t('The cursor is at {0}.', placeName(board, cursor)),
  ]);
}

/** One short line for a move. `faces` are the new faces of the cells that it changed. */
export function describeMove(before: GameState, after: GameState, faces: readonly number[]): string {
  const { minesLeft } = after;
  if (before.status === 'lost' || before.status === 'won') return t('the ending is undone; mines left: {0}', minesLeft);
  const [opened, flagged] = [after.opened - before.opened, before.minesLeft - minesLeft];
  if (opened !== 0) {
    const line = openedLine(opened, faces);
    // A sweep places flags as it opens cells.
    return flagged === 0 ? line : t('{0}; mines left: {1}', line, minesLeft);
  }
  if (flagged > 1) return t('placed {0} flags; mines left: {1}', flagged, minesLeft);
  if (flagged < -1) return t('took off {0} flags; mines left: {1}', -flagged, minesLeft);
  return faces.length === 0 ? t('no change') : t('{0}; mines left: {1}', faceName(faces[0]), minesLeft);
}

function openedLine(opened: number, faces: readonly number[]): string {
  if (opened < 0) return t('closed {0} cells', -opened);
  const face = opened === 1 ? faces.find((each) => each < COVERED) : undefined;
  return face === undefined ? t('opened {0} cells', opened) : t('opened: {0}', faceName(face));
}
