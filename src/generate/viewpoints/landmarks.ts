import type { Grid } from '../grid.ts';
import type { Terrain } from '../land/ground.ts';
import type { Point } from '../land/noise.ts';
import { allAround, isGreatest, SPACING } from './lattice-search.ts';
import { nameAt } from './names.ts';
import { summitAt } from './summits.ts';

/** A summit, at its highest point, or a lake, at the point furthest from its shores. */
export interface Landmark {
  kind: 'summit' | 'lake';
  name: string;
  x: number;
  z: number;
  /** A summit's height above the water, or the distance to a lake's nearest shore, in metres. */
  size: number;
}

/** A lake has no greater rival within this many samples. */
const SOLITUDE = 26;
/** Open water is measured up to this many samples from a shore. */
const WIDEST = 6;
const MARGIN = SOLITUDE + WIDEST;
/** Water with less room than this many metres is a river. */
const SMALLEST_LAKE = 120;

/** The samples that `findLandmarks` needs for a square, whose corner and width are multiples of 64 m. */
export function landmarkGrid(x: number, z: number, width: number): Grid & { readsBetween: true } {
  const size = width / SPACING + 2 * MARGIN;
  return { x: x - MARGIN * SPACING, z: z - MARGIN * SPACING, spacing: SPACING, size, readsBetween: true };
}

/** The same for all that lies within `reach` metres of any point. */
export function landmarkGridRound(middle: Point, reach: number): ReturnType<typeof landmarkGrid> {
  const [x, z] = [middle.x, middle.z].map((metres) => SPACING * Math.floor((metres - reach) / SPACING));
  return landmarkGrid(x, z, SPACING * Math.ceil((2 * reach) / SPACING + 1));
}

/** Metres from each wet sample to the nearest dry one. Depth adds a fraction of a metre, to settle ties. */
function openWater(heights: Float32Array, size: number, water: number): Float32Array {
  const room = new Float32Array(heights.length);
  for (let row = WIDEST; row < size - WIDEST; row++) {
    for (let at = row * size + WIDEST; at < (row + 1) * size - WIDEST; at++) {
      if (heights[at] >= water) continue;
      let nearest = WIDEST;
      allAround(at, size, WIDEST, (other, away) => {
        if (away < nearest && heights[other] >= water) nearest = away;
        return nearest > 1;
      });
      room[at] = nearest * SPACING + 1 - 1 / (1 + water - heights[at]);
    }
  }
  return room;
}

/** The summits and lakes of one square of the land. `grid` is from `landmarkGrid`. */
export const findLandmarks = (land: Terrain, grid: Grid): Landmark[] => searchLandmarks(land, grid).found;

/** `room` is as `openWater` gives it. */
export function searchLandmarks(land: Terrain, grid: Grid): { found: Landmark[]; room: Float32Array } {
  const { size } = grid;
  const water = land.seaLevel;
  const heights = land.bare.heights.fill(grid);
  const room = openWater(heights, size, water);
  const found: Landmark[] = [];
  for (let row = MARGIN; row < size - MARGIN; row++) {
    for (let column = MARGIN; column < size - MARGIN; column++) {
      const at = row * size + column;
      const point = { x: grid.x + column * SPACING, z: grid.z + row * SPACING };
      if (room[at] >= SMALLEST_LAKE && isGreatest(room, at, size, SOLITUDE)) {
        const form = land.params['land.sea'] > 0 ? 'sound' : 'lake';
        const name = nameAt(form, point.x / SPACING, point.z / SPACING, land.seed);
        found.push({ kind: 'lake', name, ...point, size: Math.floor(room[at]) });
      } else {
        const summit = summitAt(land, grid, heights, at);
        if (summit) found.push(summit);
      }
    }
  }
  return { found, room };
}

/** Which lake each sample of a grid lies in, as its place in a list of landmarks, or -1. */
export interface LakeMap {
  grid: Grid;
  owners: Int16Array;
}

/** Floods outward from all lakes at once, so water goes to the lake that is nearest by water. Narrows stop the flood. */
export function mapLakes(landmarks: Landmark[], grid: Grid, room: Float32Array): LakeMap {
  const { size } = grid;
  const owners = new Int16Array(room.length).fill(-1);
  const queue: number[] = [];
  function claim(at: number, owner: number): void {
    if (room[at] === 0 || owners[at] >= 0) return;
    owners[at] = owner;
    // With land beside it, a sample still belongs to the lake, but leads no further.
    if (room[at] > SPACING + 1) queue.push(at);
  }
  landmarks.forEach(({ kind, x, z }, owner) => {
    if (kind === 'lake') claim(((z - grid.z) * size + x - grid.x) / SPACING, owner);
  });
  for (const at of queue) for (const step of [1, -1, size, -size]) claim(at + step, owners[at]);
  return { grid, owners };
}
