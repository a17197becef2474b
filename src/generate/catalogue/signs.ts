import type { Area } from '../grid.ts';
import type { Terrain } from '../land/ground.ts';
import type { Point } from '../land/noise.ts';
import { isIn } from '../regions/bounds.ts';
import type { CoursePoint } from '../regions/plan.ts';
import { walksFrom } from '../regions/trails/routes.ts';
import type { Shape } from '../tree/shape.ts';
import { forksOf, signpostAt } from './forks.ts';
import { Builder } from './shapes/builder.ts';
import { letterArm } from './shapes/lettering.ts';

/** No place is sought further along the trails than this, in metres. */
const LONGEST_WALK = 8000;

/** The nearest place along one branch of a fork, and the walk there in metres. */
export interface Direction {
  name: string;
  metres: number;
}

/** The words on one signpost, whose foot is at `x`, `y` and `z`. An arm toward no place has none. */
export interface Sign extends Point {
  y: number;
  fork: Point;
  directions: (Direction | undefined)[];
  letters: Shape;
}

function nearestPlace(terrain: Terrain, leg: CoursePoint[]): Direction | undefined {
  for (const { sites, length } of walksFrom(terrain, [leg], LONGEST_WALK))
    if (sites.length > 0) return { name: sites[0].name, metres: length };
  return undefined;
}

export function formatWalk(metres: number): string {
  const rounded = Math.max(10, 10 * Math.round(metres / 10));
  return rounded < 1000 ? `${rounded} m` : `${(metres / 1000).toFixed(1)} km`;
}

/** Letters the signposts of the forks in an area. It plans every region that their walks pass through. */
export function letterSigns(terrain: Terrain, area: Area): Sign[] {
  return [...(terrain.regions?.within(area) ?? [])].flatMap((region) =>
    forksOf(region.plan).flatMap((fork) => {
      const post = isIn(fork, area) && signpostAt({ terrain, region }, fork);
      if (!post) return [];
      const letters = new Builder(0);
      const directions = post.arms.map(({ leg, turn, height }) => {
        const place = nearestPlace(terrain, leg);
        if (place) letters.at([0, height, 0], turn, () => letterArm(letters, [place.name, formatWalk(place.metres)]));
        return place;
      });
      return { x: post.x, y: post.y, z: post.z, fork: { x: fork.x, z: fork.z }, directions, letters: letters.finish() };
    }),
  );
}
