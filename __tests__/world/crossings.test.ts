import type { Land } from '../../src/generate/land/land.ts';
import type { CoursePoint, Trail } from '../../src/generate/regions/plan.ts';
import { stepWalker, STEP_SECONDS, WALK_SPEED } from '../../src/world/player/movement.ts';
import { Obstacles } from '../../src/world/player/obstacles.ts';
import { createIntent, createWalker } from '../../src/world/player/walker.ts';
import { landOf } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';

/** Walks straight from one bank to the other, starting `aside` metres off the middle. */
function cross(land: Land, from: CoursePoint, to: CoursePoint, aside: number): { left: number; deepest: number } {
  const obstacles = new Obstacles(land);
  const surroundings = { ...land, obstaclesNear: (x: number, z: number) => obstacles.near(x, z) };
  const length = Math.hypot(to.x - from.x, to.z - from.z);
  const [east, north] = [(to.x - from.x) / length, (to.z - from.z) / length];
  const [x, z] = [from.x - 0.6 * east + aside * north, from.z - 0.6 * north - aside * east];
  const yaw = (Math.atan2(east, north) * 180) / Math.PI;
  const walker = createWalker({ x, y: land.heightAt(x, z) + 1.7, z, yaw, pitch: 0, mode: 'walk' });
  const { feet } = walker;
  const left = (): number => (to.x - feet.x) * east + (to.z - feet.z) * north;
  let deepest = -Infinity;
  for (let seconds = 0; seconds < length / WALK_SPEED + 0.6 && left() > 0; seconds += STEP_SECONDS) {
    stepWalker(walker, { ...createIntent(), forward: 1 }, surroundings);
    deepest = Math.max(deepest, land.waterLevelAt(feet.x, feet.z) - feet.y);
  }
  return { left: left(), deepest };
}

test('a walker crosses every bridge and ford both ways, dry-shod and without slowing', () => {
  const kinds = new Set<string>();
  const failures: string[] = [];
  for (let seed = 1; seed <= sweep(2, 30); seed++) {
    const land = landOf({ seed: `${seed}` });
    const trails: Trail[] = land.trails({ x: 0, z: 0, width: 2300 });
    for (const { from, to, kind } of trails.flatMap(({ crossings }) => crossings)) {
      kinds.add(kind);
      for (const { left, deepest } of [cross(land, from, to, 0.3), cross(land, to, from, 0)])
        if (left > 0 || deepest > 0.05)
          failures.push(`seed ${seed}, ${kind} at ${from.x} ${from.z}: ${left} ${deepest}`);
    }
  }
  expect([kinds.size, failures]).toEqual([2, []]);
});
