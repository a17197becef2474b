import { runJob } from '../../src/generate/jobs';
import { createLand } from '../../src/generate/land';
import { VIEWS, WORLD_EXTENT } from '../../src/params/link';
import { seekView } from '../../src/world/systems/seek-view';
import type { Workforce } from '../../src/world/work';
import { createWorld, playerPose } from '../../src/world/world';

const workforce: Workforce = { run: async (name, input, params) => runJob(createLand(params), name, input) };

test('of two searches, the later one places the player', async () => {
  const world = createWorld(workforce);
  seekView(world, 'underwater');
  seekView(world, 'aerial');
  await new Promise(setImmediate);
  expect(playerPose(world)!.mode).toBe('fly');
});

test.each(VIEWS)('the %s view that is sought from a corner of the world lies within it', async (view) => {
  const world = createWorld(workforce);
  seekView(world, view, { x: WORLD_EXTENT, z: -WORLD_EXTENT });
  await new Promise(setImmediate);
  const { x, z } = playerPose(world)!;
  expect(Math.max(x, -z)).toBeLessThanOrEqual(WORLD_EXTENT);
});
