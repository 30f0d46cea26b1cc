import { render, type ComponentChild } from 'preact';
import { useBundle, type Bundle } from '../../wording/translate';
import { keepControlKeys } from './keys';

let view: (() => ComponentChild) | undefined;
let isDrawing = false;

/** Starts a page: `create` makes the controller that holds its state, and `draw` is a function of that. */
export function startPage<Controller>(create: () => Controller, draw: (page: Controller) => ComponentChild): void {
  const translations = document.querySelector<HTMLMetaElement>('meta[name="translations"]');
  useBundle(JSON.parse(translations?.content ?? '{}') as Bundle);
  keepControlKeys();
  const page = create();
  view = () => draw(page);
  redraw();
}

/** Draws the page from its state. It does so at once, so that a caller can go on to measure or focus what is new. */
export function redraw(): void {
  if (isDrawing) return queueMicrotask(redraw);
  if (!view) return;
  isDrawing = true;
  try {
    render(view(), document.body);
  } finally {
    isDrawing = false;
  }
}
