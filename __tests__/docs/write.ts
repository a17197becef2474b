import { writeFileSync } from 'node:fs';
import { describeParameters, PARAMETERS_PAGE } from './parameters';

writeFileSync(PARAMETERS_PAGE, describeParameters());
