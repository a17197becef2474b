import { readFileSync } from 'node:fs';
import { describeParameters, PARAMETERS_PAGE } from '../../tools/docs/parameters.ts';

test(`${PARAMETERS_PAGE} matches the schema; if not, run "npm run docs"`, () => {
  expect(readFileSync(PARAMETERS_PAGE, 'utf8')).toBe(describeParameters());
});
