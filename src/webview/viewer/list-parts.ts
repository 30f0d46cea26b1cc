import type { ListName, ToViewer } from '../../protocol/viewer';

/** Puts the long lists together from their parts. */
export class ListParts {
  private readonly lists = new Map<ListName, Uint8Array>();

  add({ list, total, offset, bytes }: Extract<ToViewer, { type: 'part' }>): void {
    if (offset === 0) this.lists.set(list, new Uint8Array(total));
    this.lists.get(list)?.set(bytes, offset);
  }

  take(list: ListName): ArrayBufferLike {
    const { buffer } = this.lists.get(list) ?? new Uint8Array();
    this.lists.delete(list);
    return buffer;
  }
}
