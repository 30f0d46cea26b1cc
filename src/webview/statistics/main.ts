import { startPage } from '../page/start';
import { StatisticsPage } from './statistics-page';
import { statisticsView } from './statistics-view';

startPage(() => new StatisticsPage(), statisticsView);
