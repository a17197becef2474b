import type { Params } from '../../params/schema.ts';
import { Gullies, type Spot } from './gullies.ts';
import { NoiseLayer, VALUE_ONLY, type Lattice, type Point } from './noise.ts';
import { clamp, smoothstep, smoothstepSlope } from '../scalar.ts';

/** How far inland each kind of relief starts and reaches its full height, in units of the valley noise. */
const FOOTHILLS = [0.015, 0.2] as const;
const TABLELAND = [0.015, 0.2] as const;
const SHORELAND = 0.06;
/** Crags begin on the first of these slopes, as rise over run, and are full grown on the second. */
const CRAGGY_SLOPES = [0.5, 1.1] as const;
const MASSIF_FOOT = 0.02;
/** Rounds a ridge's crest just enough that its slope never jumps. */
const CREST_ROUNDING = 0.0005;

/**
 * The large shapes of the land. Rivers run where one slow noise crosses zero and widen into lakes, so the waters
 * join. Everything else rises with the distance from them: lowland first, then hills, then ridged ranges.
 */
export class Landform {
  /** Set `x` and `z`, call `shape`, and read the rest. */
  readonly spot: Spot = { x: 0.5, z: 0.5, height: 0.5, slopeX: 0.5, slopeZ: 0.5 };
  /** How much of the plain noise belongs at the spot: little by rivers, which it would dam. */
  roughness = 0.5;

  private readonly warped: Point = { x: 0.5, z: 0.5 };
  private readonly layers;
  private readonly gullies: Gullies;
  private readonly sizes;

  constructor(lattice: Lattice, seed: number, params: Params) {
    const scale = params['land.scale'];
    const layer = (wavelength: number, variant: number): NoiseLayer => new NoiseLayer(lattice, wavelength, variant);
    this.layers = {
      valleys: layer(scale, 1),
      bends: layer(scale * 0.37, 2),
      meanders: layer(scale * 0.105, 3),
      lakes: layer(scale * 0.43, 4),
      regions: layer(scale * 1.7, 6),
      hills: layer(scale * 0.17, 7),
      ridges: layer(scale * 0.62, 8),
      spurs: layer(scale * 0.24, 9),
      coves: layer(scale * 0.027, 13),
      crags: layer(74, 14),
      ledges: layer(27, 16),
      bumps: layer(15, 11),
    };
    this.gullies = new Gullies(seed, params['land.gullies']);
    this.sizes = {
      scale,
      rise: params['land.rise'],
      // The valley noise changes by about one unit over its wavelength.
      river: params['land.rivers'] / scale / 2 + params['land.sea'],
      lakes: params['land.lakes'],
      hills: params['land.hills'],
      mountains: params['land.mountains'],
      ranges: params['land.ranges'],
      plateau: params['land.plateau'],
      benches: params['land.benches'],
      benchHeight: params['land.benchHeight'],
      crags: params['land.crags'],
      bumps: params['land.bumps'],
    };
  }

  /** Whether every landform is switched off, leaving the plain noise. */
  get isFlat(): boolean {
    const { rise, hills, mountains, plateau, bumps } = this.sizes;
    return rise + hills + mountains + plateau + bumps === 0;
  }

  shape(): void {
    const { spot, sizes } = this;
    const { bumps } = this.layers;
    const inland = this.measureInland();
    // Banks climb quickly out of the water and then level off into the valley floor.
    const bank = inland / (Math.abs(inland) + 0.012);
    const lowland = sizes.rise * (0.09 * bank + (inland < 0 ? 0.3 * bank + 16 * inland : 3 * inland));

    spot.height = spot.slopeX = spot.slopeZ = 0;
    if (inland > FOOTHILLS[0]) {
      this.raise(inland);
      const uncarved = spot.height;
      const steepness = Math.sqrt(spot.slopeX * spot.slopeX + spot.slopeZ * spot.slopeZ);
      this.gullies.carve(spot);
      const benching = this.benching(uncarved);
      const cragginess = Math.max(
        smoothstep(CRAGGY_SLOPES[0], CRAGGY_SLOPES[1], steepness),
        benching * smoothstep(0.12, 0.4, steepness),
      );
      if (cragginess > 0) this.shatter(cragginess);
      // Gullies fade at the foot of a slope, so that they never dig below the valley floor.
      spot.height = uncarved + ((spot.height - uncarved) * uncarved) / (uncarved + 45);
      this.terrace(benching);
    }
    bumps.sample(spot, VALUE_ONLY);
    spot.height += lowland + sizes.bumps * bumps.value;
    this.roughness = sizes.rise === 0 ? 1 : 0.16 + 0.84 * smoothstep(0, 0.06, Math.abs(inland));
  }

