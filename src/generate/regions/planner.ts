import type { Terrain } from '../land/ground.ts';
import { boundsOfBasin, grown, isIn, touches } from './bounds.ts';
import { WIDEST_VALLEY } from './carving.ts';
import { FlowGrid, NODE_SPACING, nodeAt } from './drainage/flow-grid.ts';
import { planWatershed, type Watershed } from './drainage/watershed.ts';
import { REGION_WIDTH, type RegionPlan } from './plan.ts';
import { RegionCache } from './region-cache.ts';
import { Region, regionArea } from './region.ts';
import { planTrails } from './trails/network.ts';
import { TrailGrid } from './trails/trail-grid.ts';

/** Watersheds differ a thousandfold in size, so they are kept by their points: about 130 MB. A dry one counts too. */
const KEPT_POINTS = 500_000;
const pointsIn = ({ streams }: Watershed): number => streams.reduce((sum, { item }) => sum + item.points.length, 50);
/** A stream strays from its nodes, and a tarn's rim reaches past its own, by less than this many. */
const STRAY = 3;
/** A stream shapes the land within this many metres of its middle. */
const STREAM_REACH = WIDEST_VALLEY + 12;

/**
 * Plans in layers, after Johansen's LayerProcGen: drainage from the bare land, and then places and trails from both.
 * No region reads its neighbours' plans, so the answer is the same in any order and in any worker.
 */
export class Planner {
  /** With streams and tarns alone, and with everything. */
  readonly drained = new RegionCache((column, row) => new Region(this.drain(column, row), this.land.seaLevel));
  readonly finished = new RegionCache((column, row) => this.finish(this.drained.get(column, row)));
  private readonly flow: FlowGrid;
  /** From the least recently used. */
  private readonly watersheds = new Map<number, Watershed>();
  private keptPoints = 0;

  /** `land` is bare. */
  constructor(private readonly land: Terrain) {
    this.flow = new FlowGrid(land);
  }

  private drain(column: number, row: number): RegionPlan {
    const area = regionArea(column, row);
    const watersheds = this.land.params['streams.density'] > 0 ? this.watershedsIn(column, row) : [];
    const near = grown(area, STREAM_REACH);
    const streams = watersheds
      .flatMap((watershed) => watershed.streams)
      .filter((stream) => touches(stream, near) && stream.item.points.some((point) => isIn(point, near)));
    const tarns = watersheds.flatMap((watershed) => watershed.tarns);
    return {
      column,
      row,
      streams: streams.map(({ item }) => item),
      tarns: tarns.filter(({ basin }) => touches(boundsOfBasin(basin), area)),
      sites: [],
      trails: [],
    };
  }

  /** In the order of their outlets, so that neighbouring regions list shared water alike. */
  private watershedsIn(column: number, row: number): Watershed[] {
    const { flow } = this;
    const nodes = REGION_WIDTH / NODE_SPACING;
    const outlets = new Set<number>();
    for (let north = -STRAY; north <= nodes + STRAY; north++) {
      for (let east = -STRAY; east <= nodes + STRAY; east++) {
        const node = nodeAt(column * nodes + east, row * nodes + north);
        if (!flow.isSea(node)) outlets.add(flow.outletOf(node));
      }
    }
    return [...outlets].sort((a, b) => a - b).map((outlet) => this.watershedOf(outlet));
  }

  private watershedOf(outlet: number): Watershed {
    const { watersheds } = this;
    const watershed = watersheds.get(outlet) ?? planWatershed(this.flow, outlet);
    if (!watersheds.delete(outlet)) this.keptPoints += pointsIn(watershed);
    for (const [oldest, stale] of watersheds) {
      if (this.keptPoints <= KEPT_POINTS) break;
      this.keptPoints -= pointsIn(stale);
      watersheds.delete(oldest);
    }
    watersheds.set(outlet, watershed);
    return watershed;
  }

  private finish(drained: Region): Region {
    const { column, row, streams, tarns } = drained.plan;
    const { sites, trails } = planTrails(new TrailGrid(this.land, drained));
    return new Region({ column, row, streams, tarns, sites, trails }, this.land.seaLevel, drained);
  }
}
