// `npm run play -- --minutes 30 --seed 7` plays at random until the time is up or an invariant breaks.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { newProbedPage, withBrowser } from '../../__tests__/browser/standalone.ts';
import { play } from './play.ts';

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '5' }, seed: { type: 'string' } } });
const minutes = Number(values.minutes);
const seed = Number(values.seed ?? randomInt(1e6));
if (!(minutes > 0) || !Number.isInteger(seed)) {
  console.error('--minutes must be a number above 0, and --seed a whole number.');
  process.exit(2);
}

await withBrowser(async (browser, url) => {
  const page = await newProbedPage(browser, { width: 640, height: 360 }, true);
  const counts: Record<string, number> = {};
  const end = Date.now() + 60_000 * minutes;
  console.log(`Playing seed ${seed} for ${minutes} minutes.`);
  const failure = await play(page, url, seed, () => Date.now() < end, counts).catch((error: Error) => error);
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const listed = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
  console.log(`${total} actions: ${listed.sort().join(', ')}.`);
  console.log(failure?.message ?? `Seed ${seed} broke nothing.`);
  if (failure) process.exitCode = 1;
});
