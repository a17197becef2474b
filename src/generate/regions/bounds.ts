import type { Area } from '../grid.ts';
import type { Point } from '../land/noise.ts';
import type { Basin } from './plan.ts';

export interface Bounds {
  west: number;
  east: number;
  south: number;
  north: number;
}

export type Bounded<Item> = Bounds & { item: Item };

export function boundsOf(points: readonly Point[]): Bounds {
  const bounds = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
  for (const { x, z } of points) {
    bounds.west = Math.min(bounds.west, x);
    bounds.east = Math.max(bounds.east, x);
    bounds.south = Math.min(bounds.south, z);
    bounds.north = Math.max(bounds.north, z);
  }
  return bounds;
}

export const boundsOfBasin = ({ x, z, spacing, columns, rows }: Basin): Bounds => ({
  west: x,
  east: x + (columns - 1) * spacing,
  south: z,
  north: z + (rows - 1) * spacing,
});

export const touches = ({ west, east, south, north }: Bounds, { x, z, width }: Area): boolean =>
  west <= x + width && east >= x && south <= z + width && north >= z;

/** The south and west borders belong to an area, and the other two to its neighbours. */
export const isIn = (point: Point, { x, z, width }: Area): boolean =>
  point.x >= x && point.z >= z && point.x < x + width && point.z < z + width;

export const grown = ({ x, z, width }: Area, margin: number): Area => ({
  x: x - margin,
  z: z - margin,
  width: width + 2 * margin,
});
