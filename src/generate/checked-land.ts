// A land as callers of `vandra/generate` hold it: every method checks its arguments, and none hands out what is cached.
import { checkArea, checkGrid, checkLand, checkNumber, checkPoint } from './arguments.ts';
import type { Area, Grid } from './grid.ts';
import type { Land } from './land/land.ts';

/** Planning costs by the square kilometre, however little is asked of each. These bound one call, in metres. */
const WIDEST_PLANNED = { area: 16_384, grid: 65_536 };

const originals = new WeakMap<Land, Land>();

/** The land behind a checked one, whose inner loops need no checks. Throws if it is given no land. */
export function unchecked(land: Land): Land {
  checkLand(land);
  return originals.get(land) ?? land;
}

/** As `checkGrid`, and refuses one that would take in too many plans. */
export function checkGridOn(land: Land, grid: Grid): void {
  checkGrid(grid);
  const width = grid.spacing * (grid.size - 1);
  if (width > WIDEST_PLANNED.grid && land.forSpacing(grid.spacing).regions) {
    throw new Error(
      `A grid that is fine enough for streams must be at most ${WIDEST_PLANNED.grid} m wide, not ${width} m. Ask for it in parts, or use land.bare.`,
    );
  }
}

const atPoint =
  <Result>(read: (x: number, z: number) => Result) =>
  (x: number, z: number): Result => {
    checkPoint(x, z);
    return read(x, z);
  };

const inArea =
  <Result>(find: (area: Area) => Result) =>
  (area: Area): Result => {
    checkArea(area, WIDEST_PLANNED.area);
    return structuredClone(find(area));
  };

export function withChecks(land: Land): Land {
  function fill(grid: Grid): Float32Array {
    checkGridOn(land, grid);
    return land.heights.fill(grid);
  }
  const checked: Land = {
    ...land,
    heights: { at: atPoint(land.heights.at), fill },
    heightAt: atPoint(land.heightAt),
    waterAt: atPoint(land.waterAt),
    waterLevelAt: atPoint(land.waterLevelAt),
    stillLevelAt: atPoint(land.stillLevelAt),
    streams: inArea(land.streams),
    trails: inArea(land.trails),
    places: inArea(land.places),
    forSpacing(metres) {
      checkNumber('spacing', metres, 0);
      return withChecks(land.forSpacing(metres));
    },
  };
  checked.bare = land.bare === land ? checked : withChecks(land.bare);
  originals.set(checked, land);
  return checked;
}
