import { hashUnit } from '../../random.ts';
import { smoothstep } from '../../scalar.ts';
import { lengthOf } from '../polyline.ts';
import { FINDING_REACH } from '../region.ts';
import { DRY_TREAD, LAST, STRIDE, TRAIL_SPACING, trailNode, type TrailGrid } from './trail-grid.ts';

/** Where a trail crosses a region's border, and the node inside that it comes from. */
export interface Gate {
  border: number;
  inner: number;
}

/** Gates keep this many nodes from a corner. */
const CORNER = 5;
/** A dry stretch of a border needs this many nodes for a gate. */
const SHORTEST_STRETCH = 5;
const STEEPEST = { grade: 0.3, slope: 1.15 };
/** What counts against a gate: its grade, the slope, lying off the middle, and crossing aslant. A shore counts for it. */
const WEIGHTS = { grade: 3, slope: 2, offMiddle: 1.1, slant: 0.12, shore: 0.75, chance: 0.5 };
const SALT = 0x6a7e;

/**
 * The gates of one border: one on each dry stretch, where the crossing is easiest. It reads only what both regions
 * know alike, so they agree without asking each other. `first` is its south or west end.
 */
function gatesAlong(grid: TrailGrid, first: number, along: number, inward: number): Gate[] {
  const { land, bareHeights, aboveWater, slopes } = grid;
  const across = Math.abs(inward);
  const random = (node: number, salt: number): number => {
    const { x, z } = grid.pointOf(node);
    return hashUnit(x / TRAIL_SPACING, z / TRAIL_SPACING, land.seed + SALT + salt);
  };

  function easiest(from: number, to: number): Gate[] {
    let [best, least]: [Gate[], number] = [[], Infinity];
    for (let index = from; index < to; index++) {
      const border = first + index * along;
      if (slopes[border] > STEEPEST.slope || grid.fromStream[border] < FINDING_REACH || grid.isNearTarn(border))
        continue;
      const offMiddle = Math.abs((2 * index - from - to + 1) / (to - from));
      const shore = 1 - smoothstep(2, 8, aboveWater[border]);
      const site = WEIGHTS.slope * slopes[border] + WEIGHTS.offMiddle * offMiddle * offMiddle - WEIGHTS.shore * shore;
      for (let slant = -2; slant <= 2; slant++) {
        const step = across + slant * along;
        const [before, middle, after] = [bareHeights[border - step], bareHeights[border], bareHeights[border + step]];
        const grade =
          Math.max(Math.abs(middle - before), Math.abs(after - middle)) / (TRAIL_SPACING * lengthOf(1, slant));
        const cost =
          site + WEIGHTS.grade * grade + WEIGHTS.slant * Math.abs(slant) + WEIGHTS.chance * random(border, 0);
        if (grade > STEEPEST.grade || Math.min(before, after) < land.seaLevel + DRY_TREAD || cost >= least) continue;
        [best, least] = [[{ border, inner: border + Math.sign(inward) * step }], cost];
      }
    }
    return best.filter(({ border }) => random(border, 1) < land.params['trails.density']);
  }

  const gates: Gate[] = [];
  for (let from = CORNER, to = from; from <= LAST - CORNER; from = ++to) {
    while (to <= LAST - CORNER && aboveWater[first + to * along] >= DRY_TREAD) to++;
    if (to - from >= SHORTEST_STRETCH) gates.push(...easiest(from, to));
  }
  return gates;
}

export const findGates = (grid: TrailGrid): Gate[] => [
  ...gatesAlong(grid, trailNode(0, 0), STRIDE, 1),
  ...gatesAlong(grid, trailNode(LAST, 0), STRIDE, -1),
  ...gatesAlong(grid, trailNode(0, 0), 1, STRIDE),
  ...gatesAlong(grid, trailNode(0, LAST), 1, -STRIDE),
];
