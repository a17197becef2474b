import type { Params } from '../../params/schema.ts';
import { Octaves, type Lattice } from './noise.ts';
import { clamp, tangent } from '../scalar.ts';

/** What decides the cover at one point. */
export interface Site {
  height: number;
  /** How far the still water here stands above sea level, in metres. */
  waterAltitude: number;
  /** Metres from the edge of a stream. */
  fromStream: number;
  /** Rise over run. */
  slope: number;
  /** Positive in hollows, negative on ribs; within ±1. */
  hollow: number;
  /** The three noises of the same names in `CoverRules`. */
  damp: number;
  grove: number;
  patch: number;
}

/**
 * Each runs from 0 to 1 and crosses 0.5 at its border, so that the border stays sharp however coarsely it is sampled.
 * Snow lies over rock, rock over sand, and sand over forest. Grass is what remains.
 */
export interface Cover {
  sand: number;
  forest: number;
  rock: number;
  snow: number;
  moisture: number;
}

export const emptySite = (): Site => ({
  height: 0.5,
  waterAltitude: 0,
  fromStream: Infinity,
  slope: 0.5,
  hollow: 0.5,
  damp: 0.5,
  grove: 0.5,
  patch: 0.5,
});
export const emptyCover = (): Cover => ({ sand: 0.5, forest: 0.5, rock: 0.5, snow: 0.5, moisture: 0.5 });

/** Grass comes almost down to a tarn, whose beach is this share of the sea's. */
const TARN_BEACH = 0.1;
/** A stream waters the ground this many metres from it. */
const LUSH_BANKS = 11;
const TURF_ON_BANKS = 0.35;

/** The one place where ground cover is decided. Colour, planting and the search for views all ask here. */
export class CoverRules {
  readonly damp: Octaves;
  readonly grove: Octaves;
  readonly patch: Octaves;
  private readonly limits;

  constructor(lattice: Lattice, params: Params) {
    const noise = (wavelength: number, octaves: number, shift: number): Octaves =>
      new Octaves(lattice, { amplitude: 1, frequencyX: 1 / wavelength, frequencyZ: 1 / wavelength, octaves, shift });
    this.damp = noise(730, 2, 31.37);
    this.grove = noise(470, 4, 77.21);
    this.patch = noise(83, 3, 143.63);
    this.limits = {
      seaLevel: params['water.level'],
      sand: params['cover.sand'],
      rock: params['cover.rock'],
      snow: params['cover.snow'],
      cliff: tangent(params['cover.cliffs']),
      relief: params['cover.relief'],
      edgeNoise: params['cover.edgeNoise'],
      wooded: params['forest.cover'],
      treeLine: params['forest.treeLine'],
    };
  }

  /** How wooded the noises alone would make a place. Height and slope only ever take away from it. */
  woodland(damp: number, grove: number): number {
    const { wooded } = this.limits;
    return wooded === 0 ? 0 : 0.5 + 2.2 * (grove + 0.4 * damp + 1.3 * (wooded - 0.42));
  }

  decide(site: Site, cover: Cover): void {
    const { limits } = this;
    const altitude = site.height - limits.seaLevel;
    const aboveWater = altitude - site.waterAltitude;
    const wobble = limits.edgeNoise * (site.patch + 0.5 * site.grove);
    const hollow = site.hollow * limits.relief;
    const steep = (site.slope / limits.cliff) * limits.relief;

    // Each is 0.5 at its border, and its factor says how sharply it crosses. `steep` is 1 at the slope of a cliff.
    // Sand reaches higher where the noise says, but does not climb a steep bank.
    const beach = limits.sand * (1 + 2.2 * wobble) * (site.waterAltitude > 0 ? TARN_BEACH : 1);
    const sand = 0.5 + (beach - aboveWater) / (1.4 * limits.sand + 0.4) - (aboveWater > 0 ? 0.8 * steep : 0);
    // Rock is bare on cliffs and above its line, and sooner on ribs.
    // Turf holds on the short, steep bank of a stream, where it would not on a hillside.
    const turf = TURF_ON_BANKS * clamp(1 - site.fromStream / LUSH_BANKS, 0, 1);
    const cliff = 0.5 - turf + 1.5 * (steep - 1) - 0.45 * hollow + 0.3 * wobble;
    const summit =
      0.5 + 2.4 * (altitude / limits.rock - 1 + 0.35 * wobble + 0.3 * (steep - 0.5 * limits.relief)) - 0.7 * hollow;
    const rock = Math.max(cliff, summit);
    // Above its line, snow has bare patches, gathers in hollows and slides off cliffs.
    const thaw = 0.5 + 2.8 * (altitude / limits.snow - 1 + 0.3 * wobble);
    const snow =
      Math.min(thaw, 1.2 + limits.relief * (0.4 * site.patch + 1.1 * site.grove)) +
      (thaw > -0.5 ? 0.8 * hollow - Math.min(0.95, 1.1 * Math.max(0, steep - 0.85)) - Math.max(0, steep - 1.7) : 0);

    // Valley floors are more open than slopes, and the forest thins toward the tree line.
    const open = 0.42 * clamp(1 - altitude / 45, 0, 1) + 0.5 * clamp((3 * altitude) / limits.treeLine - 2, 0, 1);
    const belowTreeLine = 0.5 + 4 * (1 - altitude / limits.treeLine + 0.25 * site.patch);
    const forest = Math.min(
      this.woodland(site.damp, site.grove) - open,
      belowTreeLine,
      1.5 - 2.4 * Math.max(sand, rock, snow),
    );

    cover.sand = clamp(sand, 0, 1);
    cover.rock = clamp(rock, 0, 1);
    cover.snow = clamp(snow, 0, 1);
    cover.forest = clamp(forest, 0, 1);
    // Hollows are damper, and so are the first 6 m above still water, and the banks of streams.
    const watered = 0.2 * clamp(1 - aboveWater / 6, 0, 1) + 0.45 * clamp(1 - site.fromStream / LUSH_BANKS, 0, 1);
    cover.moisture = clamp(0.42 + 0.55 * site.damp + 0.3 * site.patch + 0.5 * hollow + watered, 0, 1);
  }
}
