import { startPage } from '../page/start';
import { ViewerPage } from './viewer-page';

startPage(
  () => new ViewerPage(),
  () => null,
);
