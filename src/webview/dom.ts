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

let dates: Intl.DateTimeFormat | undefined;

/** A date and time in the page's language. */
export function dateName(date: number): string {
  dates ??= new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
  return dates.format(date);
}
