import { entryFor } from './host/app';
import { webPlatform } from './host/platform/web-platform';

export const { activate, deactivate } = entryFor(webPlatform);
