import { ViewerContent } from '../../../src/play/viewer-content';
import type { GameSource } from '../../../src/protocol/jobs/files';
import { TestPage, type PageOptions } from './test-page';
import { servicesFor, type HostOptions } from './test-storage';

/** The viewer's page with the host's real content behind it. What needs the editor stays in `posted`. */
export function openViewer(source: GameSource, options: PageOptions & HostOptions = {}): Promise<TestPage> {
  let content: ViewerContent | undefined;
  return TestPage.open('viewer', {
    ...options,
    receive({ type }, page) {
      if (type === 'addGame') void content?.addToHistory(Date.now());
      if (type !== 'ready') return;
      content ??= new ViewerContent(servicesFor(page, options), (message) => page.send(message));
      page.closed.listen(() => content.dispose());
      content.show(() => Promise.resolve(source));
    },
  });
}
