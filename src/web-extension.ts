import { entryFor } from './host/app';
import { webPlatform } from './host/web-platform';

export const { activate, deactivate } = entryFor(webPlatform);
