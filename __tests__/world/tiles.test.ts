import type { JobInput } from '../../src/generate/jobs.ts';
import { createRandom } from '../../src/generate/random.ts';
import { errorBound, tileWidth } from '../../src/generate/tiles/tile.ts';
import type { Edits } from '../../src/params/schema.ts';
import type { Entity, TileEntity } from '../../src/world/components.ts';
import { removeEntity } from '../../src/world/entities.ts';
import { countWork, stepWorld } from '../../src/world/frame.ts';
import { acceptWork } from '../../src/world/streaming/accept-work.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer, teleportPlayer } from '../../src/world/commands/place-player.ts';
import { landRange } from '../../src/world/streaming/land-range.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { range } from '../support/lands.ts';
import { SlowJobRunner, type Receipt } from '../support/job-runner.ts';
import { sweep, thinned } from '../support/sweep.ts';

const receiptOf = ({ ground }: Entity): Receipt => ground as unknown as Receipt;
const squareOf = ({ tile: { address } }: TileEntity) => {
  const width = tileWidth(address.level);
  return { x: address.column * width, z: address.row * width, width };
};

/** Exact: tiles never straddle, so two overlap only if one lies inside the other, and a hole is a square left bare. */
function coverage(world: World): { overlaps: number; holes: number } {
  const eye = world.nodes.viewer.transform.position;
  // The plan may be a few metres old.
  const reach = landRange(world) - 5;
  const found = { overlaps: 0, holes: 0 };
  function descend(x: number, z: number, width: number, squares: ReturnType<typeof squareOf>[]): void {
    const inside = squares.filter((it) => it.x >= x && it.x < x + width && it.z >= z && it.z < z + width);
    const distance = Math.hypot(Math.max(0, x - eye.x, eye.x - x - width), Math.max(0, z - eye.z, eye.z - z - width));
    if (inside.length === 0) found.holes += Number(distance < reach);
    else if (inside.some((it) => it.width === width)) found.overlaps += inside.length - 1;
    else
      for (const part of range(4))
        descend(x + ((part & 1) * width) / 2, z + ((part >> 1) * width) / 2, width / 2, inside);
  }
  const all = 2 ** 25;
  for (const x of [-all, 0]) for (const z of [-all, 0]) descend(x, z, all, world.tiles.shown.map(squareOf));
  return found;
}

function levelUnderfoot(world: World): number | undefined {
  const eye = world.nodes.viewer.transform.position;
  return world.tiles.shown.find((entity) => {
    const { x, z, width } = squareOf(entity);
    return eye.x >= x && eye.x < x + width && eye.z >= z && eye.z < z + width;
  })?.tile.address.level;
}

/** Gentle dry land, so that only streaming is tested. */
const LAND: Edits = { preset: 'classic', 'terrain.amplitude': 5, 'water.level': -100 };

function startWalk(quality: Edits['quality'] = 'medium', slowestFrames = 12, x = 100, z = 100) {
  const jobs = new SlowJobRunner(slowestFrames);
  const world = createWorld(jobs, { ...LAND, quality });
  const intent = createIntent();
  teleportPlayer(world, x, z);

  /** Each frame has no overlap, and no hole unless land has yet to arrive for the first time. */
  async function frame(mayHaveHoles = false): Promise<void> {
    stepWorld(world, intent, 1 / 30);
    const { overlaps, holes } = coverage(world);
    const unready = world.tiles.shown.filter((entity) => !entity.ground || !world.entities.has(entity)).length;
    if (overlaps + unready > 0 || (holes > 0 && !mayHaveHoles))
      throw new Error(`${holes} holes, ${overlaps} overlaps and ${unready} unready tiles`);
    await jobs.tick();
  }
  async function settle(mayHaveHoles = false): Promise<void> {
    let frames = 0;
    do await frame(mayHaveHoles);
    while (countWork(world).pending > 0 && ++frames < 5000);
    expect(countWork(world).pending).toBe(0);
    await frame();
  }
  const edit = (edits: Edits): void => editWorld(world, { ...world.edits, ...edits }, edits);
  return { world, jobs, intent, frame, settle, edit };
}