  /** Distance from the shore in units of the valley noise, negative in water. Leaves its slope in `valleys`. */
  private measureInland(): number {
    const { spot, warped, sizes } = this;
    const { valleys, bends, meanders, lakes, coves } = this.layers;
    // Moving along a noise's contours bends the land without pinching it.
    bends.sample(spot);
    const swirl = sizes.scale * sizes.scale * 0.011;
    warped.x = spot.x + swirl * bends.slopeZ;
    warped.z = spot.z - swirl * bends.slopeX;
    valleys.sample(warped);
    meanders.sample(warped, VALUE_ONLY);
    lakes.sample(spot, VALUE_ONLY);

    const broad = valleys.value + 0.2 * bends.value;
    const winding = 0.05 * meanders.value * (1 - smoothstep(0.05, 0.4, Math.abs(broad)));
    const side = broad / Math.sqrt(broad * broad + 0.0004);
    valleys.slopeX = side * (valleys.slopeX + 0.2 * bends.slopeX);
    valleys.slopeZ = side * (valleys.slopeZ + 0.2 * bends.slopeZ);
    const lake =
      smoothstep(-0.16, 0.5, lakes.value) *
      sizes.lakes *
      (0.38 - 0.62 * meanders.value * (1 - smoothstep(0.15, 0.35, Math.abs(broad))));
    const inland = Math.abs(broad + winding) - sizes.river - lake;
    if (Math.abs(inland) > SHORELAND) return inland;
    // Coves and headlands, small enough by a river that they never close it.
    coves.sample(spot, VALUE_ONLY);
    return (
      inland +
      coves.value *
        Math.min(0.016, sizes.river + 0.4 * Math.abs(lake)) *
        (1 - smoothstep(0, SHORELAND, Math.abs(inland)))
    );
  }

  /** Adds hills, tableland and ranges to the spot, with enough of their slope to steer the gullies. */
  private raise(inland: number): void {
    const { spot, warped, sizes } = this;
    const { valleys, regions, hills, ridges, spurs } = this.layers;
    regions.sample(spot, VALUE_ONLY);
    hills.sample(spot);
    const region = regions.value + sizes.ranges - 0.5;

    const hillHeight = sizes.hills * (0.35 + 0.65 * smoothstep(-0.4, 0.05, region));
    const foothill = smoothstep(FOOTHILLS[0], FOOTHILLS[1], inland);
    const knoll = 0.75 + 0.95 * hills.value;
    spot.height = hillHeight * foothill * knoll + sizes.plateau * smoothstep(TABLELAND[0], TABLELAND[1], inland);
    spot.slopeX = hillHeight * foothill * 0.95 * hills.slopeX;
    spot.slopeZ = hillHeight * foothill * 0.95 * hills.slopeZ;
    let climb =
      hillHeight * knoll * smoothstepSlope(FOOTHILLS[0], FOOTHILLS[1], inland) +
      sizes.plateau * smoothstepSlope(TABLELAND[0], TABLELAND[1], inland);

    const rangeHeight = sizes.mountains * smoothstep(-0.3, 0.2, region);
    if (rangeHeight > 0 && inland > MASSIF_FOOT) {
      ridges.sample(warped);
      spurs.sample(warped);
      const ridge = Math.sqrt(ridges.value * ridges.value + CREST_ROUNDING);
      const spur = Math.sqrt(spurs.value * spurs.value + CREST_ROUNDING);
      // Flanks steepen toward the crest, so summits stand clear of their foothills. Spurs notch the crest into peaks.
      const flank = Math.max(0, 1 - 1.3 * ridge);
      const profile = 0.1 + flank * flank;
      const notch = 1.12 - 0.8 * spur;
      const within = inland - MASSIF_FOOT;
      const spread = within * within + 0.075;
      const massif = (rangeHeight * within * within) / spread;
      const ridgeFall = (2.6 * flank * notch * massif * ridges.value) / ridge;
      const spurFall = (0.8 * profile * massif * spurs.value) / spur;
      spot.height += massif * profile * notch;
      spot.slopeX -= ridgeFall * ridges.slopeX + spurFall * spurs.slopeX;
      spot.slopeZ -= ridgeFall * ridges.slopeZ + spurFall * spurs.slopeZ;
      climb += (rangeHeight * profile * notch * 0.15 * within) / (spread * spread);
    }
    spot.slopeX += climb * valleys.slopeX;
    spot.slopeZ += climb * valleys.slopeZ;
  }

  /** Breaks a steep face into buttresses and clefts, which meet at the creases of two folded noises. */
  private shatter(strength: number): void {
    const { spot } = this;
    const { crags, ledges } = this.layers;
    crags.sample(spot, VALUE_ONLY);
    ledges.sample(spot, VALUE_ONLY);
    spot.height += strength * this.sizes.crags * (0.2 - 1.3 * Math.abs(crags.value) + 0.4 * Math.abs(ledges.value));
  }

  /** How strongly the slope breaks into benches here. They come in patches, so a way up remains between them. */
  private benching(height: number): number {
    const { benches, benchHeight } = this.sizes;
    const patch = 1.9 * this.layers.meanders.value - 1.1;
    return clamp(2 * benches + patch, 0, Math.min(0.9, 2 * benches)) * smoothstep(0, benchHeight * 0.4, height);
  }

  /** Gathers the climb between benches into cliffs. Ledges dip, break off and step out in buttresses, or a hill would be a cake. */
  private terrace(strength: number): void {
    if (strength === 0) return;
    const { spot } = this;
    const { hills, coves, crags } = this.layers;
    const { benchHeight } = this.sizes;
    coves.sample(spot, VALUE_ONLY);
    crags.sample(spot, VALUE_ONLY);
    const level = spot.height / benchHeight + 1.1 * hills.value + 0.42 * coves.value - 0.4 * Math.abs(crags.value);
    const between = level - Math.floor(level);
    spot.height += strength * benchHeight * (smoothstep(0.3, 0.7, between) - between);
  }
}
