import type { Area, Grid } from '../grid.ts';
import type { Terrain } from '../land/ground.ts';
import { climb } from './climb.ts';
import { allAround, isGreatest, SPACING } from './lattice-search.ts';
import { nameAt } from './names.ts';

export interface Summit {
  kind: 'summit';
  name: string;
  x: number;
  z: number;
  /** Its height above the sea, in metres. */
  size: number;
}

/** A summit has no higher sample within this many. */
const SOLITUDE = 11;
/** A top that stands out less than this many metres is a bump. */
const LEAST_PROMINENCE = 30;

/** The summit that one sample of the lattice stands for, if any. `heights` are those of the bare land. */
export function summitAt({ bare }: Terrain, grid: Grid, heights: Float32Array, at: number): Summit | undefined {
  const { size } = grid;
  const foot = heights[at] - LEAST_PROMINENCE;
  if (foot <= bare.seaLevel || !isGreatest(heights, at, size, SOLITUDE)) return undefined;
  if (allAround(at, size, SOLITUDE, (other) => heights[other] > foot)) return undefined;
  const point = { x: grid.x + (at % size) * SPACING, z: grid.z + Math.floor(at / size) * SPACING };
  const top = climb(point, SPACING / 2, bare.heights.at);
  const above = Math.round(bare.heights.at(top.x, top.z) - bare.seaLevel);
  const form = above > 1.1 * bare.params['forest.treeLine'] ? 'summit' : 'hill';
  return { kind: 'summit', name: nameAt(form, point.x / SPACING, point.z / SPACING, bare.seed), ...top, size: above };
}

/** Those of the samples in an area, whose corner and width are multiples of 64 m. A very top may lie just outside. */
export function findSummits(land: Terrain, { x, z, width }: Area): Summit[] {
  const size = width / SPACING + 2 * SOLITUDE;
  const grid = { x: x - SOLITUDE * SPACING, z: z - SOLITUDE * SPACING, spacing: SPACING, size };
  const heights = land.bare.heights.fill(grid);
  const summits: Summit[] = [];
  for (let row = SOLITUDE; row < size - SOLITUDE; row++) {
    for (let at = row * size + SOLITUDE; at < (row + 1) * size - SOLITUDE; at++) {
      const summit = summitAt(land, grid, heights, at);
      if (summit) summits.push(summit);
    }
  }
  return summits;
}
