// The search for views of the land itself. It roams the bare land, and only its last step plans a region.
import { solidsOf } from '../catalogue/collider.ts';
import type { LandViewName, Pose } from '../../params/link.ts';
import type { Placement } from '../catalogue/placement.ts';
import { Scatter } from '../catalogue/scatter.ts';
import { groundAt, type Ground, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { wrap } from '../scalar.ts';
import { EYE_HEIGHT, isFooting, offCentre } from './eye.ts';
import { lighting, SHADE_WEIGHT, shadeAhead, sunshine, towardLight } from './light.ts';
import { BEARINGS, lookAround } from './panorama.ts';
import { isTree, RECIPES, type Recipe } from './view-recipes.ts';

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
export function findSites(land: Land, recipe: Recipe, from: Point, most = recipe.candidates): Site[] {
  const sites: Site[] = [];
  const footing = (site: Ground): number => Math.min(site.aboveWater, 2) - site.slope;
  let fallback: Site | undefined;
  for (let index = 0; index < 6000 && sites.length < most; index++) {
    const site = siteOnSpiral(land, recipe.approach, from, index, 120 * Math.sqrt(index));
    if (recipe.suits(site, site.aboveWater, land)) sites.push(site);
    else if (!fallback || footing(site) > footing(fallback)) fallback = site;
  }
  return sites.length > 0 ? sites : [fallback!];
}

/** Only this many of the best pictures have their plants looked at, which costs more. */
const FINALISTS = 250;
const PLANT_REACH = 48;
const SUN_WEIGHT = 2.5;

/** Gives the plants round an eye, and remembers them. */
export function plantFinder(land: Land): (eye: Point) => Placement[] {
  const scatter = new Scatter(land);
  const plantsAt = new Map<string, Placement[]>();
  return ({ x, z }) => {
    const area = { x: x - PLANT_REACH, z: z - PLANT_REACH, width: 2 * PLANT_REACH };
    const plants = plantsAt.get(`${x},${z}`) ?? [
      ...scatter.trees(area),
      ...scatter.crags(area),
      ...scatter.undergrowth(area),
    ];
    plantsAt.set(`${x},${z}`, plants);
    return plants;
  };
}

/** Adds to a picture's score what its plants frame, hide and shade. */
export function scorePlants(land: Land, recipe: Recipe, pose: Pose, plants: Placement[], score = 0): number {
  const { sunWeight = SUN_WEIGHT } = recipe;
  const toLight = towardLight(land);
  for (const plant of plants) {
    const distance = Math.hypot(plant.x - pose.x, plant.z - pose.z);
    score += distance < 3.5 ? -20 : (recipe.plant?.(distance, offCentre(pose, plant), plant, land) ?? 0);
    if (isTree(plant, land)) score -= sunWeight * SHADE_WEIGHT * shadeAhead(plant, pose, toLight);
  }
  return score;
}

export interface Picture {
  pose: Pose;
  score: number;
}

export const bestFirst = <Scored extends { score: number }>(all: Scored[]): Scored[] =>
  all.sort((a, b) => b.score - a.score);

/** Scores the land and the light along every bearing from every site, and gives the best first. `land` is bare. */
export function scoutViews(land: Land, name: LandViewName | 'start', sites: Site[], from: Point): Picture[] {
  const recipe = RECIPES[name];
  const { sunWeight = SUN_WEIGHT, lightWeight = 1 } = recipe;
  const toLight = towardLight(land);
  const pictures = sites.flatMap(({ x, z, height }) => {
    const water = land.waterLevelAt(x, z);
    // In a world with no dry land, the eye floats.
    const y = height + (recipe.hover?.(height - water) ?? Math.max(EYE_HEIGHT, water + 0.35 - height));
    const sights = lookAround(land, { x, y, z });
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
  return bestFirst(pictures);
}

/** The same, with the plants counted. */
export function rankViews(land: Land, name: LandViewName | 'start', sites: Site[], from: Point): Pose[] {
  const recipe = RECIPES[name];
  const most = name === 'tree' || name === 'forest' ? 10 * FINALISTS : FINALISTS;
  const finalists = scoutViews(land, name, sites, from).slice(0, most);
  const plantsRound = plantFinder(land);
  for (const picture of recipe.plant ? finalists : [])
    picture.score = scorePlants(land, recipe, picture.pose, plantsRound(picture.pose), picture.score);
  return bestFirst(finalists).map(({ pose }) => pose);
}

/**
 * A picture survives the plans if its ground moves less than this many metres, its plants lose less than this score,
 * and nothing solid comes within this many metres.
 */
const TOLERATED = { height: 0.6, score: 0.5, gap: 0.5 };

/** A pose that was found on the bare land, on the real ground. Nothing if water, a building or a clearing spoils it. */
export function settleView(land: Land, name: LandViewName | 'start', pose: Pose): Pose | undefined {
  if (!land.regions || pose.mode === 'fly') return pose;
  const { x, z } = pose;
  const moved = land.heightAt(x, z) - land.bare.heightAt(x, z);
  // A top is still the top where a trail has levelled it.
  if (Math.abs(moved) > TOLERATED.height && name !== 'summit') return undefined;
  if (pose.mode === 'swim') return pose;
  if (!isFooting(land, pose)) return undefined;
  const solids = plantFinder(land)(pose).flatMap((plant) => solidsOf(land.catalogue.kinds[plant.kind].collider, plant));
  if (solids.some((solid) => Math.hypot(solid.x - x, solid.z - z) < solid.radius + TOLERATED.gap)) return undefined;
  const settled = { ...pose, y: land.heightAt(x, z) + EYE_HEIGHT };
  if (!RECIPES[name].plant) return settled;
  const [before, after] = [land.bare, land].map((each) =>
    scorePlants(each, RECIPES[name], pose, plantFinder(each)(pose)),
  );
  return after > before - TOLERATED.score ? settled : undefined;
}
