// Checks for what callers of `vandra/generate` pass. They are plain comparisons, as a caller may be in a loop of its own.
import { findOption, quoted, refuse } from '../params/checks.ts';
import { WORLD_EXTENT } from '../params/link.ts';
import { SCHEMA } from '../params/schema.ts';
import { SPECIES_FIELDS, SPECIES_NAMES, type Species } from '../params/species.ts';
import { parseValue } from '../params/validate.ts';
import type { Elevation } from './elevation/elevation.ts';
import type { Area, Grid } from './grid.ts';
import type { Land } from './land/land.ts';
import { seedNumber } from './random.ts';

/** No coordinate or height is further from 0 than this, in metres: well past the world's edge, and still exact. */
const FURTHEST = 10 * WORLD_EXTENT;
/** 2¹⁴ + 1 samples and an apron, whose heights take a gigabyte. */
export const LARGEST_GRID = 16_387;
const FINEST_SPACING = 1e-6;

const isWithin = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;

export function checkNumber(name: string, value: unknown, min = -FURTHEST, max = FURTHEST): void {
  if (!isWithin(value, min, max)) refuse(name, `a number from ${min} to ${max}`, value);
}

export function checkPoint(x: number, z: number): void {
  checkNumber('x', x);
  checkNumber('z', z);
}

function checkObject(name: string, value: unknown, allowed: string): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(name, allowed, value);
}

export function checkGrid(grid: Grid): void {
  checkObject('grid', grid, 'an object with x, z, spacing and size');
  const { x, z, spacing, size } = grid;
  checkNumber('grid.x', x);
  checkNumber('grid.z', z);
  if (!Number.isInteger(size) || !isWithin(size, 1, LARGEST_GRID))
    refuse('grid.size', `a whole number of samples from 1 to ${LARGEST_GRID}`, size);
  checkNumber('grid.spacing', spacing, FINEST_SPACING, Math.floor(FURTHEST / size));
}

export function checkArea(area: Area, widest: number): void {
  checkObject('area', area, 'an object with x, z and width');
  checkNumber('area.x', area.x);
  checkNumber('area.z', area.z);
  checkNumber('area.width', area.width, 0, widest);
}

/** `source` says why a square of that size is needed. Bounds may be infinite, so they give their own `limit`. */
export function checkSamples(
  name: string,
  samples: ArrayLike<number>,
  size: number,
  source: string,
  limit = FURTHEST,
): void {
  if (!Array.isArray(samples) && !ArrayBuffer.isView(samples)) refuse(name, 'an array of numbers', samples);
  if (samples.length !== size * size)
    throw new Error(`${name} must hold ${size} × ${size} samples, ${source}, and it holds ${samples.length}.`);
  for (let at = 0; at < samples.length; at++)
    if (!isWithin(samples[at], -limit, limit)) checkNumber(`${name}[${at}]`, samples[at], -limit, limit);
}

export function checkLand(land: Land): void {
  if (!land?.heights || !land.rules || !land.catalogue) refuse('land', 'what createLand gives', land);
}

export function checkElevation(elevation: Elevation): void {
  const { patch, overview, summit, fit } = elevation;
  if (!patch || !overview || !summit || !fit) refuse('elevation', 'what createElevation gives', elevation);
  // Its buffer is emptied by a transfer to a worker, and it becomes a plain object in JSON.
  if (patch.samples?.length !== patch.width * patch.height) throw new Error('elevation has lost its samples.');
}

export function parseSpeciesName(name: string): string {
  const known = typeof name === 'string' && findOption(SPECIES_NAMES, name);
  return known || refuse('species', `one of ${SPECIES_NAMES.join(', ')}`, name);
}

export function parseSpecies(species: Species): Species {
  checkObject('species', species, 'an object such as speciesOf gives');
  const unknown = Object.keys(species).find((key) => !Object.hasOwn(SPECIES_FIELDS, key));
  if (unknown !== undefined) throw new Error(`A species has no field named ${quoted(unknown)}.`);
  const values = Object.entries(SPECIES_FIELDS).map(([key, field]) => [
    key,
    parseValue(`species.${key}`, field, species[key as keyof Species]),
  ]);
  return Object.fromEntries(values) as Species;
}

/** A whole number stands for itself. Any other number, or text, is read as a world's seed is. */
export function parseSeed(seed: number | string): number {
  return Number.isSafeInteger(seed) ? (seed as number) : seedNumber(parseValue('seed', SCHEMA.seed, seed) as string);
}
