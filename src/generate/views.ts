import type { Pose, ViewName } from '../params/link';
import { speciesOf } from '../params/species';
import { findFoot } from './elevation-start';
import { speciesNameOf, TREE_KINDS, type Plant } from './kinds';
import { groundAt, type Ground, type Land } from './land';
import type { Point } from './noise';
import { BEARINGS, lookAround, type Sight } from './panorama';
import { RADIANS, wrap } from './scalar';
import { Scatter } from './scatter';

export const EYE_HEIGHT = 1.7;

/** The sights across one picture, from left to right. */
type Framing = Sight[];

interface Recipe {
  /** Moves a point of the search to where such a view might be. */
  approach?: (land: Land, point: Point) => Point;
  /** `above` is the ground's height over the water. */
  suits: (ground: Ground, above: number, land: Land) => boolean;
  score: (framing: Framing, above: number) => number;
  /** Scores a plant by its distance and its angle from the middle of the picture, in degrees. */
  plant?: (distance: number, offCentre: number, plant: Plant, land: Land) => number;
  candidates: number;
  pitch: number;
  /** Height of the eye over the ground, for views that are not on foot. */
  hover?: (above: number) => number;
}

const mean = (framing: Framing, part: keyof Sight): number =>
  framing.reduce((sum, sight) => sum + sight[part], 0) / framing.length;
const most = (framing: Framing, part: keyof Sight): number => Math.max(...framing.map((sight) => sight[part]));
/** From 0 to 1, with `plenty` giving a half. */
const enough = (value: number, plenty: number): number => Math.max(0, value) / (Math.max(0, value) + plenty);
const middle = (framing: Framing): Framing => framing.slice(1, -1);

/** Peaks, forest and water in one picture, and nothing in the way. */
function scenery(framing: Framing): number {
  const peaks = enough(most(middle(framing), 'peak'), 0.14);
  const water = enough(mean(framing, 'water'), 0.012);
  const forest = enough(mean(framing, 'forest'), 0.03);
  const blocked = Math.max(0, most(middle(framing), 'wall') - 0.03) + 2 * Math.max(0, mean(framing, 'peak') - 0.3);
  return (
    2 * peaks + water + forest + 4 * peaks * water * forest + enough(mean(framing, 'distance'), 0.08) - 5 * blocked
  );
}

/** A tree at the edge frames a picture; one in the middle hides it. */
function framed(distance: number, offCentre: number, plant: Plant): number {
  const isTree = plant.kind < TREE_KINDS && speciesNameOf(plant.kind) !== 'bush';
  if (!isTree) return distance < 5 ? -0.6 : distance < 25 && offCentre < 40 ? 0.04 : 0;
  if (offCentre < 20 + 300 / distance) return -14 / distance;
  return offCentre < 52 && distance > 14 ? 0.12 : 0;
}

/** Takes ever shorter steps toward higher values of `merit`. */
export function climb(start: Point, firstStep: number, merit: (x: number, z: number) => number): Point {
  let { x, z } = start;
  let best = merit(x, z);
  for (let step = firstStep, moves = 0; step >= 1 && moves < 40; moves++) {
    const [fromX, fromZ] = [x, z];
    for (const [east, north] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const value = merit(fromX + east * step, fromZ + north * step);
      if (value > best) [best, x, z] = [value, fromX + east * step, fromZ + north * step];
    }
    if (x === fromX && z === fromZ) step /= 2;
  }
  return { x, z };
}

const toHeight =
  (above: number) =>
  (land: Land, point: Point): Point =>
    climb(point, 64, (x, z) => -Math.abs(land.heights.at(x, z) - land.params['water.level'] - above));
const isOpen = (ground: Ground, above: number): boolean => above > 0.4 && ground.slope < 0.35 && ground.forest < 0.4;
const isMeadow = (ground: Ground, above: number): boolean =>
  isOpen(ground, above) && Math.max(ground.sand, ground.rock, ground.snow) < 0.3;

