import type { LayerFactory } from './layer.ts';
import { Octaves, type Columns } from './noise.ts';

/** Octaves of Perlin noise: all of the `classic` land, and the roughness of any other. */
export const plainNoise: LayerFactory = ({ params, lattice }) => {
  if (params['terrain.amplitude'] === 0) return undefined;
  const octaves = new Octaves(lattice, {
    amplitude: params['terrain.amplitude'],
    frequencyX: params['terrain.frequencyX'] / params['terrain.period'],
    frequencyZ: params['terrain.frequencyZ'] / params['terrain.period'],
    octaves: params['terrain.octaves'],
  });
  let columns: Columns;
  return {
    apply({ grid, row, z, heights }) {
      // A grid's rows share most of their work, which one point would only pay for.
      if (grid.size === 1) {
        heights[0] += octaves.at(grid.x, z);
        return;
      }
      if (row === 0) columns = octaves.columnsOf(grid);
      const sums = octaves.sumRow(columns, z);
      // Rounded as `Octaves.fill` rounds them.
      for (let column = 0; column < heights.length; column++) heights[column] += Math.fround(sums[column]);
    },
  };
};

/** Flattens what lies below zero, which makes lakes shallow. */
export const damping: LayerFactory = ({ params }) => {
  const kept = 1 - params['terrain.damping'];
  if (kept === 1) return undefined;
  return {
    apply({ heights }) {
      for (let column = 0; column < heights.length; column++) if (heights[column] < 0) heights[column] *= kept;
    },
  };
};
