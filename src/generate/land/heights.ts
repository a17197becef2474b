import type { Params } from '../../params/schema.ts';
import type { Grid } from '../grid.ts';
import { Landform } from './landform.ts';
import { Octaves, type Lattice } from './noise.ts';

/** Where ground height comes from. Both methods give the same heights. */
export interface HeightSource {
  at(x: number, z: number): number;
  fill(grid: Grid): Float32Array;
}

/** Octaves of plain noise laid over the landforms, and damped below zero. */
export function proceduralHeights(lattice: Lattice, seed: number, params: Params): HeightSource {
  const octaves = new Octaves(lattice, {
    amplitude: params['terrain.amplitude'],
    frequencyX: params['terrain.frequencyX'] / params['terrain.period'],
    frequencyZ: params['terrain.frequencyZ'] / params['terrain.period'],
    octaves: params['terrain.octaves'],
  });
  const landform = new Landform(lattice, seed, params);
  const { spot, isFlat } = landform;
  const keptBelowZero = 1 - params['terrain.damping'];

  function finish(x: number, z: number, noise: number): number {
    let height = noise;
    if (!isFlat) {
      spot.x = x;
      spot.z = z;
      landform.shape();
      height = spot.height + noise * landform.roughness;
    }
    return height < 0 ? height * keptBelowZero : height;
  }

  return {
    at: (x, z) => finish(x, z, octaves.at(x, z)),
    fill(grid) {
      const { x, z, spacing, size } = grid;
      const heights = octaves.fill(grid);
      for (let row = 0, at = 0; row < size; row++) {
        for (let column = 0; column < size; column++, at++)
          heights[at] = finish(x + column * spacing, z + row * spacing, heights[at]);
      }
      return heights;
    },
  };
}

/** Height on the undecimated 1 m lattice, whose diagonals alternate as they do in the finest tiles. */
export function latticeHeight(source: HeightSource, x: number, z: number): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  // Mirroring every other cell makes each diagonal run from the near corner to the far one.
  const mirrored = ((column + row) & 1) === 1;
  const [near, far] = mirrored ? [column + 1, column] : [column, column + 1];
  const across = Math.abs(x - near);
  const up = z - row;
  const third = across > up ? source.at(far, row) : source.at(near, row + 1);
  const [more, less] = across > up ? [across, up] : [up, across];
  return source.at(near, row) * (1 - more) + third * (more - less) + source.at(far, row + 1) * less;
}
