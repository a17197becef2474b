import { OUTSIDE } from '../basin.ts';
import { heldRim } from '../between-samples.ts';
import type { Basin, Tarn } from '../plan.ts';
import { NODE_AREA, type Catchment } from './catchment.ts';
import { columnOf, NEIGHBOURS, NODE_SPACING, pointOf, rowOf, type FlowGrid } from './flow-grid.ts';

/** Outflow wears a rim down by this many metres, and by this share of the hollow's depth. */
const WEAR = { least: 0.7, share: 0.08 };
/** At `streams.tarns` 0.5, a tarn has at least this many nodes and this depth in metres. */
const SMALLEST = { nodes: 4, depth: 1.8 };
/** A stream cuts through a smaller hollow, unless it would have to cut deeper than this. */
const DEEPEST_CUT = 5;
/** The pool in which a stream ends, where the land has no way out. */
const SINK = { depth: 2, mostNodes: 80 };
/** A hollow whose water would stand less than this above the water below it is left to the stream. */
const LEAST_HEAD = 0.4;

/** A tarn stays this many metres below a divide, beyond which another stream may have cut down. */
const DIVIDE_MARGIN = 6;

function basinOf(wet: number[]): Basin {
  const [columns, rows] = [wet.map(columnOf), wet.map(rowOf)];
  const [west, south] = [columns, rows].map((all) => Math.min(...all) - OUTSIDE);
  const [across, up] = [Math.max(...columns) + OUTSIDE + 1 - west, Math.max(...rows) + OUTSIDE + 1 - south];
  const rings = new Array<number>(across * up).fill(OUTSIDE);
  const places = wet.map((_, index) => (rows[index] - south) * across + columns[index] - west);
  for (const at of places) for (const row of [at - across, at, at + across]) rings.fill(1, row - 1, row + 2);
  for (const at of places) rings[at] = 0;
  return { x: west * NODE_SPACING, z: south * NODE_SPACING, spacing: NODE_SPACING, columns: across, rows: up, rings };
}

/** The tarn, if any, under which each node of a catchment lies. `springArea` is what it takes to feed a stream. */
export function fillTarns(grid: FlowGrid, catchment: Catchment, springArea: number): (Tarn | undefined)[] {
  const { nodes, heights, receivers, spills, areas } = catchment;
  const { params, seaLevel } = grid.land;
  const tarnAt = new Array<Tarn | undefined>(nodes.length).fill(undefined);
  function fill(level: number, wet: number[]): void {
    const deepest = wet.reduce((lowest, at) => (heights[at] < heights[lowest] ? at : lowest));
    const basin = basinOf(wet.map((at) => nodes[at]));
    const tarn = { ...pointOf(nodes[deepest]), level, area: wet.length * NODE_AREA, basin };
    for (const at of wet) tarnAt[at] = tarn;
  }

  /** The lowest of a node's neighbours that drain elsewhere. Water above that would be another catchment's too. */
  function divideAt(at: number): number {
    const foreign = NEIGHBOURS.map((step) => nodes[at] + step).filter((node) => grid.outletOf(node) !== nodes[0]);
    return Math.min(...foreign.map((node) => grid.heightOf(node)));
  }

  /** Lowers a level until no sample of an imported place lets the water out. An outlet stays wet. */
  function seal(level: number, hollow: number[]): [level: number, wet: number[]] {
    const wet = hollow.filter((at) => heights[at] < level || at === 0);
    const leak = grid.land.held && wet.length > 0 ? heldRim(grid.land, basinOf(wet.map((at) => nodes[at]))) : Infinity;
    return leak < level ? seal(leak, wet) : [level, wet];
  }

  if (!grid.isSea(nodes[0]) && areas[0] >= springArea) {
    const level = heights[0] + SINK.depth;
    const wet = new Set([0]);
    for (let at = 1; at < nodes.length && wet.size < SINK.mostNodes; at++)
      if (heights[at] < level && wet.has(receivers[at]) && divideAt(at) === Infinity) wet.add(at);
    fill(...seal(level, [...wet]));
  }

  const hollows = new Map<number, number[]>();
  spills.forEach((spill, at) => {
    if (spill !== at) hollows.get(spill)?.push(at);
    else hollows.set(at, []);
  });
  const scale = 0.5 / params['streams.tarns'];
  /** The level of the still water that each node drains to. Spills come in order, so it is known below each hollow. */
  const below = [tarnAt[0]?.level ?? seaLevel];
  for (let at = 1; at < nodes.length; at++) {
    below[at] = tarnAt[at]?.level ?? below[receivers[at]];
    const hollow = hollows.get(at);
    if (!hollow?.length) continue;
    const floor = hollow.reduce((lowest, other) => Math.min(lowest, heights[other]), Infinity);
    const worn = heights[at] - WEAR.least - WEAR.share * (heights[at] - floor);
    const highest = hollow.reduce(
      (least, other) => (heights[other] < least ? Math.min(least, divideAt(other) - DIVIDE_MARGIN) : least),
      worn,
    );
    const [level, wet] = seal(highest, hollow);
    const isLarge = wet.length >= SMALLEST.nodes * scale && level - floor >= SMALLEST.depth * scale;
    const damsStream = level - floor > DEEPEST_CUT && areas[at] >= springArea;
    if ((isLarge || damsStream) && wet.length > 0 && level > below[at] + LEAST_HEAD) fill(level, wet);
  }
  return tarnAt;
}
