import { ViewerContent } from '../../../src/play/viewer-content';
import type { GameSource } from '../../../src/protocol/jobs/files';
import { validate } from '../../../src/protocol/validate';
import { FromViewer } from '../../../src/protocol/viewer';
import { TestPage, type PageOptions } from './test-page';
import { servicesFor, type HostOptions } from './test-storage';

/** The viewer with the real content behind it. What it asks of the editor stays in `posted`. */
export function openViewer(source: GameSource, options: PageOptions & HostOptions = {}): Promise<TestPage> {
  let content: ViewerContent | undefined;
  return TestPage.open('viewer', {
    ...options,
    receive(data, page) {
      const message = validate(FromViewer, data);
      if ('id' in message) return content.answer(message);
      if (message.type !== 'ready') return;
      content ??= new ViewerContent(servicesFor(page, options), (reply) => page.send(reply));
      page.send({ type: 'options', coordinates: options.settings?.coordinates ?? false, isText: 'text' in source });
      content.show(source);
    },
  });
}
