import type { Flora } from '../../generate/catalogue/flora.ts';
import type { Placement } from '../../generate/catalogue/placement.ts';
import { smoothstep } from '../../generate/scalar.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';

/** Trees count for less the further they stand, and for nothing from this many metres. */
const REACH = 60;
/** What the trees of a closed wood add up to. */
const CLOSED_WOOD = 24;
/** Trees lower than this many metres count for less, and bushes for next to nothing. */
const GROWN_TREE = 10;
/** An eye leaves a wood between these heights above a tree's foot, in metres. */
const [CROWNS, ABOVE_CROWNS] = [14, 40];

export interface Woods {
  /** 0 in the open, and about 1 in a closed wood. */
  density: number;
  /** Which way the trees lie: 0 in their midst, and about 1 long at the edge of a wood. */
  east: number;
  north: number;
}

/** How wooded it is round an eye. It changes smoothly as the eye moves, and has no memory of the way there. */
export function measureWoods(trees: readonly Placement[], shapes: Flora['shapes'], eye: Vector, woods: Woods): void {
  let [sum, east, north] = [0, 0, 0];
  for (const { x, y, z, kind, scale } of trees) {
    const nearness = 1 - ((x - eye.x) ** 2 + (z - eye.z) ** 2) / REACH ** 2;
    if (nearness <= 0) continue;
    const size = Math.min(1, (shapes[kind].height * scale) / GROWN_TREE) ** 2;
    const weight = size * nearness * nearness * (1 - smoothstep(CROWNS, ABOVE_CROWNS, eye.y - y));
    sum += weight;
    east += weight * (x - eye.x);
    north += weight * (z - eye.z);
  }
  woods.density = sum / CLOSED_WOOD;
  // Trees that fill one half of the circle have their centre at about a third of its radius.
  const toSide = 3 / (REACH * (sum + 1));
  woods.east = east * toSide;
  woods.north = north * toSide;
}
