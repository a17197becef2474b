// What the workers and the uploads take, at medium quality and with draws skipped.
import type { Page } from '@playwright/test';
import { atMost, figure, within, type Row } from './report.ts';
import { quantile } from './stopwatch.ts';

/** The near view is the land within this many metres. */
const NEAR = 500;
const EDITS = 5;

/** Runs in the page. Gives the milliseconds from an edit of the terrain to each stage of its arrival. */
async function timeEdit({ step, near }: { step: number; near: number }) {
  const { state, scene, set, settled } = window.vandra;
  const times = { underfoot: Infinity, near: Infinity, whole: Infinity };
  const start = performance.now();
  set({ 'terrain.amplitude': state.params['terrain.amplitude'] + step });
  const watcher = scene.onAfterRenderObservable.add(() => {
    const now = performance.now() - start;
    const tiles = state.tiles.shown.map(({ tile }) => tile).filter(({ distance }) => distance < near);
    const isNew = ({ revision }: (typeof tiles)[0]): boolean => revision === state.revisions.ground;
    if (isNew(tiles[0])) times.underfoot = Math.min(times.underfoot, now);
    if (tiles.every((tile) => isNew(tile) && !tile.split)) times.near = Math.min(times.near, now);
  });
  await settled();
  watcher.remove();
  return { ...times, whole: performance.now() - start };
}

export async function benchEdits(page: Page): Promise<Row[]> {
  const runs: Awaited<ReturnType<typeof timeEdit>>[] = [];
  for (let run = 0; run < EDITS; run++) runs.push(await page.evaluate(timeEdit, { step: 2, near: NEAR }));
  const median = (stage: keyof (typeof runs)[0]): number =>
    quantile(
      runs.map((run) => run[stage]),
      0.5,
    );
  return [
    { job: 'Terrain edit: new ground underfoot', ...within(median('underfoot'), 300, 'ms') },
    { job: `Terrain edit: final within ${NEAR} m`, ...within(median('near'), 2000, 'ms') },
    { job: 'Terrain edit: whole view', ours: figure(median('whole'), 'ms') },
  ];
}

/** Flies low at the top speed, east or west, until that far east. */
async function flyTo(page: Page, x: number): Promise<void> {
  await page.keyboard.press('KeyF');
  await page.waitForFunction(() => window.vandra.pose().mode === 'fly');
  const way = await page.evaluate((goal) => {
    const walker = window.vandra.state.nodes.viewer.walker!;
    const sign = Math.sign(goal - walker.feet.x);
    Object.assign(walker, { yaw: 180 - 90 * sign, pitch: -8, flySpeed: 600 });
    return sign;
  }, x);
  await page.keyboard.down('KeyW');
  await page.waitForFunction(([goal, sign]) => (window.vandra.pose().x - goal) * sign > 0, [x, way]);
  await page.keyboard.up('KeyW');
  await page.evaluate((goal) => {
    Object.assign(window.vandra.state.nodes.viewer.walker!, { yaw: 90, pitch: 0 });
    window.vandra.teleport(goal, window.vandra.pose().z);
    return window.vandra.settled();
  }, x);
}

async function weigh(page: Page): Promise<{ megabytes: number; objects: number }> {
  // A tile's meshes are made when they are first seen, so both weighings begin with a look all round.
  await page.evaluate(async () => {
    for (let turn = 0; turn < 8; turn++) {
      window.vandra.state.nodes.viewer.walker!.yaw += 45;
      await window.vandra.settled();
    }
  });
  const live = await page.evaluate(() => ((window.timedFrames.length = 0), window.probe.live()));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  const objects = Object.values(live).reduce((sum, count) => sum + count);
  return { megabytes: (usedSize + backingStorageSize) / 1e6, objects };
}

/** A forest weighs more than a lake, so the flight turns back, and ends with the same 5 km that it began with. */
export async function benchFlight(page: Page): Promise<Row[]> {
  const { x } = await page.evaluate(() => window.vandra.pose());
  await flyTo(page, x + 5000);
  const early = await weigh(page);
  await flyTo(page, x + 22_500);
  await flyTo(page, x);
  await flyTo(page, x + 5000);
  const late = await weigh(page);
  const compare = (job: string, name: keyof typeof late, unit: string): Row => ({
    job,
    ours: figure(late[name], unit),
    peer: 'the same at 5 km',
    theirs: figure(early[name], unit),
    ...atMost(late[name] / early[name], 1.1),
  });
  return [compare('Heap and arrays after 50 km', 'megabytes', 'MB'), compare('GL objects after 50 km', 'objects', '')];
}
