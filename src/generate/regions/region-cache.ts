import QuickLRU from 'quick-lru';
import type { Area } from '../grid.ts';
import { REGION_WIDTH } from './plan.ts';
import type { Region } from './region.ts';

/** At least this many are kept: a row of them across the widest export that is fine enough to need them. */
const KEPT_REGIONS = 180;

const keyOf = (column: number, row: number): number => row * 2 ** 24 + column;

/** The regions of one stage of planning, each made when it is first asked for. */
export class RegionCache {
  private readonly kept = new QuickLRU<number, Region>({ maxSize: KEPT_REGIONS });
  private last?: Region;

  constructor(private readonly make: (column: number, row: number) => Region) {}

  /** The region that holds a point. */
  at(x: number, z: number): Region {
    return this.get(Math.floor(x / REGION_WIDTH), Math.floor(z / REGION_WIDTH));
  }

  get(column: number, row: number): Region {
    const { last } = this;
    if (last !== undefined && last.plan.column === column && last.plan.row === row) return last;
    // Adding 0 turns -0 into 0.
    return (this.last = this.kept.get(keyOf(column, row)) ?? this.keep(this.make(column + 0, row + 0)));
  }

  /** Those that an area overlaps, row by row from the south-west. */
  *within({ x, z, width }: Area): Generator<Region> {
    const [west, south] = [Math.floor(x / REGION_WIDTH), Math.floor(z / REGION_WIDTH)];
    for (let row = south; row === south || row * REGION_WIDTH < z + width; row++)
      for (let column = west; column === west || column * REGION_WIDTH < x + width; column++)
        yield this.get(column, row);
  }

  /** Whether asking for a region would be quick. */
  has(column: number, row: number): boolean {
    return this.kept.has(keyOf(column, row));
  }

  keep(region: Region): Region {
    this.kept.set(keyOf(region.plan.column, region.plan.row), region);
    return region;
  }
}
