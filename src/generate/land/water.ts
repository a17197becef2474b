import type { Params } from '../../params/schema.ts';
import type { Grid } from '../grid.ts';
import { boundsOfBasin } from '../regions/bounds.ts';
import type { Water } from '../regions/plan.ts';
import type { RegionCache } from '../regions/region-cache.ts';

export type { Water };

export interface Waters {
  /** The datum for altitude, from which the tree line and the snow line count. */
  seaLevel: number;
  /** Its streams, tarns, places and trails, if it has any. */
  regions?: RegionCache;
  /** What wets, floats and mirrors at a point, or `undefined` on dry ground. */
  waterAt(x: number, z: number): Water | undefined;
  /** The level of the water between whose banks a point lies, or else of the sea. It needs no height, so it is cheap. */
  waterLevelAt(x: number, z: number): number;
  /** The same without streams: the level of a tarn within its rim, and elsewhere of the sea. */
  stillLevelAt(x: number, z: number): number;
}

/** The sea with its rivers and lakes, all at one level, and any streams and tarns that `regions` hold. */
export function createWaters(
  params: Params,
  heightAt: (x: number, z: number) => number,
  regions?: RegionCache,
): Waters {
  const seaLevel = params['water.level'];
  const found = { level: seaLevel, flowX: 0, flowZ: 0 };
  const waterOver = (x: number, z: number): Water => regions?.at(x, z).waterOver(x, z, found) ?? found;
  return {
    seaLevel,
    waterAt: (x, z) => (heightAt(x, z) < waterOver(x, z).level ? { ...found } : undefined),
    waterLevelAt: (x, z) => waterOver(x, z).level,
    stillLevelAt: regions ? (x, z) => regions.at(x, z).stillLevelAt(x, z) : () => seaLevel,
  };
}

/** How far each height of a grid is above the still water there, in metres. Negative under it. */
export function heightsAboveWater(waters: Waters, { x, z, spacing, size }: Grid, heights: Float32Array): Float32Array {
  const above = new Float32Array(heights.length);
  for (let at = 0; at < above.length; at++) above[at] = heights[at] - waters.seaLevel;
  const regions = [...(waters.regions?.within({ x, z, width: size * spacing }) ?? [])];
  for (const { basin } of new Set(regions.flatMap(({ plan }) => plan.tarns))) {
    const { west, east, south, north } = boundsOfBasin(basin);
    const [firstColumn, firstRow] = [west - x, south - z].map((metres) => Math.max(0, Math.ceil(metres / spacing)));
    for (let row = firstRow; row < size && z + row * spacing <= north; row++) {
      for (
        let column = firstColumn, at = row * size + column;
        column < size && x + column * spacing <= east;
        column++, at++
      )
        above[at] = heights[at] - waters.stillLevelAt(x + column * spacing, z + row * spacing);
    }
  }
  return above;
}
