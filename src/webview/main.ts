import { useBundle, type Bundle } from '../wording/translate';
import { BoardPage } from './board/board-page';
import { keepControlKeys } from './controls';

const translations = document.querySelector<HTMLMetaElement>('meta[name="translations"]');
useBundle(JSON.parse(translations?.content ?? '{}') as Bundle);
keepControlKeys();
new BoardPage();
