// A whole land layer. In src/generate/land/, it would need only its name in `LAYERS`.
import type { LayerFactory } from '../../../src/generate/land/layer.ts';
import { NoiseLayer } from '../../../src/generate/land/noise.ts';

/** Dunes, which are higher where beaches are. */
export const dunes: LayerFactory = ({ params, lattice }) => {
  const height = 10 * params['cover.sand'];
  if (height === 0) return undefined;
  const noise = new NoiseLayer(lattice, 90, 17);
  return {
    apply(samples) {
      while (samples.next()) samples.height += height * Math.abs(noise.at(samples.x, samples.z));
    },
  };
};
