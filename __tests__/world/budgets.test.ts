import { runJob, type JobInput } from '../../src/generate/jobs.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { tileWidth } from '../../src/generate/tiles/tile.ts';
import { findView } from '../../src/generate/viewpoints/views.ts';
import type { ViewName } from '../../src/params/link.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { countWork, stepWorld } from '../../src/world/frame.ts';
import { placePlayer } from '../../src/world/commands/place-player.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import { createWorld } from '../../src/world/world.ts';
import { landOf, range } from '../support/lands.ts';
import { SlowJobRunner, type Receipt } from '../support/job-runner.ts';

/** Half the width of a 16:9 picture that is 60° high. */
const HALF_VIEW = Math.atan((16 / 9) * Math.tan(Math.PI / 6));

test.each<[string, ViewName | 'start']>([
  ['1', 'start'],
  ['2', 'start'],
  ['3', 'summit'],
  ['4', 'cliff'],
  ['5', 'aerial'],
])('with seed %s, the land in the %s view is at most 150,000 triangles to 8 km', async (seed, view) => {
  const jobs = new SlowJobRunner(1);
  const world = createWorld(jobs, { seed, quality: 'medium' }, { plants: false });
  world.farLimit = 8000;
  const eye = findView(world.land, view);
  placePlayer(world, eye);
  do {
    stepWorld(world, createIntent(), 0);
    await jobs.tick();
  } while (countWork(world).pending > 0);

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
  const inputs = inView.map(({ ground }) => (ground as unknown as Receipt).input as JobInput<'tile'>);
  const triangles = inputs.reduce((sum, input) => sum + runJob(world.land, 'tile', input).mesh.indices.length / 3, 0);
  expect(world.quality.landRange).toBeGreaterThanOrEqual(8000);
  expect(triangles).toBeGreaterThan(10_000);
  expect(triangles).toBeLessThanOrEqual(150_000);
});

test('at high quality, a forest view has 100,000 trees within its range', () => {
  const land = landOf();
  const eye = findView(land, 'forest');
  const scatter = new Scatter(land);
  const reach = QUALITIES.high.treeRange;
  let trees = 0;
  for (let z = eye.z - reach; z < eye.z + reach && trees < 100_000; z += 500) {
    for (let x = eye.x - reach; x < eye.x + reach; x += 500)
      trees += scatter
        .trees({ x, z, width: 500 })
        .filter((at) => Math.hypot(at.x - eye.x, at.z - eye.z) < reach).length;
  }
  expect(trees).toBeGreaterThanOrEqual(100_000);
});
