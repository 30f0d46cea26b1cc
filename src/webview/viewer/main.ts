import { startPage } from '../page/start';
import { ViewerPage } from './viewer-page';
import { viewerView } from './viewer-view';

startPage(() => new ViewerPage(), viewerView);
