import type { Params } from '../../params/schema.ts';
import { smoothstep, smoothstepSlope } from '../scalar.ts';
import type { Spot } from './gullies.ts';
import { NoiseLayer, type Lattice } from './noise.ts';
import type { Valleys } from './valleys.ts';

/** How far inland hills and tableland start and reach their full height, and where ranges start. See `Valleys`. */
export const HILL_FOOT = 0.015;
const HILL_TOP = 0.2;
const MASSIF_FOOT = 0.02;
/** The square of the distance beyond its foot at which a range has half its height. */
const MASSIF_SPREAD = 0.075;
/** A hill's height against `land.hills`: its mean, and how far its noise swings it. */
const KNOLL_MEAN = 0.75;
const KNOLL_SWING = 0.95;
/** Rounds a ridge's crest just enough that its slope never jumps. */
const CREST_ROUNDING = 0.0005;
/** How quickly a flank falls from its crest, and the share of a range's height that is left between ridges. */
const FLANK_FALL = 1.3;
const SADDLE = 0.1;
/** A crest's height where a spur crosses it, and how quickly it falls from there. */
const PEAK = 1.12;
const NOTCH_FALL = 0.8;

/** Hills, tableland and ridged ranges, all rising with the distance from water. */
export class Uplands {
  readonly hills: NoiseLayer;
  private readonly regions: NoiseLayer;
  private readonly ridges: NoiseLayer;
  private readonly spurs: NoiseLayer;
  private readonly sizes: Record<'hills' | 'plateau' | 'mountains' | 'ranges', number>;

  constructor(lattice: Lattice, params: Params) {
    const scale = params['land.scale'];
    this.regions = new NoiseLayer(lattice, scale * 1.7, 6);
    this.hills = new NoiseLayer(lattice, scale * 0.17, 7);
    this.ridges = new NoiseLayer(lattice, scale * 0.62, 8);
    this.spurs = new NoiseLayer(lattice, scale * 0.24, 9);
    this.sizes = {
      hills: params['land.hills'],
      plateau: params['land.plateau'],
      mountains: params['land.mountains'],
      ranges: params['land.ranges'],
    };
  }

  /** Gives the spot its height, and enough of its slope to steer the gullies. `valleys` has sampled it. */
  raise(spot: Spot, valleys: Valleys): void {
    const { regions, hills, ridges, spurs, sizes } = this;
    const { inland } = valleys;
    hills.sample(spot.x, spot.z);
    // Negative in lowland country, whose hills shrink to a third and which has no ranges.
    const region = regions.at(spot.x, spot.z) + sizes.ranges - 0.5;
    const hillHeight = sizes.hills * (0.35 + 0.65 * smoothstep(-0.4, 0.05, region));
    const rangeHeight = sizes.mountains * smoothstep(-0.3, 0.2, region);

    const foothill = smoothstep(HILL_FOOT, HILL_TOP, inland);
    const foothillSlope = smoothstepSlope(HILL_FOOT, HILL_TOP, inland);
    const knoll = KNOLL_MEAN + KNOLL_SWING * hills.value;
    spot.height = hillHeight * foothill * knoll + sizes.plateau * foothill;
    spot.slopeX = hillHeight * foothill * KNOLL_SWING * hills.slopeX;
    spot.slopeZ = hillHeight * foothill * KNOLL_SWING * hills.slopeZ;
    // Metres of height for each unit inland.
    let climb = hillHeight * knoll * foothillSlope + sizes.plateau * foothillSlope;

    if (rangeHeight > 0 && inland > MASSIF_FOOT) {
      ridges.sample(valleys.warped.x, valleys.warped.z);
      spurs.sample(valleys.warped.x, valleys.warped.z);
      const ridge = Math.sqrt(ridges.value * ridges.value + CREST_ROUNDING);
      const spur = Math.sqrt(spurs.value * spurs.value + CREST_ROUNDING);
      // Flanks steepen toward the crest, so summits stand clear of their foothills. Spurs notch the crest into peaks.
      const flank = Math.max(0, 1 - FLANK_FALL * ridge);
      const profile = SADDLE + flank * flank;
      const notch = PEAK - NOTCH_FALL * spur;
      const within = inland - MASSIF_FOOT;
      const spread = within * within + MASSIF_SPREAD;
      const massif = (rangeHeight * within * within) / spread;
      spot.height += massif * profile * notch;
      // That product's derivative, a factor at a time.
      const ridgeFall = (2 * FLANK_FALL * flank * notch * massif * ridges.value) / ridge;
      const spurFall = (NOTCH_FALL * profile * massif * spurs.value) / spur;
      spot.slopeX -= ridgeFall * ridges.slopeX + spurFall * spurs.slopeX;
      spot.slopeZ -= ridgeFall * ridges.slopeZ + spurFall * spurs.slopeZ;
      climb += (rangeHeight * profile * notch * (2 * MASSIF_SPREAD) * within) / (spread * spread);
    }
    spot.slopeX += climb * valleys.slopeX;
    spot.slopeZ += climb * valleys.slopeZ;
  }
}
