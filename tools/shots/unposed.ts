import { emptyContact, touch } from '../../src/generate/catalogue/collider.ts';
import { groundAt, type Land } from '../../src/generate/land/land.ts';
import { createRandom } from '../../src/generate/random.ts';
import { tangent } from '../../src/generate/scalar.ts';
import { EYE_HEIGHT } from '../../src/generate/viewpoints/views.ts';
import { Obstacles } from '../../src/world/player/obstacles.ts';

/** Spots are drawn from a square of this many metres round the origin. */
const WIDTH = 16_000;
const STEEPEST = tangent(35);
/** Metres between the eye and anything solid. */
const ELBOW_ROOM = 0.5;
const DAYTIME = { from: 8, to: 16.5 };
const MOST_TRIES = 10_000;

/**
 * Addresses of pictures that nobody chose: at eye level on dry, walkable ground, facing any way, by day.
 * They follow from the land's seed alone.
 */
export function unposedViews(land: Land, count: number): string[] {
  const random = createRandom(land.seed);
  const obstacles = new Obstacles(land);
  const views: string[] = [];
  for (let tries = 0; views.length < count; tries++) {
    if (tries === MOST_TRIES) throw new Error('This world has too little dry, walkable ground for unposed pictures.');
    const [x, z] = [random(), random()].map((share) => Number((WIDTH * (share - 0.5)).toFixed(2)));
    const yaw = Math.floor(360 * random());
    const hour = DAYTIME.from + (DAYTIME.to - DAYTIME.from) * random();
    const { height, aboveWater, slope } = groundAt(land, x, z);
    if (aboveWater < 0 || slope > STEEPEST) continue;
    if (obstacles.near(x, z).some((solid) => touch(solid, { x, y: height, z }, emptyContact()).gap < ELBOW_ROOM))
      continue;
    views.push(`hour=${hour.toFixed(1)}&pose=${x},${(height + EYE_HEIGHT).toFixed(2)},${z},${yaw},0`);
  }
  return views;
}
