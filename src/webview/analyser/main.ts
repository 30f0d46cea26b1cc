import { startPage } from '../page/start';
import { AnalyserPage } from './analyser-page';

startPage(
  () => new AnalyserPage(),
  () => null,
);
