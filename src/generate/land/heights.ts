import { Samples, type HeightLayer, type HeightSource, type LayerContext } from './layer.ts';
import { LAYERS } from './layers.ts';

function sourceOf(layers: readonly HeightLayer[]): HeightSource {
  const point = new Samples({ x: 0.5, z: 0.5, spacing: 0, size: 1 });
  return {
    at(x, z) {
      point.grid.x = x;
      point.grid.z = point.z = z;
      point.heights[0] = 0;
      for (let layer = 0; layer < layers.length; layer++) layers[layer].apply(point);
      return point.heights[0];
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
