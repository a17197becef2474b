import { runJob } from '../../src/generate/jobs.ts';
import { COARSEST, createLand } from '../../src/generate/land/land.ts';
import { Planner } from '../../src/generate/regions/planner.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { teleportPlayer } from '../../src/world/commands/place-player.ts';
import { stepWorld } from '../../src/world/frame.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import type { JobRunner } from '../../src/world/streaming/work.ts';
import { createWorld } from '../../src/world/world.ts';
import { landOf } from '../support/lands.ts';

/** A world whose workers answer only for regions, and which counts the regions that are planned during its frames. */
function watchedWorld(seed: string) {
  const waiting: (() => void)[] = [];
  const jobs: JobRunner = {
    run: (name, input, params) =>
      new Promise((resolve) => {
        if (name === 'regions') waiting.push(() => resolve(structuredClone(runJob(createLand(params), name, input))));
      }),
  };
  const world = createWorld(jobs, { seed });
  const finish = jest.spyOn(Planner.prototype as unknown as { finish(): void }, 'finish');
  const counts = { planned: 0 };
  function counted(act: () => void): void {
    finish.mockClear();
    act();
    counts.planned += finish.mock.calls.length;
  }
  async function frames(count: number, keys = {}, workersAnswer = true): Promise<void> {
    for (let frame = 0; frame < count; frame++) {
      counted(() => stepWorld(world, { ...createIntent(), ...keys }, 0.25));
      if (workersAnswer) for (const answer of waiting.splice(0)) answer();
      await Promise.resolve();
    }
  }
  return { world, frames, counted, counts };
}

afterEach(() => jest.restoreAllMocks());

test('no frame plans a region, on foot or in a flight that outruns the workers', async () => {
  const { world, frames, counts } = watchedWorld('22');
  teleportPlayer(world, 700, 700, 45);
  await frames(3);
  await frames(100, { forward: 1, sprint: true });
  expect(world.ground === world.land).toBe(true);
  await frames(1, { toggleFly: true });
  world.nodes.viewer.walker!.flySpeed = 600;
  await frames(20, { forward: 1 }, false);
  expect(world.nodes.viewer.transform.position.x).toBeGreaterThan(2000);
  expect(world.ground === world.land.bare).toBe(true);
  await frames(3);
  expect(world.ground === world.land).toBe(true);
  expect(counts.planned).toBe(0);
});

test('an edit plans nothing, and the player comes to stand on the new trail when its plan arrives', async () => {
  const edits = { seed: '22', 'land.hills': 120 };
  const edited = landOf(edits);
  const notch = edited
    .trails({ x: -1500, z: -1500, width: 3000 })
    .flatMap(({ points }) => points)
    .find(({ x, y, z }) => edited.bare.heightAt(x, z) - y > 1)!;
  const { world, frames, counted, counts } = watchedWorld('22');
  teleportPlayer(world, notch.x, notch.z);
  counted(() => editWorld(world, edits, edits));
  const { feet } = world.nodes.viewer.walker!;
  expect(feet.y).toBeCloseTo(edited.bare.heightAt(notch.x, notch.z), 5);
  await frames(3, { paused: true });
  expect(world.nodes.viewer.walker!.feet.y).toBeCloseTo(edited.heightAt(notch.x, notch.z), 5);
  expect(counts.planned).toBe(0);
});

test('a land shares the plans of a twin at another hour, at both stages', () => {
  const twin = landOf();
  const land = createLand({ ...twin.params, hour: 1 }, undefined, COARSEST, twin);
  for (const spacing of [1, 16]) {
    const [own, shared] = [land, twin].map((each) => each.forSpacing(spacing).regions!.get(0, 0));
    expect([own === shared, own.plan.trails.length > 0]).toEqual([true, spacing === 1]);
  }
});
