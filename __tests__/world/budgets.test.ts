import { runJob, type JobInput } from '../../src/generate/jobs.ts';
import { IMPOSTOR_STRIDE } from '../../src/generate/tiles/impostor-rows.ts';
import { tileWidth } from '../../src/generate/tiles/tile.ts';
import { findView } from '../../src/generate/viewpoints/views.ts';
import type { ViewName } from '../../src/params/link.ts';
import type { QualityName } from '../../src/params/quality.ts';
import { countWork, stepWorld } from '../../src/world/frame.ts';
import { placePlayer } from '../../src/world/commands/place-player.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import type { TileEntity } from '../../src/world/components.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { range } from '../support/lands.ts';
import { SlowJobRunner, type Receipt } from '../support/job-runner.ts';
import { sweep, thinned } from '../support/sweep.ts';

/** Half the width of a 16:9 picture that is 60° high. */
const HALF_VIEW = Math.atan((16 / 9) * Math.tan(Math.PI / 6));

/** Streams a view with jobs that only note what was asked for. */
async function planView(seed: string, quality: QualityName, view: ViewName | 'start', plants: boolean) {
  const jobs = new SlowJobRunner(1);
  const world = createWorld(jobs, { seed, quality }, { plants });
  world.farLimit = 8000;
  const eye = findView(world.land, view);
  placePlayer(world, eye);
  do {
    stepWorld(world, createIntent(), 0);
    await jobs.tick();
  } while (countWork(world).pending > 0);
  return { world, eye };
}

const build = ({ land }: World, { ground }: TileEntity) =>
  runJob(land, 'tile', (ground as unknown as Receipt).input as JobInput<'tile'>);

const VIEWS: [string, ViewName | 'start'][] = [
  ['1', 'start'],
  ['2', 'start'],
  ['3', 'summit'],
  ['4', 'cliff'],
  ['5', 'aerial'],
];

test.each(thinned(VIEWS, 5, 2))(
  'with seed %s, the land in the %s view is at most 150,000 triangles to 8 km',
  async (seed, view) => {
    const { world, eye } = await planView(seed, 'medium', view, false);

    const inView = world.tiles.shown.filter(({ tile, transform: { position } }) => {
      const width = tileWidth(tile.address.level);
      const corners = range(4).map((at) => [
        position.x + (at & 1) * width - eye.x,
        position.z + (at >> 1) * width - eye.z,
      ]);
      // Like a frustum, it keeps each tile that has a corner inside both of its sides.
      return [-1, 1].every((side) => {
        const inward = (eye.yaw * Math.PI) / 180 + side * (HALF_VIEW - Math.PI / 2);
        return corners.some(([x, z]) => x * Math.sin(inward) + z * Math.cos(inward) > 0);
      });
    });
    const triangles = inView.reduce((sum, entity) => sum + build(world, entity).mesh.indices.length / 3, 0);
    expect(world.quality.landRange).toBeGreaterThanOrEqual(8000);
    expect(triangles).toBeGreaterThan(10_000);
    expect(triangles).toBeLessThanOrEqual(150_000);
  },
);

test.each([sweep(20_000, 100_000)])('at high quality, the tiles round a forest view draw %i trees', async (trees) => {
  const { world, eye } = await planView('7', 'high', 'forest', true);
  let corners = 0;
  for (const entity of world.tiles.shown) {
    if (corners >= 4 * trees) break;
    const { impostors } = build(world, entity);
    const { x, z } = entity.transform.position;
    for (let at = 0; at < impostors.length; at += IMPOSTOR_STRIDE)
      corners += Number(Math.hypot(x + impostors[at] - eye.x, z + impostors[at + 2] - eye.z) < world.quality.treeRange);
  }
  expect(corners / 4).toBeGreaterThanOrEqual(trees);
});
