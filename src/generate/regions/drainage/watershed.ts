import { hash } from '../../random.ts';
import { isOnDenseFile } from '../between-samples.ts';
import { clamp } from '../../scalar.ts';
import { boundsOf, type Bounded } from '../bounds.ts';
import type { Stream, Tarn } from '../plan.ts';
import { floodCatchment, type Catchment } from './catchment.ts';
import { Confluences, type Confluence } from './confluences.ts';
import { columnOf, NODE_SPACING, pointOf, rowOf, type FlowGrid } from './flow-grid.ts';
import { traceStream, trimStream } from './stream-line.ts';
import { fitStream, widthFor, type StreamBrief } from './stream.ts';
import { fillTarns } from './tarns.ts';

/** A spring needs this many square metres of land above it at `streams.density` 1, and four times as much at 0.5. */
const SPRING_AREA = 30_000;
/** Streams run through at most this share of a catchment's nodes, though `always` may, and no more than `ever`. */
const STREAM_NODES = { share: 0.15, always: 60, ever: 3000 };
/** A tributary of fewer points than this is left out. */
const SHORTEST_BROOK = 16;

/** All the water of one catchment. */
export interface Watershed {
  streams: Bounded<Stream>[];
  tarns: Tarn[];
}

/** A stream before it has levels. It runs to still water at a level, or to a point of an earlier stream. */
interface Draft extends StreamBrief {
  mouth: number | Confluence;
}

/** For each node, its greatest feeder that carries a stream, or -1; and the lowest tarn upstream. */
function lookUpstream({ receivers, areas }: Catchment, tarnAt: (Tarn | undefined)[], springArea: number): number[][] {
  const feeders = receivers.map(() => -1);
  const ceilings = tarnAt.map((tarn) => tarn?.level ?? Infinity);
  for (let at = receivers.length - 1; at > 0; at--) {
    if (areas[at] < springArea) continue;
    const below = receivers[at];
    if (feeders[below] < 0 || areas[at] > areas[feeders[below]]) feeders[below] = at;
    ceilings[below] = Math.min(ceilings[below], ceilings[at]);
  }
  return [feeders, ceilings];
}

/** Follows the greatest feeder up from each mouth and junction, main streams before their tributaries. */
function draftStreams(
  { land }: FlowGrid,
  catchment: Catchment,
  tarnAt: (Tarn | undefined)[],
  springArea: number,
): Draft[] {
  const { nodes, heights, receivers, areas } = catchment;
  const [feeders, ceilings] = lookUpstream(catchment, tarnAt, springArea);
  const drafts: Draft[] = [];
  const confluences = new Confluences();
  for (let last = 1; last < nodes.length; last++) {
    const end = receivers[last];
    const stillLevel = tarnAt[end]?.level ?? (end === 0 ? land.seaLevel : undefined);
    if (areas[last] < springArea || (stillLevel === undefined && feeders[end] === last)) continue;
    if (tarnAt[last] && tarnAt[last] === tarnAt[end]) continue;
    const course = [end, last];
    while (!tarnAt[course.at(-1)!] && feeders[course.at(-1)!] >= 0) course.push(feeders[course.at(-1)!]);
    course.reverse();

    const along = (values: number[]): number[] => course.map((at) => values[at]);
    const salt = hash(columnOf(nodes[last]), rowOf(nodes[last]), land.seed);
    const source = tarnAt[course[0]];
    const line = trimStream(
      land,
      traceStream(land, along(nodes).map(pointOf), along(heights), widthFor(areas[last]), salt),
      source,
      tarnAt[end] ?? (end === 0 ? 'sea' : undefined),
    );
    const brief = { areas: along(areas), ceilings: along(ceilings), confluences: [], source, salt };
    const joined = confluences.join(line, widthFor(areas[last]), stillLevel === undefined);
    const mouth = joined?.confluence ?? stillLevel;
    // Its main stream may have ended early, in water that the coarse grid missed. Or it rises beside another.
    if (mouth === undefined || (joined && !source && joined.line.length < SHORTEST_BROOK)) continue;
    if (joined) drafts[joined.confluence.stream].confluences.push(joined.confluence.at);
    const draft = { ...brief, line: joined?.line ?? line, mouth, isTributary: joined !== undefined };
    confluences.add(drafts.length, draft.line, (station) => widthFor(brief.areas[Math.floor(station.along)]));
    drafts.push(draft);
  }
  return drafts;
}

/** On a smooth slope the grid's lines of flow never meet, and each would become a stream. This keeps the greatest. */
function leastSpringArea({ areas }: Catchment): number {
  const most = Math.floor(clamp(STREAM_NODES.share * areas.length, STREAM_NODES.always, STREAM_NODES.ever));
  return areas.length > most ? Float64Array.from(areas).sort()[areas.length - most] : 0;
}

/** Plans from the outlet upward, so each stream knows the level of the water that it runs to. */
export function planWatershed(grid: FlowGrid, outlet: number): Watershed {
  const density = grid.land.params['streams.density'];
  const catchment = floodCatchment(grid, outlet);
  const springArea = Math.max(SPRING_AREA / (density * density), leastSpringArea(catchment));
  // No bed can be cut in a dense file, so neither it nor the land that drains with it has water.
  if (catchment.nodes.some((node) => isOnDenseFile(grid.land, pointOf(node), 3 * NODE_SPACING)))
    return { streams: [], tarns: [] };
  const tarnAt = fillTarns(grid, catchment, springArea);
  const streams: Bounded<Stream>[] = [];
  for (const { mouth, ...brief } of draftStreams(grid, catchment, tarnAt, springArea)) {
    const floor = typeof mouth === 'number' ? mouth : streams[mouth.stream].item.points[mouth.at].y;
    const stream = fitStream(grid.land, brief, floor);
    streams.push({ item: stream, ...boundsOf(stream.points) });
  }
  return { streams, tarns: [...new Set(tarnAt)].filter((tarn) => tarn !== undefined) };
}
