import { clamp, smoothstep } from '../scalar.ts';
import { Gullies, type Spot } from './gullies.ts';
import { LastGrid } from './last-grid.ts';
import type { HeightLayer, LayerContext, LayerFactory, Samples } from './layer.ts';
import { NoiseLayer } from './noise.ts';
import { HILL_FOOT, Uplands } from './uplands.ts';
import { Valleys } from './valleys.ts';

/** A bank has half its height this far from the shore, in the units of `Valleys`. */
const BANK_WIDTH = 0.012;
/** Against `land.rise`: the height of a bank, how much more it drops under water, and the slopes beyond on each side. */
const LOWLAND = { bank: 0.09, drop: 0.3, floorSlope: 3, bedSlope: 16 };
/** The share of the plain noise that is kept at a shore, the rest of it, and how far inland it is all back. */
const SHORE_NOISE = { kept: 0.16, rest: 0.84, reach: 0.06 };
/** Crags begin on the first slope and are full grown on the second, as rise over run. Benches bring them on sooner. */
const CRAGGY_SLOPES = [0.5, 1.1] as const;
const CRAGGY_BENCHES = [0.12, 0.4] as const;
/** A buttress's edge is rounded by this much of its noise, for each metre of `land.ribRounding`. */
const CREASE_ROUNDING = 0.004;
/** Gullies and crags have half their depth where the land has risen this many metres. */
const CARVING_FADE = 45;
/** Benches are never quite level. */
const MOST_BENCHING = 0.9;

/** The large shapes of the land. Lowland rises from the waters, then hills and ranges, which weather into cliffs. */
class Landform implements HeightLayer {
  private readonly spot: Spot = { x: 0.5, z: 0.5, height: 0.5, slopeX: 0.5, slopeZ: 0.5 };
  private readonly lastGrid = new LastGrid();
  private readonly valleys: Valleys;
  private readonly uplands: Uplands;
  private readonly gullies: Gullies;
  private readonly crags: NoiseLayer;
  private readonly ledges: NoiseLayer;
  private readonly bumps: NoiseLayer;
  private readonly sizes: Record<'rise' | 'benches' | 'benchHeight' | 'crags' | 'crease' | 'bumps', number>;

  constructor({ lattice, seed, params }: LayerContext) {
    this.valleys = new Valleys(lattice, params);
    this.uplands = new Uplands(lattice, params);
    this.gullies = new Gullies(seed, params['land.gullies'], params['land.ribRounding']);
    this.crags = new NoiseLayer(lattice, 74, 14);
    this.ledges = new NoiseLayer(lattice, 27, 16);
    this.bumps = new NoiseLayer(lattice, 15, 11);
    this.sizes = {
      rise: params['land.rise'],
      benches: params['land.benches'],
      benchHeight: params['land.benchHeight'],
      crags: params['land.crags'],
      crease: CREASE_ROUNDING * params['land.ribRounding'],
      bumps: params['land.bumps'],
    };
  }

  apply(samples: Samples): void {
    const { spot, lastGrid } = this;
    const start = lastGrid.startOf(samples);
    const { pairs } = lastGrid;
    spot.z = samples.z;
    for (let at = start; samples.next(); at += 2) {
      if (start >= 0 && !Number.isNaN(pairs[at])) {
        samples.height = pairs[at] + samples.height * pairs[at + 1];
        continue;
      }
      spot.x = samples.x;
      this.shape();
      // What lies beneath is mostly taken away by rivers, which it would dam.
      const roughness =
        this.sizes.rise === 0
          ? 1
          : SHORE_NOISE.kept + SHORE_NOISE.rest * smoothstep(0, SHORE_NOISE.reach, Math.abs(this.valleys.inland));
      samples.height = spot.height + samples.height * roughness;
      if (start < 0) continue;
      pairs[at] = spot.height;
      pairs[at + 1] = roughness;
    }
  }

