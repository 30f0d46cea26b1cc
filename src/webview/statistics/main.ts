import { startPage } from '../page/start';
import { StatisticsPage } from './statistics-page';

startPage(
  () => new StatisticsPage(),
  () => null,
);
