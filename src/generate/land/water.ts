import type { Params } from '../../params/schema.ts';
import type { Grid } from '../grid.ts';

/** The height of a surface in metres, and its current in m/s toward the east and the north. */
export interface Water {
  level: number;
  flowX: number;
  flowZ: number;
}

export interface Waters {
  /** The datum for altitude, from which the tree line and the snow line count. */
  seaLevel: number;
  /** What wets, floats and mirrors at a point, or `undefined` on dry ground. */
  waterAt(x: number, z: number): Water | undefined;
  /** The level of the water here, or on dry ground of the water whose shore this is. It needs no height, so it is cheap. */
  waterLevelAt(x: number, z: number): number;
}

/** The sea, with its rivers and lakes: still water at one level. */
export function createWaters(params: Params, heightAt: (x: number, z: number) => number): Waters {
  const seaLevel = params['water.level'];
  return {
    seaLevel,
    waterAt: (x, z) => (heightAt(x, z) < seaLevel ? { level: seaLevel, flowX: 0, flowZ: 0 } : undefined),
    waterLevelAt: () => seaLevel,
  };
}

/** How far each height of a grid is above the water there, in metres. Negative under it. */
export function heightsAboveWater(waters: Waters, { x, z, spacing, size }: Grid, heights: Float32Array): Float32Array {
  const above = new Float32Array(heights.length);
  for (let row = 0, at = 0; row < size; row++) {
    for (let column = 0; column < size; column++, at++)
      above[at] = heights[at] - waters.waterLevelAt(x + column * spacing, z + row * spacing);
  }
  return above;
}
