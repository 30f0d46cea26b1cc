import { exitAfter } from './exit';
import { runSuite } from './suite';

exitAfter(runSuite);
