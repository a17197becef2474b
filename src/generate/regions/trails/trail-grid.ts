import type { Area } from '../../grid.ts';
import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { clamp, smoothstep } from '../../scalar.ts';
import { rimShare } from '../basin.ts';
import { isOnDenseFile } from '../between-samples.ts';
import { REGION_WIDTH } from '../plan.ts';
import { lengthOf } from '../polyline.ts';
import { FINDING_REACH, regionArea, type Region } from '../region.ts';

/** Trails are routed between nodes this many metres apart. */
export const TRAIL_SPACING = 12;
/** A region's borders are rows and columns 0 and `LAST`. One more node lies outside each. */
export const LAST = REGION_WIDTH / TRAIL_SPACING;
export const STRIDE = LAST + 3;
export const trailNode = (column: number, row: number): number => (row + 1) * STRIDE + column + 1;

/** Ground less than this many metres above still water is too wet for a trail. */
export const DRY_TREAD = 0.45;
/** A trail can be cut into a face up to this steep, as rise over run, at a toll that begins on the first. */
const SIDE_SLOPE = { easy: 0.55, steepest: 1.7, ungraded: 0.7, toll: 9 };
/** Within this many metres of a stream, a node counts as a crossing. White water and gorges cost more. */
const FORD = { reach: 6, toll: 7, frothToll: 25, gorgeToll: 1.5 };
/** Dull ground costs this much more than a shore, a stream's bank or a wood's edge, and noise makes trails wander. */
const TOLL = { dull: 0.9, wander: 1.3 };
/** A shore draws trails up to this many metres above the water. */
const SHORE_HEIGHT = 6;
/** Within this much of a tarn's hollow, the ground has been reshaped; see `rimShare`. */
const NEAR_TARN = 1.4;

/** One region's drained ground, as a trail sees it. */
export class TrailGrid {
  readonly area: Area;
  /** Outside the region they are those of the bare land, which its neighbour knows too. */
  readonly heights: Float32Array;
  readonly bareHeights: Float32Array;
  readonly slopes = new Float32Array(STRIDE * STRIDE);
  readonly aboveWater = new Float32Array(STRIDE * STRIDE);
  /** Metres from the nearest stream, up to `FINDING_REACH`. */
  readonly fromStream = new Float32Array(STRIDE * STRIDE).fill(FINDING_REACH);
  /** What a metre costs at each node, besides its length and its grade. It is infinite where no trail may go. */
  readonly tolls = new Float32Array(STRIDE * STRIDE).fill(Infinity);

  constructor(
    readonly land: Terrain,
    readonly region: Region,
  ) {
    const { x, z } = (this.area = regionArea(region.plan.column, region.plan.row));
    const grid = { x: x - TRAIL_SPACING, z: z - TRAIL_SPACING, spacing: TRAIL_SPACING, size: STRIDE };
    const bare = (this.bareHeights = land.heights.fill(grid));
    const { rules } = land;
    const [damp, grove, patch] = [rules.damp, rules.grove, rules.patch].map((noise) => noise.fill(grid));
    this.heights = bare.slice();

    for (let row = 0; row <= LAST; row++) {
      for (let column = 0; column <= LAST; column++) {
        const node = trailNode(column, row);
        const [east, north] = [x + column * TRAIL_SPACING, z + row * TRAIL_SPACING];
        const rise = lengthOf(bare[node + 1] - bare[node - 1], bare[node + STRIDE] - bare[node - STRIDE]);
        const slope = (this.slopes[node] = rise / (2 * TRAIL_SPACING));
        this.heights[node] = region.shape(east, north, bare[node]);
        this.aboveWater[node] = bare[node] - region.stillLevelAt(east, north);
        const crossing = this.crossingToll(node, east, north);
        const isInside = Math.min(column, row, LAST - column, LAST - row) > 0;
        if (!isInside || this.aboveWater[node] < DRY_TREAD || slope > SIDE_SLOPE.steepest) continue;
        if (slope > SIDE_SLOPE.ungraded && isOnDenseFile(land, { x: east, z: north })) continue;

        const charm = Math.max(
          1 - smoothstep(0, SHORE_HEIGHT, this.aboveWater[node]),
          this.fromStream[node] < FINDING_REACH ? 1 : 0,
          0.6 - 3 * Math.abs(rules.woodland(damp[node], grove[node]) - 0.5),
        );
        const steep = Math.max(0, slope - SIDE_SLOPE.easy);
        const wander = TOLL.wander * clamp(0.5 + 1.5 * patch[node], 0, 1);
        this.tolls[node] = TOLL.dull * (1 - charm) + wander + SIDE_SLOPE.toll * steep * (1 + steep) + crossing;
      }
    }
  }

  pointOf(node: number): Point {
    return {
      x: this.area.x + ((node % STRIDE) - 1) * TRAIL_SPACING,
      z: this.area.z + (Math.floor(node / STRIDE) - 1) * TRAIL_SPACING,
    };
  }

  /** The nodes inside the region that lie within `reach` of a point. */
  nodesNear(point: Point, reach: number): number[] {
    const nodes: number[] = [];
    const [east, north] = [(point.x - this.area.x) / TRAIL_SPACING, (point.z - this.area.z) / TRAIL_SPACING];
    const steps = reach / TRAIL_SPACING;
    for (let row = Math.max(1, Math.ceil(north - steps)); row < LAST && row <= north + steps; row++) {
      for (let column = Math.max(1, Math.ceil(east - steps)); column < LAST && column <= east + steps; column++)
        if (lengthOf(column - east, row - north) <= steps) nodes.push(trailNode(column, row));
    }
    return nodes;
  }

  /** Whether a trail may end at a node: on dry, unworked ground, well clear of any stream. */
  isFirm(node: number): boolean {
    return this.tolls[node] < Infinity && this.fromStream[node] > FORD.reach;
  }

  isNearTarn(node: number): boolean {
    const { x, z } = this.pointOf(node);
    return this.region.plan.tarns.some(({ basin }) => rimShare(basin, x, z) < NEAR_TARN);
  }

  private crossingToll(node: number, x: number, z: number): number {
    const { streams } = this.region;
    if (!streams.find(x, z)) return 0;
    this.fromStream[node] = Math.min(FINDING_REACH, streams.beyondEdge);
    if (streams.beyondEdge > FORD.reach) return 0;
    return (
      FORD.toll + FORD.frothToll * streams.to.froth + FORD.gorgeToll * Math.abs(this.bareHeights[node] - streams.y)
    );
  }
}
