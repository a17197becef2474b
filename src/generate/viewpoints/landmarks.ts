import type { Grid } from '../grid.ts';
import type { Placement } from '../catalogue/placement.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { nameAt } from './names.ts';
import { hashUnit } from '../random.ts';
import { climb } from './view-recipes.ts';

/** A summit, at its highest point, or a lake, at the point furthest from its shores. */
export interface Landmark {
  kind: 'summit' | 'lake';
  name: string;
  x: number;
  z: number;
  /** A summit's height above the water, or the distance to a lake's nearest shore, in metres. */
  size: number;
}

/** Every search reads the same lattice, so all agree on what is where. In metres. */
const SPACING = 64;
/** A landmark has no greater rival within this many samples. */
const SOLITUDE = { summit: 11, lake: 26 };
/** Open water is measured up to this many samples from a shore. */
const WIDEST = 6;
const MARGIN = SOLITUDE.lake + WIDEST;
/** Water with less room than this is a river, and a top that stands out less than this is a bump. In metres. */
const SMALLEST = { summit: 30, lake: 120 };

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

/** Visits the samples within `radius` of one, for as long as `holds` does. */
function allAround(at: number, size: number, radius: number, holds: (other: number, away: number) => boolean): boolean {
  for (let north = -radius; north <= radius; north++) {
    for (let east = -radius; east <= radius; east++) {
      const away = Math.sqrt(east * east + north * north);
      if (away <= radius && !holds(at + north * size + east, away)) return false;
    }
  }
  return true;
}

/** Ties go to the earlier sample. Asking the neighbours first rules out nearly every sample cheaply. */
function isGreatest(values: Float32Array, at: number, size: number, radius: number): boolean {
  const yields = (other: number): boolean =>
    values[other] < values[at] || (values[other] === values[at] && other >= at);
  return allAround(at, size, 1, yields) && allAround(at, size, radius, yields);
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
export const findLandmarks = (land: Land, grid: Grid): Landmark[] => search(land, grid).found;

function search(land: Land, grid: Grid): { found: Landmark[]; room: Float32Array } {
  const { size } = grid;
  const water = land.seaLevel;
  const heights = land.heights.fill(grid);
  const room = openWater(heights, size, water);
  const found: Landmark[] = [];
  for (let row = MARGIN; row < size - MARGIN; row++) {
    for (let column = MARGIN; column < size - MARGIN; column++) {
      const at = row * size + column;
      const point = { x: grid.x + column * SPACING, z: grid.z + row * SPACING };
      const name = (form: Parameters<typeof nameAt>[0]): string =>
        nameAt(form, point.x / SPACING, point.z / SPACING, land.seed);
      const foot = heights[at] - SMALLEST.summit;
      if (room[at] >= SMALLEST.lake && isGreatest(room, at, size, SOLITUDE.lake)) {
        const form = land.params['land.sea'] > 0 ? 'sound' : 'lake';
        found.push({ kind: 'lake', name: name(form), ...point, size: Math.floor(room[at]) });
      } else if (
        foot > water &&
        isGreatest(heights, at, size, SOLITUDE.summit) &&
        !allAround(at, size, SOLITUDE.summit, (other) => heights[other] > foot)
      ) {
        const top = climb(point, SPACING / 2, land.heights.at);
        const above = Math.round(land.heights.at(top.x, top.z) - water);
        found.push({
          kind: 'summit',
          name: name(above > 1.1 * land.params['forest.treeLine'] ? 'summit' : 'hill'),
          ...top,
          size: above,
        });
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
function mapLakes(landmarks: Landmark[], grid: Grid, room: Float32Array): LakeMap {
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

/** From the ground up: stones in the course, their distance from its middle, their height and their scale. */
const COURSES = [
  [7, 0.62, 0.02, 0.42],
  [5, 0.4, 0.42, 0.38],
  [3, 0.2, 0.8, 0.34],
  [1, 0.02, 1.16, 0.32],
  [1, 0.03, 1.47, 0.23],
  [1, 0.02, 1.69, 0.15],
];
/** A cairn stands on the highest of these points round the top, which leaves the top to stand on. In metres. */
// prettier-ignore
const BESIDE = [[3, 0], [2, 2], [0, 3], [-2, 2], [-3, 0], [-2, -2], [0, -3], [2, -2]];

/** A summit's cairn, as stacked boulders. */
export function stackCairn(land: Land, summit: Landmark): Placement[] {
  const [site] = BESIDE.map(([east, north]) => ({ x: summit.x + east, z: summit.z + north })).sort(
    (a, b) => land.heightAt(b.x, b.z) - land.heightAt(a.x, a.z),
  );
  let rolls = 0;
  const boulders = land.catalogue.variantsOf('boulder');
  const random = (): number => hashUnit(summit.x, summit.z, ++rolls * 0x3c6ef372);
  return COURSES.flatMap(([stones, radius, height, scale]) => {
    const firstTurn = random();
    return Array.from({ length: stones }, (_, stone) => {
      const angle = 2 * Math.PI * (firstTurn + stone / stones);
      const [x, z] = [site.x + radius * Math.cos(angle), site.z + radius * Math.sin(angle)];
      const kind = boulders[Math.floor(random() * boulders.length)];
      return { x, y: land.heightAt(x, z) + height, z, kind, turn: random(), scale, tint: 0.5 * random(), lean: 0 };
    });
  });
}

/** What the world keeps round the viewer: the landmarks, the stones of their cairns, and how far each lake reaches. */
export interface LandmarkSurvey {
  all: Landmark[];
  stones: Placement[];
  lakes: LakeMap;
}

export function surveyLandmarks(land: Land, grid: Grid): LandmarkSurvey {
  const { found, room } = search(land, grid);
  return {
    all: found,
    stones: found.flatMap((landmark) => (landmark.kind === 'summit' ? stackCairn(land, landmark) : [])),
    lakes: mapLakes(found, grid, room),
  };
}
