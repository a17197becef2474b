import type { Area } from '../grid.ts';
import { lerp } from '../scalar.ts';
import { OUTSIDE, RIM, rimShare } from './basin.ts';
import { boundsOf, boundsOfBasin } from './bounds.ts';
import { BUCKET, bucketAt, BUCKETS, bucketsRound, countFreeRuns } from './buckets.ts';
import * as carving from './carving.ts';
import { CourseIndex } from './course-index.ts';
import type { CoursePoint, RegionPlan, Site, StreamPoint, Tarn, Water } from './plan.ts';
import { REGION_WIDTH } from './plan.ts';
import { distanceBetween, lengthOf } from './polyline.ts';

/** A stream or a trail is always found from within this many metres of its edge. */
export const FINDING_REACH = 12;

/** A stream this many metres below a tarn would drain it. */
const LEAST_LEAK = 0.02;

export const regionArea = (column: number, row: number): Area => ({
  x: column * REGION_WIDTH,
  z: row * REGION_WIDTH,
  width: REGION_WIDTH,
});

export const isLevelled = ({ kind }: Pick<Site, 'kind'>): boolean => kind === 'hut' || kind === 'stone circle';

/** A region's plan, indexed. It answers for points within the region and on its borders. */
export class Region {
  readonly streams: CourseIndex<StreamPoint>;
  readonly trails: CourseIndex<CoursePoint>;
  private readonly pads: Site[];
  private readonly corner: Area;
  private readonly bareRuns: Uint8Array;

  /** `drained` is the same region before places and trails, whose index of streams it can share. */
  constructor(
    readonly plan: RegionPlan,
    private readonly seaLevel: number,
    drained?: Region,
  ) {
    const corner = (this.corner = regionArea(plan.column, plan.row));
    this.streams =
      drained?.streams ?? new CourseIndex(corner, plan.streams, ({ reach }) => Math.max(reach, FINDING_REACH));
    this.trails = new CourseIndex(corner, plan.trails, () => FINDING_REACH);
    this.pads = plan.sites.filter(isLevelled);
    const boxes = [
      ...plan.tarns.map(({ basin }) => bucketsRound(corner, boundsOfBasin(basin), 0)),
      ...plan.sites.map((site) => bucketsRound(corner, boundsOf([site]), site.radius + FINDING_REACH)),
    ].filter((box) => box !== undefined);
    this.bareRuns = countFreeRuns(boxes, (bucket) => !this.streams.hasAnyIn(bucket) && !this.trails.hasAnyIn(bucket));
  }

  /** The x up to which nothing is planned, going east from a point. A row of samples skips most of a region by this. */
  bareUntil(x: number, z: number): number {
    const { corner } = this;
    const bucket = bucketAt(x - corner.x, z - corner.z);
    return corner.x + BUCKET * ((bucket % BUCKETS) + this.bareRuns[bucket]);
  }

  /** The bare land's height, with streams carved, rims raised, sites levelled and trails graded, in that order. */
  shape(x: number, z: number, bare: number): number {
    const { streams, trails, pads } = this;
    const { tarns } = this.plan;
    const isByStream = streams.find(x, z);
    const height = isByStream ? carving.carveStream(bare, streams, this.stillLevelAt(x, z)) : bare;

    let worked = height;
    for (let at = 0; at < tarns.length; at++) {
      const ring = this.ringOf(tarns[at], x, z);
      if (ring > 0 && ring < OUTSIDE) worked = carving.holdTarn(worked, tarns[at], ring);
    }
    for (let at = 0; at < pads.length; at++) {
      const pad = pads[at];
      const reach = pad.radius * (1 + carving.PAD_BLEND);
      if (Math.abs(x - pad.x) < reach && Math.abs(z - pad.z) < reach)
        worked = carving.levelSite(worked, pad, lengthOf(x - pad.x, z - pad.z));
    }
    if (trails.find(x, z)) worked = carving.gradeTrail(worked, trails);
    return isByStream && worked !== height ? carving.spareStream(worked, height, streams) : worked;
  }

  /** The tarn within whose rim a point lies, wet or not. */
  tarnAt(x: number, z: number): Tarn | undefined {
    const { tarns } = this.plan;
    for (let at = 0; at < tarns.length; at++) if (this.ringOf(tarns[at], x, z) < RIM) return tarns[at];
    return undefined;
  }

  stillLevelAt(x: number, z: number): number {
    return this.tarnAt(x, z)?.level ?? this.seaLevel;
  }

  /** The water between whose banks a point lies, whether or not the ground there is under it. */
  waterOver(x: number, z: number, water: Water): Water {
    const { streams } = this;
    water.level = this.stillLevelAt(x, z);
    water.flowX = water.flowZ = 0;
    if (!streams.find(x, z) || streams.beyondEdge > carving.BANK_WIDTH / 2 || streams.y < water.level) return water;
    const { from, to, share, distance, beyondEdge } = streams;
    // Fastest in the middle, and slack at the banks.
    const across = Math.min(1, distance / (distance - beyondEdge));
    const speed = (lerp(from.speed, to.speed, share) * (1 - 0.7 * across * across)) / distanceBetween(from, to);
    water.level = streams.y;
    water.flowX = (to.x - from.x) * speed;
    water.flowZ = (to.z - from.z) * speed;
    return water;
  }

  /** `rimShare`, but the rim gives way to any lower stream that passes along it, so that a bank stands between them. */
  private ringOf(tarn: Tarn, x: number, z: number): number {
    const { streams } = this;
    const ring = rimShare(tarn.basin, x, z);
    if (ring >= RIM || !streams.find(x, z) || streams.y > tarn.level - LEAST_LEAK) return ring;
    return Math.max(
      ring,
      Math.min(RIM, (FINDING_REACH - streams.beyondEdge) / (FINDING_REACH - 2 * carving.BANK_WIDTH)),
    );
  }

  /** Whether something of this radius would stand on a trail or in a site's clearing. */
  isCleared(x: number, z: number, radius: number): boolean {
    if (x < this.bareUntil(x, z)) return false;
    if (this.trails.find(x, z) && this.trails.beyondEdge < radius) return true;
    return this.plan.sites.some((site) => lengthOf(x - site.x, z - site.z) < site.radius + radius);
  }
}
