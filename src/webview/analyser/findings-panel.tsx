import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsWhere, LEVELS } from '../../engine/grid';
import { FLAG } from '../../engine/types';
import type { Findings, RankedMove } from '../../solver/advice';
import { levelName, percent, placeName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Button } from '../components/button';
import { Section, Table, Term } from '../components/figures';
import type { AnalyserPage } from './analyser-page';
import { isRemote } from './remote-cells';

const [MOST_CELLS_SPOKEN, MOST_GUESSES_LISTED] = [30, 5];

type Possible = Findings & { kind: 'possible' };

interface Props {
  readonly page: AnalyserPage;
}

/** Beside the analyser's board: a key to what is marked on it, and what the answer rests on. */
export function FindingsPanel({ page }: Props): VNode {
  const { findings } = page;
  // Counting the cells takes a pass over the whole board.
  const found = useMemo(() => findings?.kind === 'possible' && sections(page, findings), [page, findings]);
  return (
    <>
      {page.offersFlags && <FlagSwitch page={page} />}
      {found}
    </>
  );
}

function FlagSwitch({ page: { editor } }: Props): VNode {
  const { position } = editor;
  return (
    <label id="trust-flags">
      <input
        type="checkbox"
        checked={position.flagsAreMines === true}
        onChange={({ currentTarget }) => editor.load({ ...position, flagsAreMines: currentTarget.checked })}
        // Space would otherwise reach the keybindings too, and ask about a cell.
        onKeyDown={(event) => event.key === ' ' && event.stopPropagation()}
      />
      {t('Take the flags as mines')}
    </label>
  );
}

function sections(page: AnalyserPage, findings: Possible): VNode {
  const { odds, guesses, unprovedFlags } = findings;
  const { faces, lacksTotal } = page.shown;
  const safe = cellsWhere(odds, (each) => each === 0);
  const mines = cellsWhere(odds, (each, cell) => each === 1000 && faces[cell] !== FLAG);
  const isFinished = !findings.lead && !lacksTotal && safe.length + guesses.length === 0;
  return (
    <>
      {(safe.length + mines.length + unprovedFlags.length > 0 || isFinished) && (
        <Section id="on-board" title={t('On the board')}>
          {keyRow(page, 'safe', t('Certainly safe'), safe)}
          {keyRow(page, 'mines', t('Certainly mines'), mines)}
          {keyRow(page, 'unproved', t('Flags that are not proved'), unprovedFlags)}
          {isFinished && <p>{t('Nothing is left to open.')}</p>}
        </Section>
      )}
      {guesses.length > 0 && guessSection(page, guesses.slice(0, MOST_GUESSES_LISTED))}
      {lacksTotal ? totalSection(page) : riskSection(page, findings)}
    </>
  );
}

/** The eye finds these cells on the board, so only a screen reader gets their places. */
function keyRow(page: AnalyserPage, id: string, name: string, cells: number[]): VNode | false {
  const more = cells.length - MOST_CELLS_SPOKEN;
  return (
    cells.length > 0 && (
      <div id={id} class="key-row">
        <button title={t('Explain the next one')} onClick={() => page.askNext(cells)}>
          <span>{name}</span> <b>{cells.length}</b>
        </button>
        <ul class="unseen">
          {cells.slice(0, MOST_CELLS_SPOKEN).map((cell) => (
            <li>{placeName(page.shown, cell)}</li>
          ))}
          {more > 0 && <li>{t('The board marks {0} more.', more)}</li>}
        </ul>
      </div>
    )
  );
}

function riskSection({ shown }: AnalyserPage, { odds }: Possible): VNode | false {
  const remote = odds.findIndex((_, cell) => isRemote(shown, odds, cell));
  return (
    remote >= 0 && (
      <Section id="remote" title={t('Risk')}>
        <p>{t('Each cell that touches no number has a {0} chance of a mine.', percent(odds[remote] / 1000))}</p>
      </Section>
    )
  );
}

function totalSection(page: AnalyserPage): VNode {
  const { width, height, cutEdges = [] } = page.editor.position;
  const isCrop = cutEdges.length > 0;
  const level = Object.values(LEVELS).find((each) => each.width === width && each.height === height);
  return (
    <Section id="total" title={t('By the numbers alone')}>
      <p>
        {isCrop
          ? t('A crop has no odds, since they depend on the whole board.')
          : t('The odds and the mine count need the total of mines. Type it into the field above the board.')}
      </p>
      {level && !isCrop && (
        <Button
          label={t('Use {0} mines, as on {1}', level.mines, levelName(level))}
          onClick={() => page.setLevel(level)}
        />
      )}
    </Section>
  );
}

function guessSection(page: AnalyserPage, guesses: RankedMove[]): VNode {
  const isExact = guesses[0].winProbability !== undefined;
  const share = (chance: number | undefined): string => (chance === undefined ? '–' : percent(chance));
  const heads = [
    t('Cell'),
    <Term name={t('Risk')} meaning={t('The chance that it holds a mine')} />,
    <Term
      name={t('Progress')}
      meaning={t('The chance that it is safe, and that its number proves another cell safe')}
    />,
    ...(isExact
      ? [<Term name={t('Win')} meaning={t('The chance to win the game by opening it and then playing perfectly')} />]
      : []),
  ];
  const rows = guesses.map(({ cell, mineProbability, progress, winProbability, note }, rank) => [
    <>
      <button onClick={() => page.ask(cell)}>
        {rank === 0 ? t('Best guess') : t('Choice {0}', rank + 1)}
        <span class="unseen"> {placeName(page.shown, cell)}</span>
      </button>{' '}
      <small>{noteOn(note, mineProbability)}</small>
    </>,
    percent(mineProbability),
    share(progress),
    ...(isExact ? [share(winProbability)] : []),
  ]);
  return (
    <Section id="guesses" title={t('No cell is safe. The guesses, best first')}>
      <Table heads={heads} rows={rows} />
    </Section>
  );
}

function noteOn(note: RankedMove['note'], mineProbability: number): string {
  if (note !== 'toss') return note ? t('can tell nothing') : '';
  return percent(mineProbability) === percent(0.5) ? t('unavoidable 50/50') : t('a mine only in an unavoidable 50/50');
}
