import { useBundle, type Bundle } from '../wording/translate';
import { AnalyserPage } from './analyser/analyser-page';
import { BoardPage } from './board/board-page';
import { keepControlKeys } from './controls';
import { StatisticsPage } from './statistics/statistics-page';
import { ViewerPage } from './viewer/viewer-page';

const translations = document.querySelector<HTMLMetaElement>('meta[name="translations"]');
useBundle(JSON.parse(translations?.content ?? '{}') as Bundle);
keepControlKeys();
const { page } = document.body.dataset;
if (page === 'viewer') new ViewerPage();
else if (page === 'statistics') new StatisticsPage();
else if (page === 'analyser') new AnalyserPage();
else new BoardPage();
