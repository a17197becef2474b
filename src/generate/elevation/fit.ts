import { SCHEMA, type Edits } from '../../params/schema.ts';
import { parseEdits } from '../../params/validate.ts';
import { extentOf, rangeOf, type Elevation, type Patch, type Raster } from './elevation.ts';
import { checkCells, checkRaster } from './check.ts';
import { FLOODED_SHARE, judgeLowland, shareAt, surveyHeights } from './lowland.ts';
import { coarseStep, fillHoles, halve, smoothSteps } from './repair.ts';
import { clamp } from '../scalar.ts';

const OVERVIEW_SIZE = 40;
/** A file gives a sea's surface, not its bed. Water stands this many metres above such a floor. */
const FLOOR_DEPTH = 1.5;
/** Land with less relief than this many metres gets the bands of land with this much: a low hill has no snow. */
const LEAST_RELIEF = 600;
const { min: LOWEST_WATER, max: HIGHEST_WATER } = SCHEMA['water.level'];

/** At sea level on a coast, and otherwise over the lowest ground. */
function fitWater(samples: Float32Array, isBasin: boolean): number {
  const sorted = surveyHeights(samples);
  const low = sorted[Math.floor(sorted.length * FLOODED_SHARE)];
  const hasCoast = !isBasin && low < 0 && sorted[Math.floor(sorted.length * (1 - FLOODED_SHARE))] > 0;
  const level = hasCoast ? 0 : low;
  const floorShare = shareAt(sorted, level);
  // A file that is nearly all one level is a plain, and should stay dry.
  if (floorShare > 0.97) return level - 2 * FLOOR_DEPTH;
  return floorShare > FLOODED_SHARE / 2 ? level + FLOOR_DEPTH : level;
}

/** Each band starts at a share of the relief, within its parameter's range. */
function fitBands(relief: number): Edits {
  const band = (share: number, highest = 4000): number =>
    Math.min(highest, Math.round(share * Math.max(relief, LEAST_RELIEF)));
  return {
    'forest.treeLine': band(0.49),
    'cover.rock': band(0.56),
    'cover.snow': band(0.66),
    // The land round about should not dwarf the place.
    'land.mountains': band(0.7, 1250),
  };
}

/**
 * Fills a raster's holes in place, smooths its terraces if their `step` is given, and gives the water level and bands
 * that suit it, except where they are `known` already.
 */
export function repairAndFit(raster: Raster, known: Edits, step = 0): Elevation['fit'] {
  const isBasin = judgeLowland(raster) === 'basin';
  fillHoles(raster);
  if (step > 0) smoothSteps(raster, step);
  const { samples } = raster;
  const water =
    known['water.level'] ?? clamp(Math.round(10 * fitWater(samples, isBasin)) / 10, LOWEST_WATER, HIGHEST_WATER);
  return { ...fitBands(rangeOf(samples).max - water), ...known, 'water.level': water };
}

/** Makes ground of a raster in metres, which it repairs in place and keeps. Throws if that cannot be done. */
export function createElevation(heights: Raster, cellX: number, cellZ: number, known: Edits = {}): Elevation {
  const raster = checkRaster(heights);
  checkCells(cellX, cellZ);
  const { width, height, samples } = raster;
  const fit = repairAndFit(raster, parseEdits(known), coarseStep(samples));

  const patch: Patch = { width, height, samples, stride: 1, column: 0, row: 0 };
  let overview = patch;
  do overview = { ...overview, ...halve(overview), stride: overview.stride * 2 };
  while (Math.max(overview.width, overview.height) > OVERVIEW_SIZE);

  const { max } = rangeOf(samples);
  const top = samples.indexOf(max);
  const extent = extentOf({ width, height, cellX, cellZ });
  const summit = { x: (top % width) * cellX - extent.x / 2, y: max, z: extent.z / 2 - Math.floor(top / width) * cellZ };
  const sightRange = Math.min(16_000, 6 * (max - fit['water.level']));
  return { width, height, cellX, cellZ, patch, overview, summit, sightRange, fit };
}
