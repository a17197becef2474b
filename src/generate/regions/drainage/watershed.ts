import { hash } from '../../random.ts';
import { boundsOf, type Bounded } from '../bounds.ts';
import type { Stream, Tarn } from '../plan.ts';
import { floodCatchment, type Catchment } from './catchment.ts';
import { columnOf, pointOf, rowOf, type FlowGrid } from './flow-grid.ts';
import { joinStream, traceStream } from './stream-line.ts';
import { fitStream, widthFor } from './stream.ts';
import { fillTarns } from './tarns.ts';

/** A spring needs this many square metres of land above it at `streams.density` 1, and four times as much at 0.5. */
const SPRING_AREA = 30_000;
/** A tributary may join any water within this many metres of its last node. */
const CONFLUENCE_REACH = 130;

/** All the water of one catchment. */
export interface Watershed {
  streams: Bounded<Stream>[];
  tarns: Tarn[];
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

/** Plans from the outlet upward, so each stream knows the level of the water that it runs to. */
export function planWatershed(grid: FlowGrid, outlet: number): Watershed {
  const { land } = grid;
  const density = land.params['streams.density'];
  const springArea = SPRING_AREA / (density * density);
  const catchment = floodCatchment(grid, outlet);
  const { nodes, heights, receivers, areas } = catchment;
  const tarnAt = fillTarns(grid, catchment, springArea);
  const [feeders, ceilings] = lookUpstream(catchment, tarnAt, springArea);
  const streams: Bounded<Stream>[] = [];

  for (let mouth = 1; mouth < nodes.length; mouth++) {
    const end = receivers[mouth];
    const endsInStillWater = end === 0 || tarnAt[end] !== undefined;
    if (areas[mouth] < springArea || (!endsInStillWater && feeders[end] === mouth)) continue;
    if (tarnAt[mouth] && tarnAt[mouth] === tarnAt[end]) continue;
    const course = [end, mouth];
    while (!tarnAt[course.at(-1)!] && feeders[course.at(-1)!] >= 0) course.push(feeders[course.at(-1)!]);
    course.reverse();

    const along = (values: number[]): number[] => course.map((at) => values[at]);
    const salt = hash(columnOf(nodes[mouth]), rowOf(nodes[mouth]), land.seed);
    let line = traceStream(land, along(nodes).map(pointOf), along(heights), salt);
    let floor = tarnAt[end]?.level ?? land.seaLevel;
    if (!endsInStillWater) {
      const { x, z } = pointOf(nodes[end]);
      const near = streams.flatMap(({ item }) =>
        item.points.filter((point) => Math.max(Math.abs(point.x - x), Math.abs(point.z - z)) < CONFLUENCE_REACH),
      );
      // The main stream may have ended early, in water that the coarse grid missed.
      if (near.length === 0) continue;
      const joined = joinStream(line, widthFor(areas[mouth]), near);
      [line, floor] = [joined.line, joined.confluence.y];
    }
    const brief = { line, areas: along(areas), ceilings: along(ceilings), source: tarnAt[course[0]], floor, salt };
    const stream = fitStream(land, brief);
    streams.push({ item: stream, ...boundsOf(stream.points) });
  }
  return { streams, tarns: [...new Set(tarnAt)].filter((tarn) => tarn !== undefined) };
}
