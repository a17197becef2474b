import { smoothstep } from '../scalar.ts';
import type { LayerFactory } from './layer.ts';
import { NoiseLayer } from './noise.ts';

/** In metres. */
const WAVELENGTHS = { knolls: 41, hummocks: 12.5 };
/** A knoll's bank climbs between these values of its noise, and leaves a terrace above and a hollow below. */
const BANK = [-0.06, 0.26] as const;
/** Against `land.knolls`: the bank, the swell that it lies on, and the hummocks on low ground and on a terrace. */
const SHARES = { bank: 0.6, swell: 0.9, lowHummocks: 0.22, highHummocks: 0.45 };
/** The share of the ground that lies above a bank, so that the land as a whole does not rise. */
const TERRACED = 0.37;
/** The relief grows in between these heights, in metres, so that it moves no shore and digs no pond beside one. */
const ABOVE_SHORE = [1, 12] as const;

/** Relief at the scale of a few strides: knolls with banks and flat tops, hollows between them, and hummocks. */
export const knolls: LayerFactory = ({ params, lattice }) => {
  const size = params['land.knolls'];
  if (size === 0) return undefined;
  const swells = new NoiseLayer(lattice, WAVELENGTHS.knolls, 20);
  const hummocks = new NoiseLayer(lattice, WAVELENGTHS.hummocks, 21);
  return {
    apply(samples) {
      while (samples.next()) {
        const { height } = samples;
        if (height <= ABOVE_SHORE[0]) continue;
        const swell = swells.at(samples.x, samples.z);
        const hummock = hummocks.at(samples.x, samples.z);
        // Hummocks also bend the bank, or it would be a smooth curve.
        const terrace = smoothstep(BANK[0], BANK[1], swell + 0.1 * hummock);
        const rough = SHARES.lowHummocks + (SHARES.highHummocks - SHARES.lowHummocks) * terrace;
        const relief = SHARES.bank * (terrace - TERRACED) + SHARES.swell * swell + rough * hummock;
        samples.height = height + size * relief * smoothstep(ABOVE_SHORE[0], ABOVE_SHORE[1], height);
      }
    },
  };
};