const RECIPES: Record<ViewName | 'start', Recipe> = {
  start: { approach: toHeight(7), suits: isMeadow, score: scenery, plant: framed, candidates: 110, pitch: 3 },
  shore: {
    approach: toHeight(1.15),
    suits: (ground, above) => isOpen(ground, above) && above < 1.6,
    score: (framing) => scenery(framing) + 3 * enough(mean(middle(framing), 'water'), 0.05),
    plant: framed,
    candidates: 90,
    pitch: 1,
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
    suits: (ground) => ground.forest > 0.5 && ground.forest < 0.62 && ground.slope < 0.3,
    score: (framing) => enough(mean(framing, 'forest'), 0.2),
    plant: (distance, offCentre) =>
      offCentre > 50 ? 0 : distance < 7 || offCentre < 140 / distance ? -3 / distance : 0.03,
    candidates: 40,
    pitch: 6,
  },
  tree: {
    suits: (ground, above) => isMeadow(ground, above) && ground.forest > 0.1,
    score: (framing) => 0.15 * scenery(framing),
    plant(distance, offCentre, plant, land) {
      if (plant.kind >= TREE_KINDS || offCentre > 45) return 0;
      const { height, boughLength, leaves, storey } = speciesOf(land.params, speciesNameOf(plant.kind));
      if (storey === 'undergrowth') return distance < 6 ? -1 : 0;
      const fills = ((height + 0.6 * boughLength) * plant.scale) / distance;
      return offCentre < 12 && fills > 0.55 && fills < 0.8 && leaves > 0 ? 2 + boughLength / 4 : -3 * fills * fills;
    },
    candidates: 90,
    pitch: 14,
  },
  cliff: {
    suits: (ground, above, land) => isOpen(ground, above) && above > 0.04 * land.params['land.mountains'],
    score: () => 0,
    plant: framed,
    candidates: 120,
    pitch: 14,
  },
  summit: {
    approach: (land, point) =>
      land.heights.at(point.x, point.z) - land.params['water.level'] > 0.4 * land.params['land.mountains']
        ? climb(point, 128, land.heights.at)
        : point,
    suits: (ground, above, land) =>
      above >
        0.5 * land.params['land.mountains'] +
          0.8 * land.params['land.plateau'] +
          0.3 * land.params['terrain.amplitude'] &&
      ground.slope < 0.6 &&
      ground.forest < 0.4,
    score: (framing, above) =>
      enough(above, 600) +
      2 * enough(mean(framing, 'water'), 0.02) +
      2 * enough(mean(framing, 'distance'), 0.15) -
      4 * mean(framing, 'wall') -
      4 * most(framing, 'peak'),
    candidates: 50,
    pitch: -9,
  },
  underwater: {
    approach: toHeight(-3.2),
    suits: (_, above) => above < -2.4 && above > -5,
    score: (framing) => -mean(framing, 'water'),
    candidates: 12,
    pitch: 6,
    hover: (above) => -above - 1.3,
  },
  aerial: {
    suits: (_, above) => above < 60,
    score: scenery,
    candidates: 50,
    pitch: -13,
    hover: (above) => 430 - Math.min(0, above),
  },
};

/** How much bare, steep rock stands a few hundred metres ahead. */
function cliffAhead(land: Land, eye: Pose): number {
  let rock = 0;
  for (const distance of [130, 190, 260, 340]) {
    for (const yaw of [eye.yaw - 14, eye.yaw, eye.yaw + 14]) {
      const ground = groundAt(
        land,
        eye.x + distance * Math.sin(yaw * RADIANS),
        eye.z + distance * Math.cos(yaw * RADIANS),
      );
      const rise = (ground.height - eye.y) / distance;
      if (rise > 0.1 && rise < 0.62) rock += 0.5 * Math.min(ground.slope, 2) * ground.rock;
    }
  }
  return rock;
}