describe.each(thinned(['low', 'medium', 'high'] as const, 3))('at %s quality', (quality) => {
  test('the land arrives coarse before fine, and settles with metre spacing underfoot', async () => {
    const { world, jobs, settle } = startWalk(quality);
    await settle(true);
    expect(levelUnderfoot(world)).toBe(0);
    const order = jobs.started
      .filter(({ name }) => name === 'tile')
      .map(({ input }) => (input as JobInput<'tile'>).address);
    const names = order.map(({ level, column, row }) => `${level} ${column} ${row}`);
    expect(new Set(names).size).toBe(names.length);
    const early = order.filter(
      ({ level, column, row }, at) => names.indexOf(`${level + 1} ${column >> 1} ${row >> 1}`) > at,
    );
    expect(early).toEqual([]);
    expect(names.indexOf('0 0 0')).toBeLessThan(0.75 * names.length);
  });

  test('at 600 m/s there is always ground, the queue stays short, and nothing piles up over 50 km', async () => {
    const { world, jobs, intent, frame, settle } = startWalk(quality, 30);
    placePlayer(world, { x: 2731, y: 30, z: 2731, yaw: 235, pitch: 0, mode: 'fly' });
    await settle(true);
    const atRest = world.entities.size;
    Object.assign(intent, { forward: 1, throttle: 10 });
    let [entities, queued] = [0, 0];
    for (let count = 0; count < 2520; count++) {
      await frame();
      entities = Math.max(entities, world.entities.size);
      queued = Math.max(queued, jobs.queue.length);
    }
    const { x, z } = world.nodes.viewer.transform.position;
    expect(Math.hypot(x - 2731, z - 2731)).toBeGreaterThan(50_000);
    expect(entities).toBeLessThan(1.6 * atRest);
    expect(queued).toBeLessThan(1.2 * atRest);
    intent.forward = 0;
    await settle();
    expect(world.entities.size).toBeLessThan(1.5 * atRest);
  });
});

test.each([
  [0, Infinity],
  [1e7, Infinity],
  [0, 300],
])(
  'a sprint %d m out, seeing %d m, has the finest ground underfoot and all its trees in every frame',
  async (far, farLimit) => {
    const { world, intent, frame, settle } = startWalk('low', 12, far + 700, far + 700);
    world.farLimit = farLimit;
    await settle(true);
    Object.assign(intent, { forward: 1, sprint: true, turn: 40 });
    const levels = new Set<number | undefined>();
    let [bare, rough] = [0, 0];
    for (let count = 0; count < 3000; count++) {
      await frame();
      levels.add(levelUnderfoot(world));
      const tooRough = world.tiles.shown.filter((entity) => {
        const { address, detail } = receiptOf(entity).input as JobInput<'tile'>;
        const { distance } = entity.tile;
        // Two centimetres under the grass. Beyond it, the quality's angle, with time for a finer tile to arrive.
        const allowed = distance < world.quality.grassRange ? 0.02 : 1.6 * world.quality.errorAngle * distance;
        return errorBound(address.level, detail) > allowed;
      });
      rough += tooRough.length;
      const inTreeRange = world.tiles.shown.filter(({ tile }) => tile.distance < world.quality.treeRange);
      bare += inTreeRange.filter(
        (entity) => (receiptOf(entity).input as JobInput<'tile'>).detail.treeRange === 0,
      ).length;
    }
    expect([[...levels], bare, rough]).toEqual([[0], 0, 0]);
  },
);

test('pacing to and fro builds nothing twice', async () => {
  const { world, jobs, settle } = startWalk();
  const pace = async (): Promise<void> => {
    for (const x of [72, 82]) {
      teleportPlayer(world, x, 100);
      await settle(true);
    }
  };
  await pace();
  const built = jobs.started.length;
  await pace();
  expect(jobs.started.slice(built).filter(({ name }) => name === 'tile')).toEqual([]);
});

