export const IS_MAC = navigator.userAgent.includes('Macintosh');

type Child = Node | string;

/** Builds an element. Strings become text nodes, so nothing that passes through here is ever read as markup. */
export function element(tag: string, attributes: Record<string, string> = {}, ...children: Child[]): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Writing an equal value would still cost a layout, and make a screen reader speak again. */
export function setAttribute(node: Element, name: string, value: string | undefined): void {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** A date, with its time unless `style` says otherwise, in the page's language. */
export function dateName(
  date: number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  return new Date(date).toLocaleString(document.documentElement.lang, style);
}
