import { element } from '../dom';

const SVG = 'http://www.w3.org/2000/svg';

/** A line over the games in order, with its range on the left. It stretches to any width. */
export function chart(
  title: string,
  description: string,
  values: number[],
  format: (value: number) => string,
): HTMLElement {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, i) => {
    const x = values.length > 1 ? (100 * i) / (values.length - 1) : 50;
    return `${x.toFixed(2)} ${(most > least ? (100 * (most - value)) / (most - least) : 50).toFixed(2)}`;
  });
  const plot = svg('svg', {
    viewBox: '0 0 100 100',
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': description,
  });
  plot.append(
    svg('path', { class: 'rules', d: 'M0 0H100M0 50H100M0 100H100' }),
    svg('path', { class: 'line', d: `M${points.join('L')}` }),
    svg('path', { class: 'dots', d: points.map((point) => `M${point}h0`).join('') }),
  );
  const scale = [most, (most + least) / 2, least].map((value) => element('span', {}, format(value)));
  const axis = element('div', { class: 'axis', 'aria-hidden': 'true' }, ...scale);
  return element('figure', { class: 'chart' }, element('figcaption', {}, title), axis, plot);
}

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
