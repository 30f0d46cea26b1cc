import type { VNode } from 'preact';

/** One of the pictures of `media/icons`. */
export function Icon({ name }: { readonly name: string }): VNode {
  return <span class="icon" data-icon={name} aria-hidden="true" />;
}
