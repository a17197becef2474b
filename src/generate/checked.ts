// The generators as `vandra/generate` exports them. Arguments are checked here, once, so that the loops within trust theirs.
import { quoted, refuse } from '../params/checks.ts';
import { parseLink as readLink, VIEWS, WORLD_EXTENT, type Pose, type ViewName } from '../params/link.ts';
import { resolveParams, type Edits, type Params } from '../params/schema.ts';
import { speciesOf as readSpecies, type Species } from '../params/species.ts';
import { parseEdits } from '../params/validate.ts';
import { parseWorldFile as readWorldFile, type WorldFile } from '../params/world-file.ts';
import {
  checkArea,
  checkElevation,
  checkGrid,
  checkNumber,
  checkPoint,
  checkSamples,
  LARGEST_GRID,
  parseSeed,
  parseSpecies,
  parseSpeciesName,
} from './arguments.ts';
import type { Tier } from './catalogue/candidate.ts';
import { DEFAULT_CATALOGUE } from './catalogue/kinds.ts';
import type { Placement } from './catalogue/placement.ts';
import * as scatter from './catalogue/scatter.ts';
import { checkGridOn, unchecked, withChecks } from './checked-land.ts';
import type { Elevation } from './elevation/elevation.ts';
import * as grids from './grid.ts';
import * as lands from './land/land.ts';
import * as decimate from './tiles/decimate.ts';
import * as survey from './tiles/survey.ts';
import * as grow from './tree/grow.ts';
import * as mesh from './tree/mesh.ts';
import type { Shape } from './tree/shape.ts';
import { findNearestView, reachOfSearch } from './viewpoints/nearest-view.ts';
import * as views from './viewpoints/views.ts';

/** The widest area that is planted in one call, in metres. Each is about 17 million cells. */
const WIDEST_AREA: Record<Tier, number> = { trees: 32_768, crags: 32_768, undergrowth: 32_768, stones: 8192 };

/** A world's ground from the parameters that differ from their defaults. Throws if one is unknown or out of range. */
export function createLand(params: Edits = {}, elevation?: Elevation): lands.Land {
  if (elevation !== undefined && elevation !== null) checkElevation(elevation);
  return withChecks(lands.createLand(resolveParams(parseEdits(params), elevation?.fit), elevation));
}

/** Height, slope and cover at one point. */
export function groundAt(land: lands.Land, x: number, z: number): lands.Ground {
  checkPoint(x, z);
  return lands.groundAt(unchecked(land), x, z);
}

/** Heights, normals and cover over a grid. */
export function surveyLand(land: lands.Land, grid: grids.Grid): survey.Survey {
  const original = unchecked(land);
  checkGridOn(original, grid);
  return survey.surveyLand(original, grid);
}

/** The same grid with one more sample all round, so that border samples have all their neighbours. */
export function withApron(grid: grids.Grid): grids.Grid {
  checkGrid(grid);
  return grids.withApron(grid);
}

/** The undecimated mesh of a grid, from the heights of `withApron(grid)`. */
export function gridMesh(apronHeights: Float32Array, grid: grids.Grid): grids.GridMesh {
  checkSamples('heights', apronHeights, withApron(grid).size, 'those of withApron(grid)');
  return grids.gridMesh(apronHeights, grid);
}

/** Triangles within an error bound, over a grid of 2ⁿ + 1 samples a side. */
export class Decimation extends decimate.Decimation {
  /** `bounds` is the vertical error allowed at each sample, or one bound for all. A negative one keeps every sample. */
  constructor(heights: Float32Array, size: number, bounds: number | Float32Array) {
    if (!Number.isInteger(size) || size > LARGEST_GRID || !Number.isInteger(Math.log2(size - 1)))
      refuse('size', `2ⁿ + 1 samples, such as 129 or 257, and at most ${LARGEST_GRID - 2}`, size);
    checkSamples('heights', heights, size, 'as size says');
    if (typeof bounds === 'object') checkSamples('bounds', bounds, size, 'one for each height', Infinity);
    else checkNumber('bounds', bounds, -Infinity, Infinity);
    super(heights, size, bounds);
  }

  /** Height of the decimated surface at a position counted in samples, on the grid or within one sample of it. */
  override heightAt(x: number, z: number): number {
    checkNumber('x, in samples,', x, -1, this.size);
    checkNumber('z, in samples,', z, -1, this.size);
    return super.heightAt(x, z);
  }
}

/** Decides where plants and boulders stand. Each depends only on its own cell, so areas agree along their borders. */
export class Scatter extends scatter.Scatter {
  constructor(land: lands.Land) {
    super(unchecked(land));
  }

  protected override plantTier(tier: Tier, area: grids.Area): Placement[] {
    checkArea(area, WIDEST_AREA[tier]);
    return super.plantTier(tier, area);
  }
}

/** One species' values, from a land's `params`. */
export function speciesOf(params: Params, name: string): Species {
  const known = parseSpeciesName(name);
  const species = readSpecies(params ?? {}, known);
  return Object.values(species).includes(undefined!) ? refuse('params', "a land's params", params) : species;
}

/** A tree's skeleton. The same species and seed, a number or any text, always give the same tree. */
export function growTree(species: Species, seed: number | string): grow.Segment {
  return grow.growTree(parseSpecies(species), parseSeed(seed));
}

/** That tree's mesh, standing at the origin. */
export function buildTree(species: Species, seed: number | string): Shape {
  return mesh.buildTree(parseSpecies(species), parseSeed(seed));
}

/** Reads the query of an address. Good values are kept, and each bad one is described. */
export function parseLink(query: string | URLSearchParams): ReturnType<typeof readLink> {
  if (typeof query !== 'string' && !(query instanceof URLSearchParams))
    refuse('query', 'the text after the question mark of an address', query);
  return readLink(String(query));
}

/** All or nothing: throws a message that names each bad field and what is allowed there. */
export function parseWorldFile(text: string): WorldFile {
  return typeof text === 'string'
    ? readWorldFile(text)
    : refuse('text', 'the contents of a world file, as a string', text);
}

export function kindName(kind: number): string {
  const { kinds } = DEFAULT_CATALOGUE;
  const row = Number.isInteger(kind) && kinds[kind];
  return row ? row.name : refuse('kind', `a whole number from 0 to ${kinds.length - 1}`, kind);
}

/**
 * Searches some kilometres round `from` for the best view of one kind, and throws if the land there has none.
 * `start` is where a walk begins, which every land has.
 */
export function findView(land: lands.Land, name: ViewName | 'start', from = { x: 0, z: 0 }): Pose {
  const original = unchecked(land);
  if (name !== 'start' && !VIEWS.includes(name))
    throw new RangeError(`The view must be one of start, ${VIEWS.join(', ')}, not ${quoted(name)}.`);
  if (![from?.x, from?.z].every((metres) => typeof metres === 'number' && Math.abs(metres) <= WORLD_EXTENT))
    throw new RangeError(
      `A search must start from an x and a z within ${WORLD_EXTENT} m of the origin, not ${from?.x} and ${from?.z}.`,
    );
  if (name === 'start') return views.findView(original, name, from);
  return views.findView(original, name, from, () => {
    const nearest = findNearestView(original, name, from);
    if (nearest) return nearest;
    const reach = Math.floor(reachOfSearch(name) / 1000);
    throw new Error(`This land has no ${name} view within ${reach} km of ${from.x}, ${from.z}.`);
  });
}
