import type { LandViewName, Pose } from '../../params/link.ts';
import { speciesOf } from '../../params/species.ts';
import type { Placement } from '../catalogue/placement.ts';
import { groundAt, type Ground, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { climb } from './climb.ts';
import type { Sight } from './panorama.ts';
import { RADIANS } from '../scalar.ts';

/** The sights across one picture, from left to right. */
export type Framing = Sight[];

export interface Recipe {
  /** Moves a point of the search to where such a view might be. */
  approach?: (land: Land, point: Point) => Point;
  /** `above` is the ground's height over the water. */
  suits: (ground: Ground & Point, above: number, land: Land) => boolean;
  score: (framing: Framing, above: number, eye: Pose, land: Land) => number;
  /** Scores a plant by its distance and its angle from the middle of the picture, in degrees. */
  plant?: (distance: number, offCentre: number, plant: Placement, land: Land) => number;
  candidates: number;
  /** How much the light's direction counts, and how much it counts that the sun reaches the eye. */
  lightWeight?: number;
  sunWeight?: number;
  pitch: number;
  /** Height of the eye over the ground, for views that are not on foot. */
  hover?: (above: number) => number;
}

export const mean = (framing: Framing, part: keyof Sight): number =>
  framing.reduce((sum, sight) => sum + sight[part], 0) / framing.length;
export const most = (framing: Framing, part: keyof Sight): number => Math.max(...framing.map((sight) => sight[part]));
/** From 0 to 1, with `plenty` giving a half. */
export const enough = (value: number, plenty: number): number => Math.max(0, value) / (Math.max(0, value) + plenty);
export const middle = (framing: Framing): Framing => framing.slice(1, -1);

/** Peaks, forest and water in one picture, and nothing in the way. */
export function scenery(framing: Framing): number {
  // A range is grandest with room for sky above it.
  const peaks = enough(most(middle(framing), 'peak'), 0.09) - 3 * Math.max(0, most(framing, 'skyline') - 0.3);
  const water = enough(mean(framing, 'water'), 0.02);
  const forest = enough(mean(framing, 'forest'), 0.03);
  const blocked = Math.max(0, most(middle(framing), 'wall') - 0.03) + 2 * Math.max(0, mean(framing, 'peak') - 0.3);
  return (
    3 * peaks + water + forest + 4 * peaks * water * forest + enough(mean(framing, 'distance'), 0.08) - 5 * blocked
  );
}

export function isTree({ kind }: Placement, { params, catalogue }: Land): boolean {
  const { surface, species } = catalogue.kinds[kind];
  return surface === 'tree' && params[`species.${species}.storey`] === 'canopy';
}

/** Trees at the edge frame a picture, and one in the middle hides it. Boulders and bushes give it a foreground. */
function framed(distance: number, offCentre: number, plant: Placement, land: Land): number {
  if (!isTree(plant, land))
    return distance < (offCentre < 34 ? 9 : 5)
      ? -0.6
      : offCentre < 38
        ? Math.min(0.35, (3 * plant.scale) / distance)
        : 0;
  if (offCentre < 14 + 330 / distance) return -20 / distance;
  return offCentre < 44 && distance > 14 ? 12 / distance : 0;
}

const toHeight =
  (above: number) =>
  (land: Land, point: Point): Point =>
    climb(point, 64, (x, z) => -Math.abs(land.heights.at(x, z) - land.waterLevelAt(x, z) - above));

/** From a steep face, walks downhill far enough to see it whole. */
function belowCliff({ heights }: Land, { x, z }: Point): Point {
  const east = heights.at(x + 20, z) - heights.at(x - 20, z);
  const north = heights.at(x, z + 20) - heights.at(x, z - 20);
  const rise = Math.hypot(east, north);
  return rise < 36 ? { x, z } : { x: Math.round(x - (330 * east) / rise), z: Math.round(z - (330 * north) / rise) };
}

const isOpen = (ground: Ground, above: number): boolean => above > 0.4 && ground.slope < 0.35 && ground.forest < 0.4;
export const isMeadow = (ground: Ground, above: number): boolean =>
  isOpen(ground, above) && Math.max(ground.sand, ground.rock, ground.snow) < 0.3;

const isTop = ({ heights }: Land, { x, z, height }: Ground & Point): boolean =>
  Array.from({ length: 24 }, (_, step) => step * 15 * RADIANS).every(
    (bearing) => heights.at(x + 60 * Math.sin(bearing), z + 60 * Math.cos(bearing)) < height + 2,
  );

export const RECIPES: Record<LandViewName | 'start', Recipe> = {
  start: {
    approach: (land, point) => toHeight(Math.max(5, 0.18 * land.params['terrain.amplitude']))(land, point),
    suits: isMeadow,
    score: scenery,
    plant: framed,
    candidates: 170,
    pitch: 3,
  },
  shore: {
    approach: (land, point) => toHeight(land.params['cover.sand'] + 0.25)(land, point),
    suits: (ground, above, land) =>
      isOpen(ground, above) && above < land.params['cover.sand'] + 0.9 && ground.sand < 0.3,
    // The shore itself should run into the picture from one side.
    score: (framing) =>
      scenery(framing) +
      3 * enough(mean(middle(framing), 'water'), 0.05) +
      2.5 * enough(Math.abs(framing[0].water - framing[4].water), 0.1),
    lightWeight: 1.6,
    plant: framed,
    candidates: 150,
    pitch: 2,
  },
  meadow: {
    suits: (ground, above) => isMeadow(ground, above) && above > 8 && ground.slope < 0.2,
    score: (framing) =>
      scenery(framing) + enough(mean(framing, 'forest'), 0.05) - 8 * Math.abs(mean(framing, 'wall') + 0.02),
    plant: framed,
    candidates: 90,
    pitch: 0,
  },
  forest: {
    suits: (ground, above) => above > 12 && ground.forest > 0.42 && ground.forest < 0.56 && ground.slope < 0.22,
    score: (framing) => 2 * enough(mean(framing, 'forest'), 0.2),
    sunWeight: 4,
    plant(distance, offCentre, plant, land) {
      if (offCentre > 45) return 0;
      if (!isTree(plant, land)) return distance < 6 ? -0.5 : Math.min(0.08, 1 / distance);
      if (distance < 9 || offCentre < 200 / distance) return -6 / distance;
      return distance < 40 ? 0.2 : 0.04;
    },
    candidates: 50,
    pitch: 6,
  },
  tree: {
    suits: (ground, above) => isMeadow(ground, above) && ground.forest > 0.1 && ground.slope < 0.17 && above < 120,
    score: (framing) => 0.15 * scenery(framing),
    plant(distance, offCentre, plant, land) {
      const { surface, species } = land.catalogue.kinds[plant.kind];
      if (surface !== 'tree' || offCentre > 45) return 0;
      const { height, boughLength, leaves, leafShape, storey } = speciesOf(land.params, species!);
      if (storey === 'undergrowth') return distance < 6 ? -1 : 0;
      const fills = ((height + 0.6 * boughLength) * plant.scale) / distance;
      // Hanging leaves make a fuller crown.
      const fullness = leafShape === 'spray' || leafShape === 'strand' ? 4 : 3;
      return offCentre < 12 && fills > 0.62 && fills < 0.85 && leaves > 0
        ? 3 + (boughLength * boughLength * fullness) / 30
        : -3 * fills * fills;
    },
    sunWeight: 1.2,
    candidates: 220,
    pitch: 13,
  },
  cliff: {
    approach: belowCliff,
    lightWeight: 9,
    sunWeight: 9.5,
    suits: (ground, above, land) =>
      isOpen(ground, above) &&
      above < land.params['forest.treeLine'] &&
      [0, 90, 180, 270].some((yaw) => rockAt(land, ground, yaw, 300) > 0),
    score: (framing, _, eye, land) =>
      2 * cliffAhead(land, eye) +
      enough(mean(framing, 'forest'), 0.1) -
      12 * Math.max(0, most(framing, 'wall') - 0.12) -
      12 * Math.max(0, most(framing, 'skyline') - 0.55),
    plant: framed,
    candidates: 60,
    pitch: 14,
  },
  summit: {
    approach: (land, point) =>
      land.heights.at(point.x, point.z) - land.seaLevel > 0.4 * land.params['land.mountains']
        ? climb(point, 128, land.heights.at)
        : point,
    suits: (ground, above, land) =>
      above >
        0.5 * land.params['land.mountains'] +
          0.8 * land.params['land.plateau'] +
          0.3 * land.params['terrain.amplitude'] &&
      ground.slope < 0.6 &&
      ground.forest < 0.4 &&
      isTop(land, ground),
    sunWeight: 1,
    score: (framing, above) =>
      2 * enough(above, 600) +
      2 * enough(mean(framing, 'water'), 0.02) +
      2 * enough(mean(framing, 'distance'), 0.15) -
      4 * mean(framing, 'wall') -
      4 * most(framing, 'skyline'),
    candidates: 50,
    pitch: -9,
  },
  underwater: {
    approach: toHeight(-3.2),
    suits: (_, above) => above < -2.4 && above > -5,
    score: (framing) => -mean(framing, 'water'),
    plant: framed,
    candidates: 24,
    pitch: 6,
    hover: (above) => -above - 1.3,
  },
  aerial: {
    suits: (_, above) => above < 60,
    lightWeight: 1.6,
    score: (framing) =>
      scenery(framing) -
      8 * Math.max(0, most(framing, 'skyline') - 0.22) -
      4 * Math.max(0, most(framing, 'wall') + 0.3) +
      2 * enough(mean(middle(framing), 'water'), 0.06),
    candidates: 80,
    pitch: -9,
    hover: (above) => 330 - Math.min(0, above),
  },
};

/** How much bare, steep rock stands at one spot, if that lies above the horizon and within the picture. */
function rockAt(land: Land, from: Point & { height: number }, yaw: number, distance: number): number {
  const ground = groundAt(
    land,
    from.x + distance * Math.sin(yaw * RADIANS),
    from.z + distance * Math.cos(yaw * RADIANS),
  );
  const rise = (ground.height - from.height) / distance;
  return rise > 0.1 && rise < 0.55 && ground.rock > 0.5 ? 0.5 * Math.min(ground.slope, 2) : 0;
}

export function cliffAhead(land: Land, { x, y, z, yaw }: Pose): number {
  const spots = [200, 300, 420, 560].flatMap((distance) =>
    [-14, 0, 14].map((turn) => rockAt(land, { x, z, height: y }, yaw + turn, distance)),
  );
  return spots.reduce((sum, rock) => sum + rock);
}
