import { createElevation } from '../../src/generate/index.ts';
import type { JobInput } from '../../src/generate/jobs.ts';
import { tileWidth } from '../../src/generate/tiles/tile.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { teleportPlayer } from '../../src/world/commands/place-player.ts';
import { countWork, stepWorld } from '../../src/world/frame.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import { createWorld } from '../../src/world/world.ts';
import { SlowJobRunner } from '../support/job-runner.ts';

/** A place 320 m wide. Places of other heights get the same fit here, so only their own ground differs. */
function mound(height: number) {
  const samples = Float32Array.from({ length: 33 * 33 }, (_, at) => (at === 544 ? height : 10));
  return { ...createElevation({ width: 33, height: 33, samples }, 10, 10), fit: { 'water.level': 0 } };
}

test('an edit of one region builds again only what it reaches, and the rest stays as fine as it was', async () => {
  const jobs = new SlowJobRunner(6);
  // With streams, a new place changes the ground everywhere that it drains to.
  const world = createWorld(jobs, { quality: 'low', version: 1 });
  async function settleOn(height: number): Promise<void> {
    world.elevation = mound(height);
    editWorld(world, world.edits, {});
    do {
      stepWorld(world, createIntent(), 0);
      await jobs.tick();
    } while (countWork(world).pending > 0);
  }
  const addresses = () => world.tiles.shown.map(({ tile }) => tile.address);
  teleportPlayer(world, 3000, 100);
  await settleOn(20);
  const [before, built] = [addresses(), jobs.started.splice(0).length];

  await settleOn(40);
  const rebuilt = jobs.started
    .filter(({ name }) => name === 'tile')
    .map(({ input }) => (input as JobInput<'tile'>).address);
  const holdsOrigin = ({ level, column, row }: (typeof before)[0]): boolean =>
    [column, row].every((index) => index * tileWidth(level) <= 0 && (index + 1) * tileWidth(level) >= 0);
  expect(rebuilt).toEqual(expect.arrayContaining(before.filter(holdsOrigin)));
  expect(before.filter(holdsOrigin).length).toBe(4);
  expect(rebuilt.length).toBeLessThan(built / 3);
  expect(rebuilt.filter(({ level }) => level === 0)).toEqual([]);
  expect(jobs.started.map(({ name }) => name)).not.toContain('survey');
  expect(addresses()).toEqual(before);
  expect(world.tiles.shown.filter(({ tile }) => tile.revision !== world.revisions.ground)).toEqual([]);
  expect(world.assets.survey.asset!.revision).toBe(world.revisions.ground);
});
