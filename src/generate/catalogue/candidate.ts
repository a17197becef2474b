import { groundAt, type Ground, type Terrain } from '../land/ground.ts';
import { hashUnit } from '../random.ts';
import type { Placement } from './placement.ts';

/** Trees are planted as far as they are drawn, crags on the three finest levels of tile, undergrowth on two, and stones on the finest. */
export type Tier = 'trees' | 'crags' | 'undergrowth' | 'stones';

/** A staggered grid with one candidate in each cell, kept `gap` from the next. In whole metres. */
export interface ScatterGrid {
  /** Stones are too small to be solid or exported. */
  tier: Tier;
  cell: number;
  gap: number;
  /** A number that no other grid has. */
  salt: number;
}

/** Rules that share a grid compete for its cells, so what they plant never overlaps. */
export interface ScatterRule {
  grid: ScatterGrid;
  place(candidate: Candidate): Placement | undefined;
}

/** Odd multipliers that spread neighbouring seeds and indices over all 32 bits. */
const [SEED_SPREAD, INDEX_SPREAD] = [0x9e3779b1, 0x3c6ef372];

/** A spot where something might stand. One candidate visits every cell, so that an empty cell allocates nothing. */
export class Candidate {
  /** Whole metres, held as fractions: placements that V8 has typed as integers would each be converted later. */
  x = 0.5;
  z = 0.5;
  /** The cell's random number from 0 up to 1, which a rule compares with its chance of planting. */
  roll = 0.5;
  private column = 0;
  private row = 0;
  private readonly seed: number;
  private knownGround: Ground | undefined = undefined;
  private knownPatch = NaN;
  private neighbour: Candidate | undefined = undefined;

  constructor(
    private readonly terrain: Terrain,
    private readonly grid: ScatterGrid,
  ) {
    this.seed = Math.imul(terrain.seed, SEED_SPREAD) + grid.salt;
  }

  /** How far east a row of cells is shifted, so that trunks do not stand in lines. */
  staggerOf(row: number): number {
    return Math.floor(hashUnit(0, row, ~this.seed) * this.grid.cell);
  }

  moveTo(column: number, row: number, stagger: number): void {
    const { cell, gap } = this.grid;
    this.column = column;
    this.row = row;
    // Whole metres are points of the height lattice, where one sample gives the exact height.
    this.x = column * cell + stagger + Math.floor(this.random(0) * (cell - gap + 1));
    this.z = row * cell + Math.floor(this.random(1) * (cell - gap + 1));
    this.roll = this.random(2);
    this.knownGround = undefined;
    this.knownPatch = NaN;
  }

  /** More numbers from 0 up to 1. 0 to 2 are spent on the spot and the roll, and `plant` takes 5 and 6. */
  random(index: number): number {
    return hashUnit(this.column, this.row, (this.seed + index * INDEX_SPREAD) | 0);
  }

  /** Whether the spot of any of the eight cells round this one lies within so many metres. */
  isCrowded(metres: number): boolean {
    const { cell } = this.grid;
    const other = (this.neighbour ??= new Candidate(this.terrain, this.grid));
    for (let row = this.row - 1; row <= this.row + 1; row++) {
      const stagger = this.staggerOf(row);
      const nearest = Math.floor((this.x - stagger) / cell);
      for (let column = nearest - 1; column <= nearest + 1; column++) {
        other.moveTo(column, row, stagger);
        const east = other.x - this.x;
        const north = other.z - this.z;
        if ((east !== 0 || north !== 0) && east * east + north * north < metres * metres) return true;
      }
    }
    return false;
  }

  /** It costs three heights, so a rule looks at the roll first. */
  ground(): Ground {
    return (this.knownGround ??= groundAt(this.terrain, this.x, this.z));
  }

  /** The cover's patch noise, within about ±1, which gathers things into clumps. */
  patch(): number {
    if (Number.isNaN(this.knownPatch)) this.knownPatch = this.terrain.rules.patch.at(this.x, this.z);
    return this.knownPatch;
  }

  /** An upright placement here, with a random turn and tint. */
  plant(kind: number, y: number, scale: number): Placement {
    return { x: this.x, y, z: this.z, kind, turn: this.random(5), scale, tint: this.random(6), lean: 0 };
  }
}
