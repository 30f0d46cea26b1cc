import { startPage } from '../page/start';
import { AnalyserPage } from './analyser-page';
import { analyserView } from './analyser-view';

startPage(() => new AnalyserPage(), analyserView);
