import type { Pose, ViewName } from '../../params/link.ts';
import { findFoot } from '../elevation/start.ts';
import type { Placement } from '../catalogue/placement.ts';
import { groundAt, type Ground, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { BEARINGS, lookAround } from './panorama.ts';
import { clamp, RADIANS, smoothstep, wrap } from '../scalar.ts';
import { Scatter } from '../catalogue/scatter.ts';
import { aimLights, createLights } from '../sun.ts';
import type { Vector } from '../tree/transform-stack.ts';
import { isTree, RECIPES, type Recipe } from './view-recipes.ts';

export const EYE_HEIGHT = 1.7;

export type Site = Point & Ground;

/** Turning by this many radians from each point to the next spreads a spiral evenly, as in a sunflower. */
const GOLDEN_ANGLE = 2.39996;

/** The point of a spiral round `from`, moved to where a recipe's view might be. */
export function siteOnSpiral(
  land: Land,
  approach: Recipe['approach'],
  from: Point,
  index: number,
  radius: number,
): Site {
  const rough = {
    x: Math.round(from.x + radius * Math.sin(index * GOLDEN_ANGLE)),
    z: Math.round(from.z + radius * Math.cos(index * GOLDEN_ANGLE)),
  };
  const point = approach?.(land, rough) ?? rough;
  return { ...point, ...groundAt(land, point.x, point.z) };
}

/** Points that suit a recipe, from a spiral that is searched outward. Failing any, the driest level one. */
function findSites(land: Land, recipe: Recipe, from: Point): Site[] {
  const sites: Site[] = [];
  const footing = (site: Ground): number => Math.min(site.aboveWater, 2) - site.slope;
  let fallback: Site | undefined;
  for (let index = 0; index < 6000 && sites.length < recipe.candidates; index++) {
    const site = siteOnSpiral(land, recipe.approach, from, index, 120 * Math.sqrt(index));
    if (recipe.suits(site, site.aboveWater, land)) sites.push(site);
    else if (!fallback || footing(site) > footing(fallback)) fallback = site;
  }
  return sites.length > 0 ? sites : [fallback!];
}

/** Pictures have most form with a high light to one side, and most colour facing a low one. */
function lighting(yaw: number, { x, y, z }: Vector): number {
  const turn = yaw * RADIANS - Math.atan2(x, z);
  return y < 0.25
    ? 1.3 * Math.cos(Math.abs(Math.atan2(Math.sin(turn), Math.cos(turn))) - 0.35)
    : 0.7 * Math.abs(Math.sin(turn)) - 0.55 * Math.cos(turn);
}

/** From 0 to 1: how well the light clears the land, as seen from an eye, and how squarely it meets the ground there. */
function sunshine({ heights }: Land, x: number, y: number, z: number, toLight: Vector): number {
  let clearance = 1;
  for (let reach = 20; reach < 6000; reach *= 1.5) {
    clearance = Math.min(
      clearance,
      (y + toLight.y * reach - heights.at(x + toLight.x * reach, z + toLight.z * reach)) / reach,
    );
  }
  const slope =
    (heights.at(x + 10 * toLight.x, z + 10 * toLight.z) - heights.at(x - 10 * toLight.x, z - 10 * toLight.z)) / 20;
  return smoothstep(0, 0.7 * toLight.y, clearance) * (1 - clamp(2.5 * slope, 0, 0.8));
}

/** A typical crown's height and radius, and how far ahead the foreground lies, in metres. */
const [CROWN_HEIGHT, CROWN_RADIUS, FOREGROUND] = [10, 5, 8];
/** One tree's shadow on the foreground costs this much of a mountain's. */
const SHADE_WEIGHT = 0.3;

/** From 0 to 1: how much of a tree's shadow falls on the ground just ahead of an eye. */
function shadeAhead(tree: Placement, { x, z, yaw }: Pose, toLight: Vector): number {
  const length = CROWN_HEIGHT / Math.max(0.3, toLight.y);
  const east = tree.x - toLight.x * length - x - FOREGROUND * Math.sin(yaw * RADIANS);
  const north = tree.z - toLight.z * length - z - FOREGROUND * Math.cos(yaw * RADIANS);
  return 1 - smoothstep(CROWN_RADIUS, 2 * CROWN_RADIUS, Math.hypot(east, north));
}

/** Only this many of the best pictures have their plants looked at, which costs more. */
const FINALISTS = 250;
const PLANT_REACH = 48;

/** Scores the picture along every bearing from every site, and gives the best first. */
export function rankViews(land: Land, name: ViewName | 'start', sites: Site[], from: Point): Pose[] {
  const recipe = RECIPES[name];
  const { sunWeight = 2.5, lightWeight = 1 } = recipe;
  const { toLight } = aimLights(createLights(), land.params.hour);
  const pictures = sites.flatMap(({ x, z, height }) => {
    const water = land.waterLevelAt(x, z);
    // In a world with no dry land, the eye floats.
    const y = height + (recipe.hover?.(height - water) ?? Math.max(EYE_HEIGHT, water + 0.35 - height));
    const sights = lookAround(land, x, y, z);
    const lit = sunWeight * sunshine(land, x, y, z, toLight) - Math.hypot(x - from.x, z - from.z) / 12000;
    const mode = name === 'aerial' ? 'fly' : y < water ? 'swim' : 'walk';
    return sights.map((_, bearing) => {
      const pose: Pose = { x, y, z, yaw: (bearing * 360) / BEARINGS, pitch: recipe.pitch, mode };
      const framing = [-2, -1, 0, 1, 2].map((turn) => sights[wrap(bearing + turn, BEARINGS)]);
      return {
        pose,
        score: recipe.score(framing, height - water, pose, land) + lit + lightWeight * lighting(pose.yaw, toLight),
      };
    });
  });

  const finalists = pictures
    .sort((a, b) => b.score - a.score)
    .slice(0, name === 'tree' || name === 'forest' ? 10 * FINALISTS : FINALISTS);
  const scatter = new Scatter(land);
  const plantsAt = new Map<string, Placement[]>();
  for (const picture of recipe.plant ? finalists : []) {
    const { x, z, yaw } = picture.pose;
    const area = { x: x - PLANT_REACH, z: z - PLANT_REACH, width: 2 * PLANT_REACH };
    const plants = plantsAt.get(`${x},${z}`) ?? [...scatter.trees(area), ...scatter.undergrowth(area)];
    plantsAt.set(`${x},${z}`, plants);
    for (const plant of plants) {
      const distance = Math.hypot(plant.x - x, plant.z - z);
      const offCentre = Math.abs(wrap(Math.atan2(plant.x - x, plant.z - z) / RADIANS - yaw + 180, 360) - 180);
      picture.score += distance < 3.5 ? -20 : recipe.plant!(distance, offCentre, plant, land);
      if (isTree(plant, land)) picture.score -= sunWeight * SHADE_WEIGHT * shadeAhead(plant, picture.pose, toLight);
    }
  }
  return finalists.sort((a, b) => b.score - a.score).map(({ pose }) => pose);
}

/** Searches some kilometres round `from` for the best view of one kind. `start` is where a walk begins. */
export function findView(land: Land, name: ViewName | 'start', from: Point = { x: 0, z: 0 }): Pose {
  if (name === 'start' && land.elevation) return findFoot(land, land.elevation, EYE_HEIGHT);
  return rankViews(land, name, findSites(land, RECIPES[name], from), from)[0];
}
