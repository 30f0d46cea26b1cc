import { startPage } from '../page/start';
import { BoardPage } from './board-page';
import { boardView } from './board-view';

startPage(() => new BoardPage(), boardView);
