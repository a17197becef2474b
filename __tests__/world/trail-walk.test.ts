import type { Land } from '../../src/generate/land/land.ts';
import type { CoursePoint } from '../../src/generate/regions/plan.ts';
import { legsFrom, pointsOf, walksFrom } from '../../src/generate/regions/trails/routes.ts';
import { findView } from '../../src/generate/viewpoints/views.ts';
import type { Pose } from '../../src/params/link.ts';
import { Obstacles } from '../../src/world/player/obstacles.ts';
import { createIntent, createWalker } from '../../src/world/player/walker.ts';
import { movePlayer } from '../../src/world/systems/move-player.ts';
import { landOf, range } from '../support/lands.ts';
import { distance } from '../support/planned.ts';
import { thinned } from '../support/sweep.ts';

/** Holds W and looks a little way along the route, under the real rules. Says what went wrong, if anything did. */
function follow(land: Land, start: Pose, route: CoursePoint[]): string | undefined {
  const obstacles = new Obstacles(land);
  const surroundings = { ...land, obstaclesNear: (x: number, z: number) => obstacles.near(x, z) };
  const [walker, eye, intent] = [createWalker(start), { ...start }, { ...createIntent(), forward: 1 }];
  const { feet } = walker;
  for (const point of route) {
    for (let frames = 0; distance(feet, point) > 0.8; frames++) {
      const where = `at ${feet.x.toFixed(1)}, ${feet.z.toFixed(1)}`;
      if (frames > 90) return `stuck ${where}`;
      if (walker.mode !== 'walk' || walker.scrambling) return `off its feet ${where}`;
      if (walker.velocity.y < -5) return `fell ${where}`;
      walker.yaw = (Math.atan2(point.x - feet.x, point.z - feet.z) * 180) / Math.PI;
      movePlayer(walker, eye, intent, surroundings, 1 / 30);
    }
  }
  return undefined;
}

const SEEDS = range(20).map((index) => String(1 + index * 137));

test.each(thinned(SEEDS, 10))(
  'on seed %s, trails lead a walker from the start to a waterfall and to a summit',
  (seed) => {
    const land = landOf({ seed });
    const start = findView(land, 'start');
    const sought = new Set(['waterfall', 'summit']);
    for (const walk of walksFrom(land, legsFrom(land, start, 2), 15_000)) {
      const site = walk.sites.find(({ kind }) => sought.delete(kind));
      if (!site) continue;
      expect(follow(land, start, pointsOf(walk))).toBeUndefined();
      expect(distance(walk.end, site)).toBeLessThan(45);
      if (sought.size === 0) break;
    }
    expect([...sought]).toEqual([]);
  },
);
