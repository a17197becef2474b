import type { Params } from '../../params/schema.ts';
import { createCatalogue, type Catalogue } from '../catalogue/kinds.ts';
import type { Elevation } from '../elevation/elevation.ts';
import { HeldSamples } from '../elevation/held-samples.ts';
import { seedNumber } from '../random.ts';
import { layerBetweenSamples } from '../regions/between-samples.ts';
import { plannedLayer } from '../regions/layer.ts';
import { Planner } from '../regions/planner.ts';
import { queryPlans, type Plans } from '../regions/queries.ts';
import type { RegionCache } from '../regions/region-cache.ts';
import { CoverRules } from './cover.ts';
import type { Terrain } from './ground.ts';
import { latticeHeight, stackLayers } from './heights.ts';
import { createLattice } from './noise.ts';
import { createWaters } from './water.ts';

export { groundAt, type Ground } from './ground.ts';

/** The coarsest grids that show trails, and streams and tarns, in metres. Planning for wider ones would never end. */
export const COARSEST = { trails: 8, water: 16 };

/** One world's ground and water, and the kinds of thing that stand on it. */
export interface Land extends Terrain, Plans {
  /** The real place that stands at the origin, if there is one. */
  elevation?: Elevation;
  catalogue: Catalogue;
  bare: Land;
  forSpacing(metres: number): Land;
}

/** Every worker must plan from the same ground, so each keeps a whole copy of a place. This one takes 67 MB. */
const MOST_PLANNED_SAMPLES = 4097 ** 2;

/** Whether such a land has streams, trails or places. If so, it needs all of its place, and not a job's window. */
export function hasPlans(params: Params, elevation?: Elevation): boolean {
  const samples = elevation ? elevation.width * elevation.height : 0;
  const isWanted = params['streams.density'] + params['trails.density'] + params['trails.places'] > 0;
  return isWanted && samples <= MOST_PLANNED_SAMPLES;
}

/** `twin` is a land with the same ground and limits, whose plans this one then shares. */
export function createLand(params: Params, elevation?: Elevation, limits = COARSEST, twin?: Land): Land {
  const seed = seedNumber(params.seed);
  const lattice = createLattice(seed);
  const held = elevation ? new HeldSamples(elevation) : undefined;
  const shared = {
    params,
    seed,
    lattice,
    elevation,
    held,
    rules: new CoverRules(lattice, params),
    catalogue: createCatalogue(params),
  };

  /** Each has layers of its own, because planning reads the bare land in the middle of another's row. */
  function stage(regions?: RegionCache, coarser?: Land, coarsest = Infinity): Land {
    const source = stackLayers(shared, regions && (held ? layerBetweenSamples(regions, held) : plannedLayer(regions)));
    const heightAt = (x: number, z: number): number => latticeHeight(source, x, z);
    const forSpacing = (metres: number): Land => (metres > coarsest ? coarser!.forSpacing(metres) : land);
    const land: Land = {
      ...shared,
      heights: { at: source.at, fill: (grid) => (grid.spacing > coarsest ? coarser!.heights : source).fill(grid) },
      heightAt,
      ...createWaters(params, heightAt, regions),
      ...queryPlans(
        () => land,
        () => (coarser?.regions ? coarser : land),
      ),
      regions,
      bare: coarser?.bare as Land,
      forSpacing,
    };
    land.bare ??= land;
    return land;
  }

  const bare = stage();
  if (!hasPlans(params, elevation)) return bare;
  const { finished, drained } = twin
    ? { finished: twin.regions, drained: twin.forSpacing(limits.water).regions }
    : new Planner(bare);
  return stage(finished, stage(drained, bare, limits.water), limits.trails);
}
