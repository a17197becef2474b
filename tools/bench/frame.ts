// The built page in a browser. Without a GPU, times vary between machines, so a frame's cost is given in yardsticks:
// its time divided by that of yardstick.html in the same run.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { parseLink } from '../../src/params/link.ts';
import { withBrowser } from '../../__tests__/browser/standalone.ts';
import { figure, within, type Row } from './report.ts';
import { quantile, timeFrames, withTimedPage, type Frame } from './stopwatch.ts';
import { benchEdits, benchFlight } from './streaming.ts';

/** `quality` and `view` are lists with commas between. */
export interface FrameOptions {
  seed: string;
  quality: string;
  view: string;
}

/** Start-up and the slowest frames have budgets only at medium. */
const BUDGETS: Record<string, Record<string, number | undefined>> = {
  low: { cost: 3.5, draws: 100, script: 4 },
  medium: { cost: 7, draws: 180, script: 4, slowScript: 10, firstPicture: 2.5, wholeView: 15 },
  high: { cost: 14, draws: 260, script: 6 },
};
const DOWNLOAD_KB = 600;
/** A frame with this many triangles shows more than the sky. */
const PICTURE_TRIANGLES = 12_000;

/** Not measured by this script: these were taken standing still, without a GPU, where a yardstick was 43 to 47 ms. */
const PEERS = [
  ['brunosimon/infinite-world (hills to 2 km, no trees)', '2.1–2.6', 30, '1.0 s', '240 kB'],
  ['dimartarmizi/threejs-procedural-terrain (550 m)', '7–9.5', 160, '1.8 s', '150 kB'],
  ['ZyFou/ProceduralTerrains, lowest preset (770 m)', '8.3', 7, '10 s', '910 kB'],
  ["ez-tree's demo (one glade)", '22', 690, '9–10 s', '6,400 kB'],
].map(([peer, cost, draws, first, gzip]) => ({
  job: 'Measured elsewhere',
  ours: '',
  peer: String(peer),
  theirs: `${cost} yardsticks, ${draws} draws, first picture ${first}, ${gzip}`,
}));

const columnOf = (frames: Frame[], name: keyof Frame): number[] => frames.map((frame) => frame[name]);

function timeYardstick(browser: Browser): Promise<number> {
  return withTimedPage(browser, false, async (page) => {
    const body = readFileSync(new URL('yardstick.html', import.meta.url));
    await page.goto(`data:text/html;base64,${body.toString('base64')}`);
    await timeFrames(page, 5);
    return (await timeFrames(page, 40)).frameMs;
  });
}

/** Opens an address. Gives the seconds to the first picture and to the whole view, and what came before the first. */
async function startUp(page: Page, address: string) {
  const fetched = new Set<string>();
  page.context().on('request', (request) => request.url().startsWith('http') && fetched.add(request.url()));
  await page.goto(address);
  const isPicture = (least: number) => window.timedFrames.find(({ triangles }) => triangles >= least)?.end;
  const firstMs = await (await page.waitForFunction(isPicture, PICTURE_TRIANGLES, { polling: 100 })).jsonValue();
  const files = [...fetched];
  const wholeMs = await page.evaluate(() => window.vandra.settled().then(() => performance.now()));
  let bytes = 0;
  for (const file of files) bytes += gzipSync(await (await page.request.get(file)).body()).length;
  return { firstPicture: firstMs! / 1000, wholeView: wholeMs / 1000, kilobytes: bytes / 1000 };
}

async function benchView(page: Page, address: string, quality: string, yardstickMs: number): Promise<Row[]> {
  const budget = BUDGETS[quality];
  const { firstPicture, wholeView, kilobytes } = await startUp(page, address);
  await page.keyboard.down('KeyW');
  const { frames, frameMs } = await timeFrames(page, 24);
  // With draws skipped the page runs at full rate, which leaves the main thread's own cost.
  await page.evaluate(() => (window.skipDraws = true));
  await page.keyboard.down('ShiftLeft');
  const script = columnOf((await timeFrames(page, 400)).frames, 'script');
  return [
    {
      job: 'cost while walking',
      ...within(frameMs / yardstickMs, budget.cost, 'yardsticks'),
      peer: 'a yardstick',
      theirs: figure(yardstickMs, 'ms'),
    },
    { job: 'draws', ...within(quantile(columnOf(frames, 'draws'), 0.5), budget.draws) },
    { job: 'triangles', ours: figure(quantile(columnOf(frames, 'triangles'), 0.5)) },
    { job: 'script while sprinting', ...within(quantile(script, 0.5), budget.script, 'ms') },
    { job: 'script, 99th percentile', ...within(quantile(script, 0.99), budget.slowScript, 'ms') },
    { job: 'first picture', ...within(firstPicture, budget.firstPicture, 's') },
    { job: 'whole view', ...within(wholeView, budget.wholeView, 's') },
    { job: 'gzip before the first picture', ...within(kilobytes, DOWNLOAD_KB, 'kB') },
  ];
}

export async function benchFrame({ seed, ...lists }: FrameOptions): Promise<Row[]> {
  const [qualities, views] = [lists.quality.split(','), lists.view.split(',')];
  const queryOf = (quality: string, view: string) => String(new URLSearchParams({ seed, quality, view, hud: '0' }));
  const problems = views.flatMap((view) => parseLink(queryOf('low', view)).problems);
  for (const quality of qualities.filter((name) => !Object.hasOwn(BUDGETS, name)))
    problems.push(`quality must be one of ${Object.keys(BUDGETS).join(', ')}, not "${quality}".`);
  if (problems.length > 0) {
    console.error(problems.join('\n'));
    process.exit(2);
  }

  const rows: Row[] = [];
  for (const quality of qualities) {
    for (const view of views) {
      // A new browser has no compiled shaders to start from.
      const measured = await withBrowser(async (browser, url) => {
        const yardstickMs = await timeYardstick(browser);
        const address = `${url}?${queryOf(quality, view)}`;
        return withTimedPage(browser, false, (page) => benchView(page, address, quality, yardstickMs));
      });
      rows.push(...measured.map((row) => ({ ...row, job: `${quality}, ${view}: ${row.job}` })));
    }
  }
  if (qualities.includes('medium')) {
    await withBrowser((browser, url) =>
      withTimedPage(browser, true, async (page) => {
        const { wholeView } = await startUp(page, `${url}?${queryOf('medium', views[0])}`);
        rows.push({ job: 'Whole view with draws skipped', ...within(wholeView, 5, 's') });
        rows.push(...(await benchEdits(page)), ...(await benchFlight(page)));
      }),
    );
  }
  return [...rows, ...PEERS];
}