  /** Gives the spot its height. */
  private shape(): void {
    const { spot, valleys, bumps, sizes } = this;
    spot.height = 0;
    valleys.sample(spot);
    const { inland } = valleys;
    if (inland > HILL_FOOT) {
      this.uplands.raise(spot, valleys);
      this.weather();
    }
    // Banks climb quickly out of the water and then level off into the valley floor.
    const bank = inland / (Math.abs(inland) + BANK_WIDTH);
    const beyond = inland < 0 ? LOWLAND.drop * bank + LOWLAND.bedSlope * inland : LOWLAND.floorSlope * inland;
    const lowland = sizes.rise * (LOWLAND.bank * bank + beyond);
    spot.height += lowland + (sizes.bumps > 0 ? sizes.bumps * bumps.at(spot.x, spot.z) : 0);
  }

  /** Cuts gullies, crags and benches into the raised spot. */
  private weather(): void {
    const { spot } = this;
    const uncarved = spot.height;
    const steepness = Math.sqrt(spot.slopeX * spot.slopeX + spot.slopeZ * spot.slopeZ);
    this.gullies.carve(spot);
    const benching = this.benching(uncarved);
    const cragginess = Math.max(
      smoothstep(CRAGGY_SLOPES[0], CRAGGY_SLOPES[1], steepness),
      benching * smoothstep(CRAGGY_BENCHES[0], CRAGGY_BENCHES[1], steepness),
    );
    if (cragginess > 0 && this.sizes.crags > 0) this.addCrags(cragginess);
    // Carving fades at the foot of a slope, so that it never digs below the valley floor.
    spot.height = uncarved + ((spot.height - uncarved) * uncarved) / (uncarved + CARVING_FADE);
    if (benching > 0) this.terrace(benching);
  }

  /** Breaks a steep face into buttresses and clefts, which meet at the creases of two folded noises. */
  private addCrags(strength: number): void {
    const { spot, crags, ledges } = this;
    const fold = crags.at(spot.x, spot.z);
    const crag = Math.sqrt(fold * fold + this.sizes.crease * this.sizes.crease);
    const ledge = Math.abs(ledges.at(spot.x, spot.z));
    // The first number makes up for about as much as the creases take away.
    spot.height += strength * this.sizes.crags * (0.2 - 1.3 * crag + 0.4 * ledge);
  }

  /** How strongly the slope breaks into benches here. They come in patches, so a way up remains between them. */
  private benching(height: number): number {
    const { benches, benchHeight } = this.sizes;
    // Nearly always negative, so only high values of `land.benches` join the patches up.
    const patch = 1.9 * this.valleys.meanders.value - 1.1;
    const aboveFoot = smoothstep(0, benchHeight * 0.4, height);
    return clamp(2 * benches + patch, 0, Math.min(MOST_BENCHING, 2 * benches)) * aboveFoot;
  }

  /** Gathers the climb between two benches into a cliff in its middle two fifths. */
  private terrace(strength: number): void {
    const { spot, crags } = this;
    const { hills } = this.uplands;
    const { coves } = this.valleys;
    const { benchHeight } = this.sizes;
    const cove = coves.at(spot.x, spot.z);
    const crag = Math.abs(crags.at(spot.x, spot.z));
    // Counted in benches. Three noises make them dip, break off and step out in buttresses, or a hill would be a cake.
    const level = spot.height / benchHeight + 1.1 * hills.value + 0.42 * cove - 0.4 * crag;
    const between = level - Math.floor(level);
    spot.height += strength * benchHeight * (smoothstep(0.3, 0.7, between) - between);
  }
}

/** The others only reshape these. */
const HEIGHTS = ['land.rise', 'land.hills', 'land.mountains', 'land.plateau', 'land.bumps'] as const;

export const landforms: LayerFactory = (context) =>
  HEIGHTS.some((name) => context.params[name] > 0) ? new Landform(context) : undefined;
