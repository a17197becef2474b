import type { Placement } from '../catalogue/placement.ts';
import type { Grid } from '../grid.ts';
import type { Land } from '../land/land.ts';
import { hashUnit } from '../random.ts';
import { mapLakes, searchLandmarks, type LakeMap, type Landmark } from './landmarks.ts';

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
  const { found, room } = searchLandmarks(land, grid);
  return {
    all: found,
    // Where regions are planned, a summit's cairn is furnished with its trails.
    stones: land.regions
      ? []
      : found.flatMap((landmark) => (landmark.kind === 'summit' ? stackCairn(land, landmark) : [])),
    lakes: mapLakes(found, grid, room),
  };
}
