import { lerp, smoothstep } from '../scalar.ts';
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

/** Snow buries the banks and hummocks, and drifts grow, between these shares of the snow line's height. */
const SNOWBOUND = [0.98, 1.15] as const;
/** Crests a metre toward the east and the north, the share of a drift that is its lee, and its height as in `SHARES`. */
const DRIFTS = { east: 0.045, north: 0.02, lee: 0.2, height: 0.5 };

/** A drift climbs gently to its crest and drops into its lee. The swell bends the crests, and levels them in hollows. */
function driftAt(x: number, z: number, swell: number): number {
  const crests = DRIFTS.east * x + DRIFTS.north * z + 0.75 * swell;
  const phase = crests - Math.floor(crests);
  const climb = phase < DRIFTS.lee ? phase / DRIFTS.lee : (1 - phase) / (1 - DRIFTS.lee);
  return DRIFTS.height * (climb - 0.5) * (1 + swell);
}

/** Relief at the scale of a few strides: knolls with banks and flat tops, hollows between them, and hummocks or drifts. */
export const knolls: LayerFactory = ({ params, lattice }) => {
  const size = params['land.knolls'];
  if (size === 0) return undefined;
  const swells = new NoiseLayer(lattice, WAVELENGTHS.knolls, 10);
  const hummocks = new NoiseLayer(lattice, WAVELENGTHS.hummocks, 12);
  const [thaw, snowbound] = SNOWBOUND.map((share) => share * params['cover.snow']);
  return {
    apply(samples) {
      while (samples.next()) {
        const { x, z, height } = samples;
        if (height <= ABOVE_SHORE[0]) continue;
        const swell = swells.at(x, z);
        const snowy = smoothstep(thaw, snowbound, height);
        let relief = SHARES.swell * swell;
        if (snowy > 0) relief += snowy * driftAt(x, z, swell);
        if (snowy < 1) {
          const hummock = hummocks.at(x, z);
          // Hummocks also bend the bank, or it would be a smooth curve.
          const terrace = smoothstep(BANK[0], BANK[1], swell + 0.1 * hummock);
          const rough = lerp(SHARES.lowHummocks, SHARES.highHummocks, terrace);
          relief += (1 - snowy) * (SHARES.bank * (terrace - TERRACED) + rough * hummock);
        }
        samples.height = height + size * relief * smoothstep(ABOVE_SHORE[0], ABOVE_SHORE[1], height);
      }
    },
  };
};
