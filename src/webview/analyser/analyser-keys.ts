import { MAX_SIDE } from '../../engine/grid';
import { COVERED } from '../../engine/types';

export interface AnalyserKeys {
  readonly move: (right: number, down: number) => void;
  readonly setFace: (face: number) => void;
  readonly toggleFlag: () => void;
  readonly ask: () => void;
  readonly turnPage: (by: 1 | -1) => void;
  readonly undo: (by: 1 | -1) => void;
  readonly clipboard: (what: 'copy' | 'paste') => void;
}

const MOVES: Readonly<Record<string, readonly [number, number] | undefined>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
  h: [-1, 0],
  l: [1, 0],
  k: [0, -1],
  j: [0, 1],
  home: [-MAX_SIDE, 0],
  end: [MAX_SIDE, 0],
  pageup: [0, -MAX_SIDE],
  pagedown: [0, MAX_SIDE],
};

/** The analyser's grid is typed into like a text field, so it reads its own keys, wherever in the page the focus is. */
export function listenToAnalyserKeys(grid: HTMLElement, keys: AnalyserKeys): void {
  document.addEventListener('keydown', (event) => {
    const action = actionFor(event, keys);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.add('keyboard');
    // This also enters what was typed into a field, so that Undo takes just that back.
    grid.focus({ preventScroll: true });
    action();
  });
}

function actionFor(event: KeyboardEvent, keys: AnalyserKeys): (() => void) | undefined {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const letter = event.key.toLowerCase();
  const isInField = target instanceof HTMLInputElement;
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return isInField ? undefined : plainActionFor(event, keys);
  if (letter === 'z' || letter === 'y') return () => keys.undo(shiftKey || letter === 'y' ? 1 : -1);
  if (isInField || shiftKey) return undefined;
  if (letter === 'v') return () => keys.clipboard('paste');
  return letter === 'c' && getSelection()?.type !== 'Range' ? () => keys.clipboard('copy') : undefined;
}

function plainActionFor({ key, shiftKey }: KeyboardEvent, keys: AnalyserKeys): (() => void) | undefined {
  const name = key.toLowerCase();
  const move = MOVES[name];
  if (move) return () => keys.move(...move);
  if (/^[0-8]$/.test(name)) return () => keys.setFace(Number(name));
  if (['.', 'x', ' ', 'delete', 'backspace'].includes(name)) return () => keys.setFace(COVERED);
  if (name === 'f') return keys.toggleFlag;
  if (name === 'y' || name === 'enter') return keys.ask;
  if (name === 'u') return () => keys.undo(shiftKey ? 1 : -1);
  return name === 't' ? () => keys.turnPage(shiftKey ? -1 : 1) : undefined;
}