test('through any storm of hops, edits and changes of quality, the land stays whole and the last edit wins', async () => {
  const { world, frame, settle, edit } = startWalk('high', 25);
  const random = createRandom(3);
  await settle(true);
  for (const round of range(sweep(3, 12))) {
    for (const event of range(8)) {
      const choice = random();
      if (choice < 0.5) teleportPlayer(world, 500 * random() - 150, 500 * random() - 150);
      else if (choice < 0.9) edit({ seed: `${round} ${event}` });
      // The horizon may come nearer, as land that was never built could not be shown at once.
      else if (round > 3) edit({ quality: round > 7 ? 'low' : 'medium' });
      for (let frames = 90 * random() ** 3; frames > 0; frames--) await frame();
    }
    await settle();
    const made = world.entities.entities.flatMap(
      (entity) => entity.ground ?? entity.survey ?? entity.flora ?? entity.horizon ?? [],
    );
    expect(new Set(made.map((result) => (result as unknown as Receipt).params.seed))).toEqual(
      new Set([world.params.seed]),
    );
    const details = world.tiles.shown.map((entity) => (receiptOf(entity).input as JobInput<'tile'>).detail);
    expect(details.filter(({ splitDistance }) => splitDistance !== world.quality.splitDistance)).toEqual([]);
    expect(levelUnderfoot(world)).toBe(0);
  }
});

test('dragging a slider shows new land before the drag ends', async () => {
  const { world, frame, settle, edit } = startWalk();
  await settle(true);
  for (const step of range(60)) {
    edit({ 'terrain.amplitude': 6 + step });
    await frame();
  }
  expect(receiptOf(world.tiles.shown[0]).params['terrain.amplitude']).toBeGreaterThan(30);
});

test('after far teleports, even in the middle of loading, it settles with only the new place', async () => {
  const { world, frame, settle } = startWalk();
  for (const far of [5000, -9000, 3e6, 5000, -1e7]) {
    teleportPlayer(world, far, -far);
    for (let count = 0; count < 40; count++) await frame(true);
  }
  await settle(true);
  const fresh = startWalk('medium', 12, -1e7, 1e7);
  await fresh.settle(true);
  const names = ({ entities }: World): string[] => entities.entities.map(({ name }) => name).sort();
  expect(names(world)).toEqual(names(fresh.world));
});

test('an edit rebuilds only what it invalidates', async () => {
  const { jobs, settle, edit } = startWalk();
  await settle(true);
  const jobsAfter = async (edits: Edits): Promise<string[]> => {
    const before = jobs.started.length;
    edit(edits);
    await settle();
    return [...new Set(jobs.started.slice(before).map(({ name }) => name))].sort();
  };
  expect(await jobsAfter({ hour: 20, style: 'toon', 'colour.sand': '#ffffff' })).toEqual([]);
  expect(await jobsAfter({ 'species.oak.height': 7 })).toEqual(['flora']);
  expect(await jobsAfter({ 'terrain.amplitude': 7 })).toEqual(['horizon', 'landmarks', 'survey', 'tile']);
});

test('with no time to spare, each frame accepts one result, the most urgent', async () => {
  const { world, jobs, frame } = startWalk();
  await frame(true);
  while (jobs.running.length > 0) await jobs.tick();
  const levels = range(40).flatMap(() => {
    const before = new Set(world.entities.with('ground'));
    acceptWork(world.entities, world.tiles, world.revisions, -1);
    const accepted = world.entities.with('ground', 'tile').entities.filter((entity) => !before.has(entity));
    expect(accepted.length).toBeLessThanOrEqual(1);
    return accepted.map(({ tile }) => tile.address.level);
  });
  expect(levels.length).toBeGreaterThan(30);
  expect(levels.lastIndexOf(levels[0])).toBeLessThan(levels.findIndex((level) => level < levels[0]));
});

test('a job that fails is recorded on the world', async () => {
  const world = createWorld({ run: () => Promise.reject(new Error('out of memory')) });
  stepWorld(world, createIntent(), 0);
  await Promise.resolve();
  expect(world.failure?.message).toBe('out of memory');
});

test('removing the root in the middle of loading leaves no entity and no job', async () => {
  const { world, jobs, frame } = startWalk();
  for (let count = 0; count < 20; count++) await frame(true);
  expect(jobs.queue.length).toBeGreaterThan(10);
  const started = jobs.started.length;
  removeEntity(world.entities, world.nodes.root);
  for (let count = 0; count < 20; count++) await jobs.tick();
  expect([world.entities.size, jobs.queue.length, jobs.started.length]).toEqual([0, 0, started]);
});
