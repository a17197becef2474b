import type { Point } from '../../land/noise.ts';
import { lerp } from '../../scalar.ts';
import { BANK_WIDTH } from '../carving.ts';
import type { CoursePoint, Crossing } from '../plan.ts';
import { leftOf } from '../polyline.ts';
import type { TrailGrid } from './trail-grid.ts';

/** A ford is at most this wide, in metres. Its tread stands this high above the water, and its banks no higher than this. */
const FORD = { widest: 3.3, tread: 0.3, highest: 0.55, highestBank: 0.75 };
/** A bridge's deck clears the water, and the banks under it, by this much. They are looked at this far to each side. */
const BRIDGE = { overWater: 0.75, overBanks: -0.1, halfWidth: 0.7 };
/** A crossing reaches to this far from the water, where the ground is level with the tread again. */
const LANDING = BANK_WIDTH + 0.6;

/** The points of a line that lie over one stream. `deck` is the height that the tread needs there. */
export interface Span {
  first: number;
  last: number;
  level: number;
  deck: number;
  isFord: boolean;
}

type Stretch = Pick<Span, 'first' | 'last'>;

function straighten<Axis extends string>(line: Record<Axis, number>[], { first, last }: Stretch, axes: Axis[]): void {
  for (let at = first; at <= last; at++) {
    const share = (at - first + 1) / (last - first + 2);
    for (const axis of axes) line[at][axis] = lerp(line[first - 1][axis], line[last + 1][axis], share);
  }
}

function measure({ land, region }: TrailGrid, line: Point[], stretch: Stretch): Span {
  const { streams } = region;
  let [nearest, level, width, highestWater, highestBank] = [Infinity, 0, 0, -Infinity, -Infinity];
  let lowestWater = Infinity;
  for (let at = stretch.first; at <= stretch.last; at++) {
    const left = leftOf(line, at);
    for (const aside of [-BRIDGE.halfWidth, BRIDGE.halfWidth]) {
      const [x, z] = [line[at].x + aside * left.x, line[at].z + aside * left.z];
      const ground = region.shape(x, z, land.heights.at(x, z));
      if (!streams.find(x, z)) continue;
      // Further off, the trail's own bench takes the bank away.
      if (streams.beyondEdge < 2 * BANK_WIDTH) highestWater = Math.max(highestWater, streams.y);
      if (streams.beyondEdge < BANK_WIDTH) highestBank = Math.max(highestBank, ground);
      if (streams.beyondEdge < BANK_WIDTH) lowestWater = Math.min(lowestWater, streams.y);
      if (streams.distance < nearest) [nearest, level, width] = [streams.distance, streams.y, streams.to.width];
    }
  }
  const isFord =
    width <= FORD.widest && highestBank < level + FORD.highestBank && highestWater < lowestWater + FORD.tread;
  const deck = isFord ? level + FORD.tread : Math.max(highestWater + BRIDGE.overWater, highestBank + BRIDGE.overBanks);
  return { ...stretch, level, deck, isFord };
}

/** Finds where a line meets streams, and makes it straight there. */
export function spanStreams(grid: TrailGrid, line: Point[]): Span[] {
  const { streams } = grid.region;
  const stretches: Stretch[] = [];
  for (let at = 1; at < line.length - 1; at++) {
    if (!streams.find(line[at].x, line[at].z) || streams.beyondEdge > LANDING) continue;
    const before = stretches.at(-1);
    // One dry point between two streams is too little to land on.
    if (before && before.last >= at - 2) before.last = at;
    else stretches.push({ first: at, last: at });
  }
  return stretches.map((stretch) => {
    straighten(line, stretch, ['x', 'z']);
    return measure(grid, line, stretch);
  });
}

/** Gives a span of a graded trail an even slope. A ford that the tread could not come down to gets a bridge too. */
export function crossingOver(points: CoursePoint[], span: Span): Crossing {
  const [from, to] = [points[span.first - 1], points[span.last + 1]];
  straighten(points, span, ['y']);
  const isLow = Math.max(from.y, to.y) - span.level <= FORD.highest;
  return { from, to, waterLevel: span.level, kind: span.isFord && isLow ? 'stones' : 'bridge' };
}
