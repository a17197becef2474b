import type { Params } from '../../params/schema.ts';
import { SPECIES_NAMES, speciesOf, type Species } from '../../params/species.ts';
import { NoiseLayer, type Lattice, type Point } from './noise.ts';

/** A stand of one species is about this many metres across. Its noises take the variants from `FIRST_STAND` up. */
const STAND_WIDTH = 210;
const FIRST_STAND = 20;

/** A spot, as a tree sees it. */
export interface Stance extends Point {
  /** 0 at sea level and 1 at the tree line. */
  altitude: number;
  /** Within about ±1: positive on wet, level ground, and negative on dry slopes. */
  wetness: number;
}

export const emptyStance = (): Stance => ({ x: 0.5, z: 0.5, altitude: 0.5, wetness: 0.5 });

/** The wetness of a whole hillside, from the cover's `damp` noise alone. It is the same at every level of detail. */
export const broadWetness = (damp: number): number => 1.1 * damp - 0.15;

/** Each tile makes several `Stands`, and looking all species up by name took a fiftieth of its time. */
const speciesByParams = new WeakMap<Params, Species[]>();

/** Which species thrive where. Both the trees and the floor beneath them follow it. */
export class Stands {
  readonly species: Species[];
  /** By species, as the last call left them. */
  readonly weights: Float64Array;
  /** Each species has its own slow noise, which gathers it into stands. */
  private readonly noises: NoiseLayer[];

  constructor(lattice: Lattice, params: Params) {
    this.species = speciesByParams.get(params) ?? SPECIES_NAMES.map((name) => speciesOf(params, name));
    speciesByParams.set(params, this.species);
    this.noises = this.species.map((_, index) => new NoiseLayer(lattice, STAND_WIDTH, FIRST_STAND + index));
    this.weights = new Float64Array(this.species.length);
  }

  /** Finds how well each species of a storey thrives, and gives the sum. */
  weigh(stance: Stance, storey: Species['storey']): number {
    const { species, weights, noises } = this;
    let total = 0;
    for (let index = 0; index < species.length; index++) {
      const { abundance, altitude: home, hardiness, thirst } = species[index];
      const stray = (stance.altitude - home) / hardiness;
      weights[index] = 0;
      if (species[index].storey !== storey || stray * stray >= 1 || abundance === 0) continue;
      // The sixth power of its noise lets one species lead in a stand.
      const stand = 1 + noises[index].at(stance.x, stance.z);
      const gathered = stand * stand * stand;
      const watered = Math.max(0.05, 1 + thirst * stance.wetness);
      total += weights[index] = abundance * (1 - stray * stray) * watered * gathered * gathered;
    }
    return total;
  }

  /** The same for the canopy, raised to the fourth power: one species then owns a stand, and they mix only at its edge. */
  weighOwners(stance: Stance): number {
    const { weights } = this;
    this.weigh(stance, 'canopy');
    let total = 0;
    for (let index = 0; index < weights.length; index++) {
      const square = weights[index] * weights[index];
      total += weights[index] = square * square;
    }
    return total;
  }

  /** The species at which the running sum of the weights passes `threshold`, which must be below their total. */
  pick(threshold: number): number {
    const { weights } = this;
    let chosen = 0;
    for (let sum = weights[0]; sum <= threshold; sum += weights[chosen]) chosen++;
    return chosen;
  }
}