/** Points that suit a recipe, from a sunflower spiral that is searched outward. Failing any, the driest level one. */
function findSites(land: Land, recipe: Recipe, from: Point): (Point & Ground)[] {
  const sites: (Point & Ground)[] = [];
  const water = land.params['water.level'];
  const footing = (site: Ground): number => Math.min(site.height - water, 2) - site.slope;
  let fallback: (Point & Ground) | undefined;
  for (let index = 0; index < 6000 && sites.length < recipe.candidates; index++) {
    const radius = 120 * Math.sqrt(index);
    const rough = {
      x: Math.round(from.x + radius * Math.sin(index * 2.39996)),
      z: Math.round(from.z + radius * Math.cos(index * 2.39996)),
    };
    const point = recipe.approach?.(land, rough) ?? rough;
    const site = { ...point, ...groundAt(land, point.x, point.z) };
    if (recipe.suits(site, site.height - water, land)) sites.push(site);
    else if (!fallback || footing(site) > footing(fallback)) fallback = site;
  }
  return sites.length > 0 ? sites : [fallback!];
}

/** The morning sun stands in the south-east; pictures have most form with it to one side. */
const sideLight = (yaw: number): number =>
  0.35 * Math.abs(Math.sin((yaw - 115) * RADIANS)) - 0.25 * Math.cos((yaw - 115) * RADIANS);
/** Only this many of the best pictures have their plants looked at, which costs more. */
const FINALISTS = 60;
const PLANT_REACH = 48;

/** Searches the land round `from` for a good view of one kind. `start` is where a walk begins. */
export function findView(land: Land, name: ViewName | 'start', from: Point = { x: 0, z: 0 }): Pose {
  if (name === 'start' && land.elevation) return findFoot(land, land.elevation, EYE_HEIGHT);
  const recipe = RECIPES[name];
  const water = land.params['water.level'];
  const pictures = findSites(land, recipe, from).flatMap(({ x, z, height }) => {
    // In a world with no dry land, the eye floats.
    const y = height + (recipe.hover?.(height - water) ?? Math.max(EYE_HEIGHT, water + 0.35 - height));
    const sights = lookAround(land, x, y, z);
    const mode = name === 'aerial' ? 'fly' : y < water ? 'swim' : 'walk';
    return sights.map((_, bearing) => {
      const pose: Pose = { x, y, z, yaw: (bearing * 360) / BEARINGS, pitch: recipe.pitch, mode };
      const framing = [-2, -1, 0, 1, 2].map((turn) => sights[wrap(bearing + turn, BEARINGS)]);
      const rock = name === 'cliff' ? cliffAhead(land, pose) - 6 * Math.max(0, most(framing, 'wall') - 0.3) : 0;
      return {
        pose,
        score:
          recipe.score(framing, height - water) +
          rock +
          sideLight(pose.yaw) -
          Math.hypot(x - from.x, z - from.z) / 12000,
      };
    });
  });

  const finalists = pictures
    .sort((a, b) => b.score - a.score)
    .slice(0, name === 'tree' || name === 'forest' ? 10 * FINALISTS : FINALISTS);
  const scatter = new Scatter(land);
  const plantsAt = new Map<string, Plant[]>();
  for (const picture of recipe.plant ? finalists : []) {
    const { x, z, yaw } = picture.pose;
    const area = { x: x - PLANT_REACH, z: z - PLANT_REACH, width: 2 * PLANT_REACH };
    const plants = plantsAt.get(`${x},${z}`) ?? [...scatter.trees(area), ...scatter.undergrowth(area)];
    plantsAt.set(`${x},${z}`, plants);
    for (const plant of plants) {
      const distance = Math.hypot(plant.x - x, plant.z - z);
      const offCentre = Math.abs(wrap(Math.atan2(plant.x - x, plant.z - z) / RADIANS - yaw + 180, 360) - 180);
      picture.score += distance < 3.5 ? -20 : recipe.plant!(distance, offCentre, plant, land);
    }
  }
  return finalists.reduce((best, picture) => (picture.score > best.score ? picture : best)).pose;
}
