import type { VNode } from 'preact';

/** Gives a place to an element that draws itself, such as the grid. */
export function Embedded({ node }: { readonly node: HTMLElement }): VNode {
  const attach = (place: HTMLElement | null): void => {
    if (place && node.parentNode !== place) place.replaceChildren(node);
  };
  return <div class="embedded" ref={attach} />;
}
