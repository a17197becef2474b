import { writeFileSync } from 'node:fs';
import { describeParameters, PARAMETERS_PAGE } from './parameters.ts';

writeFileSync(PARAMETERS_PAGE, describeParameters());
