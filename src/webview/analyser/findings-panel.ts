import { cellsWhere } from '../../engine/grid';
import { FLAG } from '../../engine/types';
import type { Findings, RankedMove } from '../../solver/advice';
import { percent, placeName } from '../../wording/game';
import type { Scene } from '../../wording/told';
import { t } from '../../wording/translate';
import { element, plainButton, section, table, term } from '../dom';

const [MOST_CELLS_LISTED, MOST_GUESSES_LISTED] = [30, 10];

/** Beside the analyser's board: the certain cells, or else the guesses in order. A click on one asks about it. */
export function findingSections(
  { odds, guesses }: Findings & { kind: 'possible' },
  scene: Scene,
  ask: (cell: number) => void,
): HTMLElement[] {
  const { faces } = scene;
  const cellButton = (cell: number): HTMLElement =>
    plainButton(`cell ${cell}`, () => ask(cell), placeName(scene, cell));
  const list = (id: string, title: string, cells: number[]): HTMLElement[] => {
    const items = cells.slice(0, MOST_CELLS_LISTED).map((cell) => element('li', {}, cellButton(cell)));
    const more =
      cells.length > items.length ? element('p', {}, t('The board marks {0} more.', cells.length - items.length)) : '';
    return cells.length > 0 ? [section(id, title, element('ul', { class: 'cells' }, ...items), more)] : [];
  };
  const sections = [
    ...list(
      'unproved',
      t('Flags that are not proved'),
      cellsWhere(odds, (each, cell) => faces[cell] === FLAG && each < 1000),
    ),
    ...list(
      'safe',
      t('Certainly safe'),
      cellsWhere(odds, (each) => each === 0),
    ),
    ...(guesses.length > 0 ? [guessSection(guesses.slice(0, MOST_GUESSES_LISTED), cellButton)] : []),
    ...list(
      'mines',
      t('Certainly mines'),
      cellsWhere(odds, (each, cell) => each === 1000 && faces[cell] !== FLAG),
    ),
  ];
  return sections.length > 0 ? sections : [element('p', {}, t('Nothing is left to open.'))];
}

function guessSection(guesses: RankedMove[], cellButton: (cell: number) => HTMLElement): HTMLElement {
  const isExact = guesses[0].winProbability !== undefined;
  const share = (chance: number | undefined): string => (chance === undefined ? '–' : percent(chance));
  const heads = [
    t('Cell'),
    term(t('Safe'), t('The chance that it holds no mine')),
    term(t('Progress'), t('The chance that it is safe, and that its number proves another cell safe')),
    ...(isExact ? [term(t('Win'), t('The chance to win the game by opening it and then playing perfectly'))] : []),
  ];
  const rows = guesses.map(({ cell, mineProbability, progress, winProbability, note }) => [
    element('span', {}, cellButton(cell), ' ', element('small', {}, noteOn(note, mineProbability))),
    percent(1 - mineProbability),
    share(progress),
    ...(isExact ? [share(winProbability)] : []),
  ]);
  return section('guesses', t('No cell is safe. The guesses, best first'), table(heads, rows));
}

function noteOn(note: RankedMove['note'], mineProbability: number): string {
  if (note !== 'toss') return note ? t('can tell nothing') : '';
  return percent(mineProbability) === percent(0.5) ? t('unavoidable 50/50') : t('a mine only in an unavoidable 50/50');
}
