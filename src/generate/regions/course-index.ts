import type { Point } from '../land/noise.ts';
import { clamp, lerp } from '../scalar.ts';
import { boundsOf, type Bounds } from './bounds.ts';
import { BUCKET, bucketAt, BUCKETS, bucketsRound } from './buckets.ts';
import type { Course, CoursePoint } from './plan.ts';

/** Numbers kept for a segment: its start, its run east and north, one over its squared length, and its unbroken stretch of course. */
const SEGMENT = 6;

interface Filing {
  starts: Uint32Array;
  listed: Uint16Array;
}

/** How far along a segment a bucket's middle lies, plus or minus (by `way`) what its corners add. */
function shareOfBucket(segments: Float64Array, segment: number, x: number, z: number, way: number): number {
  const at = SEGMENT * segment;
  const east = segments[at + 2];
  const north = segments[at + 3];
  const spread = (BUCKET / 2) * (Math.abs(east) + Math.abs(north));
  return ((x - segments[at]) * east + (z - segments[at + 1]) * north + way * spread) * segments[at + 4];
}

/**
 * Every bucket's segments in one list, by a counting sort. An array for each bucket would take several times the memory.
 * A segment is left out where all of the bucket lies past its end and along the next, which is then always nearer, or
 * likewise before its start. That is most of them.
 */
function fileSegments(corner: Point, segments: Float64Array, reaches: Bounds[]): Filing {
  const goesOn = (from: number, to: number, column: number, row: number): boolean => {
    if (to < 0 || to >= reaches.length || segments[SEGMENT * to + 5] !== segments[SEGMENT * from + 5]) return false;
    const { west, east, south, north } = reaches[to];
    if (column < west || column > east || row < south || row > north) return false;
    const x = corner.x + BUCKET * (column + 0.5);
    const z = corner.z + BUCKET * (row + 0.5);
    return to > from
      ? shareOfBucket(segments, from, x, z, -1) > 1 && shareOfBucket(segments, to, x, z, -1) > 0
      : shareOfBucket(segments, from, x, z, 1) < 0 && shareOfBucket(segments, to, x, z, 1) < 1;
  };
  const starts = new Uint32Array(BUCKETS * BUCKETS + 1);
  const pairs: number[] = [];
  reaches.forEach(({ west, east, south, north }, segment) => {
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        if (goesOn(segment, segment + 1, column, row) || goesOn(segment, segment - 1, column, row)) continue;
        starts[row * BUCKETS + column]++;
        pairs.push(row * BUCKETS + column, segment);
      }
    }
  });
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const listed = new Uint16Array(pairs.length / 2);
  for (let at = pairs.length - 2; at >= 0; at -= 2) listed[--starts[pairs[at]]] = pairs[at + 1];
  return { starts, listed };
}

/**
 * Finds the nearest course to a point of one region. Far from any it costs one look-up, which a tree of boxes could
 * not match. The answer is kept in fields, so that asking allocates nothing.
 */
export class CourseIndex<Step extends CoursePoint> {
  /** The nearest point lies `share` of the way between these two. */
  from!: Step;
  to!: Step;
  share = 0.5;
  /** The way from the point asked about to the middle line, and its length. */
  towardX = 0.5;
  towardZ = 0.5;
  distance = 0.5;
  /** How far the point is from the course's edge, and negative within it. */
  beyondEdge = 0.5;

  /** The point that those answer for. */
  private x = NaN;
  private z = NaN;
  private readonly steps: Step[];
  private readonly segments: Float64Array;
  /** Where each bucket's segments start in `listed`. */
  private readonly starts: Uint32Array;
  private readonly listed: Uint16Array;

  /** `reachOf` says how far beyond its edge each point must be found. */
  constructor(
    private readonly corner: Point,
    courses: readonly Course<Step>[],
    reachOf: (step: Step) => number,
  ) {
    const steps: Step[] = (this.steps = []);
    const segments: number[] = [];
    const reaches: Bounds[] = [];
    let stretch = 0;
    for (const { points } of courses) {
      for (let at = 1; at < points.length; at++) {
        const [from, to] = [points[at - 1], points[at]];
        const reach = Math.max(reachOf(from) + from.width / 2, reachOf(to) + to.width / 2);
        const buckets = bucketsRound(corner, boundsOf([from, to]), reach);
        if (!buckets) continue;
        if (at === 1 || steps.at(-1) !== from) stretch++;
        reaches.push(buckets);
        const [east, north] = [to.x - from.x, to.z - from.z];
        segments.push(from.x, from.z, east, north, 1 / (east * east + north * north || 1), stretch);
        steps.push(from, to);
      }
    }
    this.segments = Float64Array.from(segments);
    ({ starts: this.starts, listed: this.listed } = fileSegments(corner, this.segments, reaches));
  }

  /** Says whether there is a course within reach. Of several, it takes the one whose edge is nearest. */
  find(x: number, z: number): boolean {
    const bucket = bucketAt(x - this.corner.x, z - this.corner.z);
    if (!this.hasAnyIn(bucket)) return false;
    // Heights, cover and planting often ask about the same point in turn.
    if (x !== this.x || z !== this.z) {
      this.x = x;
      this.z = z;
      this.search(this.starts[bucket], this.starts[bucket + 1]);
    }
    return true;
  }

  private search(first: number, end: number): void {
    const { segments, listed, x, z } = this;
    this.beyondEdge = Infinity;
    let nearest = 0;
    let nearestShare = 0;
    let least = Infinity;
    for (let index = first; index < end; index++) {
      const at = SEGMENT * listed[index];
      const east = x - segments[at];
      const north = z - segments[at + 1];
      const share = clamp((east * segments[at + 2] + north * segments[at + 3]) * segments[at + 4], 0, 1);
      const offEast = east - share * segments[at + 2];
      const offNorth = north - share * segments[at + 3];
      const squared = offEast * offEast + offNorth * offNorth;
      if (squared < least) {
        least = squared;
        nearest = listed[index];
        nearestShare = share;
      }
      if (index + 1 < end && segments[SEGMENT * listed[index + 1] + 5] === segments[at + 5]) continue;
      this.consider(nearest, nearestShare, Math.sqrt(least));
      least = Infinity;
    }
  }

  hasAnyIn(bucket: number): boolean {
    return this.starts[bucket] < this.starts[bucket + 1];
  }

  /** Positive if the point that was found lies to the left of its course. */
  get side(): number {
    const { from, to } = this;
    return (to.z - from.z) * this.towardX - (to.x - from.x) * this.towardZ > 0 ? 1 : -1;
  }

  get y(): number {
    return lerp(this.from.y, this.to.y, this.share);
  }

  private consider(segment: number, share: number, distance: number): void {
    const from = this.steps[2 * segment];
    const to = this.steps[2 * segment + 1];
    const beyondEdge = distance - lerp(from.width, to.width, share) / 2;
    if (beyondEdge >= this.beyondEdge) return;
    this.from = from;
    this.to = to;
    this.share = share;
    this.distance = distance;
    this.beyondEdge = beyondEdge;
    this.towardX = lerp(from.x, to.x, share) - this.x;
    this.towardZ = lerp(from.z, to.z, share) - this.z;
  }
}
