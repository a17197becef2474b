import { Samples, type HeightLayer, type HeightSource, type LayerContext } from './layer.ts';
import { LAYERS } from './layers.ts';

/** The latest heights are kept for a strip of ground this many metres wide and deep. Both are powers of two. */
const RECENT = { width: 128, depth: 8 };

function sourceOf(layers: readonly HeightLayer[]): HeightSource {
  const point = new Samples({ x: 0.5, z: 0.5, spacing: 0, size: 1 });
  // Slopes, footings and footsteps ask for the same whole metres again and again. Each slot holds x, z and the height.
  const recent = new Float64Array(3 * RECENT.width * RECENT.depth).fill(NaN);
  return {
    at(x, z) {
      const slot = 3 * ((x & (RECENT.width - 1)) * RECENT.depth + (z & (RECENT.depth - 1)));
      if (recent[slot] !== x || recent[slot + 1] !== z) {
        point.grid.x = x;
        point.grid.z = point.z = z;
        point.heights[0] = 0;
        for (let layer = 0; layer < layers.length; layer++) layers[layer].apply(point);
        recent[slot] = x;
        recent[slot + 1] = z;
        recent[slot + 2] = point.heights[0];
      }
      return recent[slot + 2];
    },
    fill(grid) {
      const { z, spacing, size } = grid;
      const heights = new Float32Array(size * size);
      const samples = new Samples(grid);
      for (let row = 0; row < size; row++) {
        samples.row = row;
        samples.z = z + row * spacing;
        samples.heights.fill(0);
        for (const layer of layers) layer.apply(samples);
        heights.set(samples.heights, row * size);
      }
      return heights;
    },
  };
}

/** The land that all of `LAYERS` make together, and then `last`. */
export function stackLayers(context: Omit<LayerContext, 'beneath'>, last?: HeightLayer): HeightSource {
  let layers: HeightLayer[] = [];
  for (const create of LAYERS) {
    const layer = create({ ...context, beneath: sourceOf(layers) });
    if (layer) layers = layer.isOpaque ? [layer] : [...layers, layer];
  }
  return sourceOf(last ? [...layers, last] : layers);
}

/** Height on the undecimated 1 m lattice, whose diagonals alternate as they do in the finest tiles. */
export function latticeHeight(source: HeightSource, x: number, z: number): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  if (x === column && z === row) return source.at(x, z);
  // Mirroring every other cell makes each diagonal run from the near corner to the far one.
  const mirrored = (column + row) & 1;
  const near = column + mirrored;
  const far = column + 1 - mirrored;
  const across = Math.abs(x - near);
  const up = z - row;
  const third = across > up ? source.at(far, row) : source.at(near, row + 1);
  const more = Math.max(across, up);
  const less = Math.min(across, up);
  return source.at(near, row) * (1 - more) + third * (more - less) + source.at(far, row + 1) * less;
}
