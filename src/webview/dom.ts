export const IS_MAC = navigator.userAgent.includes('Macintosh');

export type Child = Node | string;

/** Builds an element. Strings become text nodes, so nothing that passes through here is ever read as markup. */
export function element(tag: string, attributes: Record<string, string> = {}, ...children: Child[]): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** One of the pictures of `media/icons`. */
export function icon(name: string): HTMLElement {
  return element('span', { class: 'icon', 'data-icon': name, 'aria-hidden': 'true' });
}

// Writing an equal value still costs a layout, and makes a live region speak again.

export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(node: Element, name: string, value: string | undefined): void {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Short facts, side by side, that wrap between each other and never within. */
export function setFacts(node: HTMLElement, facts: string[]): void {
  node.replaceChildren(...facts.map((fact) => element('span', {}, fact)));
}

/** A date, with its time unless `style` says otherwise, in the page's language. */
export function dateName(
  date: number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  return new Date(date).toLocaleString(document.documentElement.lang, style);
}

/** A button that looks like a link or a row. `key` lets it get the focus back when its part of the page is rebuilt. */
export function plainButton(key: string, onClick: () => void, ...children: Child[]): HTMLElement {
  const node = element('button', { 'data-key': key }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

/** Replaces a node's children, and gives the focus back to the one with the same key. */
export function rebuild(node: HTMLElement, ...children: (Child | false | undefined)[]): void {
  const focused = node.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  node.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  if (focused) node.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

export function section(id: string, title: string, ...content: Child[]): HTMLElement {
  return element('section', { id }, element('h2', {}, title), ...content);
}

/** The first cell of each row is its heading. */
export function table(heads: Child[], rows: Child[][]): HTMLElement {
  const head = element('tr', {}, ...heads.map((name) => element('th', { scope: 'col' }, name)));
  const body = rows.map(([first, ...others]) =>
    element('tr', {}, element('th', { scope: 'row' }, first), ...others.map((cell) => element('td', {}, cell))),
  );
  return element('table', {}, element('thead', {}, head), element('tbody', {}, ...body));
}

/** A word that explains itself on hover. */
export function term(name: string, meaning: string): HTMLElement {
  return element('span', { title: meaning }, name);
}

/** A bar that takes a share of its room. The figure beside it says the same. */
export function bar(share: number, kind = ''): HTMLElement {
  const node = element('span', { class: 'bar', 'data-kind': kind });
  node.style.width = `${100 * share}%`;
  return node;
}

export type Figure = readonly [name: string, value: string, meaning: string];

export function figureTile([name, value, title]: Figure): HTMLElement {
  return element('span', { title }, element('small', {}, name), ' ', element('b', {}, value));
}
