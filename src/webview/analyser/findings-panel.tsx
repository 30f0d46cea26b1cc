import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsWhere } from '../../engine/grid';
import { FLAG } from '../../engine/types';
import type { Findings, RankedMove } from '../../solver/advice';
import { percent, placeName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Section, Table, Term } from '../components/figures';
import type { AnalyserPage } from './analyser-page';

const [MOST_CELLS_LISTED, MOST_GUESSES_LISTED] = [30, 10];

interface Props {
  readonly page: AnalyserPage;
  readonly findings: Findings & { kind: 'possible' };
}

/** Beside the analyser's board: the certain cells, or else the guesses in order. A click on one asks about it. */
export function FindingsPanel({ page, findings }: Props): VNode {
  // The lists take a pass over the whole board.
  return useMemo(() => <>{sections(page, findings)}</>, [page, findings]);
}

function sections(page: AnalyserPage, { odds, guesses }: Props['findings']): VNode[] {
  const { faces } = page.editor.position;
  const list = (id: string, title: string, isListed: (odds: number, cell: number) => boolean): VNode[] => {
    const cells = cellsWhere(odds, isListed);
    return cells.length > 0 ? [cellSection(page, id, title, cells)] : [];
  };
  const all = [
    ...list('unproved', t('Flags that are not proved'), (each, cell) => faces[cell] === FLAG && each < 1000),
    ...list('safe', t('Certainly safe'), (each) => each === 0),
    ...(guesses.length > 0 ? [guessSection(page, guesses.slice(0, MOST_GUESSES_LISTED))] : []),
    ...list('mines', t('Certainly mines'), (each, cell) => each === 1000 && faces[cell] !== FLAG),
  ];
  return all.length > 0 ? all : [<p>{t('Nothing is left to open.')}</p>];
}

function cellSection(page: AnalyserPage, id: string, title: string, cells: number[]): VNode {
  const more = cells.length - MOST_CELLS_LISTED;
  return (
    <Section id={id} title={title}>
      <ul class="cells">
        {cells.slice(0, MOST_CELLS_LISTED).map((cell) => (
          <li>{cellButton(page, cell)}</li>
        ))}
      </ul>
      {more > 0 && <p>{t('The board marks {0} more.', more)}</p>}
    </Section>
  );
}

function guessSection(page: AnalyserPage, guesses: RankedMove[]): VNode {
  const isExact = guesses[0].winProbability !== undefined;
  const share = (chance: number | undefined): string => (chance === undefined ? '–' : percent(chance));
  const heads = [
    t('Cell'),
    <Term name={t('Safe')} meaning={t('The chance that it holds no mine')} />,
    <Term
      name={t('Progress')}
      meaning={t('The chance that it is safe, and that its number proves another cell safe')}
    />,
    ...(isExact
      ? [<Term name={t('Win')} meaning={t('The chance to win the game by opening it and then playing perfectly')} />]
      : []),
  ];
  const rows = guesses.map(({ cell, mineProbability, progress, winProbability, note }) => [
    <>
      {cellButton(page, cell)} <small>{noteOn(note, mineProbability)}</small>
    </>,
    percent(1 - mineProbability),
    share(progress),
    ...(isExact ? [share(winProbability)] : []),
  ]);
  return (
    <Section id="guesses" title={t('No cell is safe. The guesses, best first')}>
      <Table heads={heads} rows={rows} />
    </Section>
  );
}

function cellButton(page: AnalyserPage, cell: number): VNode {
  return <button onClick={() => page.ask(cell)}>{placeName(page.editor.position, cell)}</button>;
}

function noteOn(note: RankedMove['note'], mineProbability: number): string {
  if (note !== 'toss') return note ? t('can tell nothing') : '';
  return percent(mineProbability) === percent(0.5) ? t('unavoidable 50/50') : t('a mine only in an unavoidable 50/50');
}
