// The pattern of a wood: its clearings, its ages, and the clumps in which shrubs and lone trees gather.
import type { Terrain } from '../land/ground.ts';
import { NoiseLayer, type Point } from '../land/noise.ts';
import { hashUnit } from '../random.ts';

/** About how many metres lie between clearings, and between patches of one age. */
const WAVELENGTHS = { clearings: 43, ages: 110 };
/** Noise variants that no other layer has. */
const VARIANTS = { clearings: 60, ages: 61 };
/** A clearing lies where its noise is above this. */
export const CLEARING = 0.34;

/** Each cell of a staggered grid may hold one clump, which lies wholly within it. In metres. */
const CLUMPS = { cell: 27, narrowest: 3.5, widest: 9, chance: 0.72, salt: 0x2800 };
/** This share of the clumps in open land has trees. */
const COPSES = 0.3;

export class Woodland {
  private readonly clearings: NoiseLayer;
  private readonly ages: NoiseLayer;
  private readonly seed: number;
  /** The cell of the last clump that was asked about, and that clump. A radius of 0 is none. */
  private column = NaN;
  private row = NaN;
  private stagger = 0;
  private readonly clump = { x: 0.5, z: 0.5, radius: 0.5 };

  constructor({ lattice, seed }: Terrain) {
    this.clearings = new NoiseLayer(lattice, WAVELENGTHS.clearings, VARIANTS.clearings);
    this.ages = new NoiseLayer(lattice, WAVELENGTHS.ages, VARIANTS.ages);
    this.seed = Math.imul(seed, 0x2c1b3c6d) + CLUMPS.salt;
  }

  /** Within about ±0.7: thickets where it is low, and clearings where it is high. */
  openingAt(point: Point): number {
    return this.clearings.at(point.x, point.z);
  }

  /** Within about ±0.7, from young wood to old. */
  ageAt(point: Point): number {
    return this.ages.at(point.x, point.z);
  }

  /** 1 at the heart of a clump, 0 at its rim, and negative outside any. `slack` widens it by so many metres. */
  depthInClump({ x, z }: Point, slack = 0): number {
    const { clump } = this;
    const row = Math.floor(z / CLUMPS.cell);
    if (row !== this.row) this.stagger = CLUMPS.cell * hashUnit(0, row, ~this.seed);
    const column = Math.floor((x - this.stagger) / CLUMPS.cell);
    if (row !== this.row || column !== this.column) this.enter(column, row);
    if (clump.radius === 0) return -1;
    const [east, north] = [x - clump.x, z - clump.z];
    return 1 - Math.sqrt(east * east + north * north) / (clump.radius + slack);
  }

  /** Numbers from 0 up to 1 that all of the last clump shares. 0 to 4 are spent on its place and its trees. */
  clumpRandom(index: number): number {
    return hashUnit(this.column, this.row, (this.seed + index * 0x3c6ef372) | 0);
  }

  isCopse(): boolean {
    return this.clumpRandom(4) < COPSES;
  }

  private enter(column: number, row: number): void {
    const { clump } = this;
    const { cell, narrowest, widest, chance } = CLUMPS;
    this.column = column;
    this.row = row;
    clump.radius = this.clumpRandom(0) < chance ? narrowest + (widest - narrowest) * this.clumpRandom(1) : 0;
    const play = cell - 2 * clump.radius;
    clump.x = column * cell + this.stagger + clump.radius + play * this.clumpRandom(2);
    clump.z = row * cell + clump.radius + play * this.clumpRandom(3);
  }
}
