import { runJob } from '../../src/generate/jobs.ts';
import { createLand } from '../../src/generate/land/land.ts';
import { VIEWS, WORLD_EXTENT } from '../../src/params/link.ts';
import { seekNearestView, seekView } from '../../src/world/commands/seek-view.ts';
import type { JobRunner } from '../../src/world/streaming/work.ts';
import { createWorld, playerPose } from '../../src/world/world.ts';

const jobs: JobRunner = { run: async (name, input, params) => runJob(createLand(params), name, input) };

test('of two searches, the later one places the player', async () => {
  const world = createWorld(jobs);
  seekView(world, 'underwater');
  seekView(world, 'aerial');
  await new Promise(setImmediate);
  expect(playerPose(world)!.mode).toBe('fly');
});

test.each(VIEWS)('the %s view that is sought from a corner of the world lies within it', async (view) => {
  const world = createWorld(jobs);
  seekView(world, view, { x: WORLD_EXTENT, z: -WORLD_EXTENT });
  await new Promise(setImmediate);
  const nearest = await seekNearestView(world, view, { x: WORLD_EXTENT, z: -WORLD_EXTENT });
  for (const { x, z } of [playerPose(world)!, nearest!]) expect(Math.max(x, -z)).toBeLessThanOrEqual(WORLD_EXTENT);
});
