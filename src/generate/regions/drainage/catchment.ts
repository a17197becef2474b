import FlatQueue from 'flatqueue';
import { NEIGHBOURS, NODE_SPACING, type FlowGrid } from './flow-grid.ts';

/** Land that is further than this many nodes upstream of an outlet gets no water, which bounds the work. */
const LONGEST_COURSE = 400;
/** Nor does the highest land of a catchment that has more nodes than this, which is 80 km². */
const MOST_NODES = 80_000;
export const NODE_AREA = NODE_SPACING * NODE_SPACING;

/** All the land that drains to one outlet, as a tree. The outlet comes first, and each node after the one it flows to. */
export interface Catchment {
  nodes: number[];
  heights: number[];
  /** The places in these lists of the node that each flows to, and of the highest that its water must pass. */
  receivers: number[];
  spills: number[];
  /** What drains through each, in square metres. */
  areas: number[];
}

/** A priority flood (Barnes, Lehman and Mulla, 2014) up from an outlet. Taking the lowest first keeps to valley floors. */
export function floodCatchment(grid: FlowGrid, outlet: number): Catchment {
  const [nodes, heights, receivers, spills, steps] = [[outlet], [grid.heightOf(outlet)], [0], [0], [0]];
  const seen = new Set(nodes);
  const shore = new FlatQueue<number>();
  for (let at: number | undefined = 0; at !== undefined && nodes.length < MOST_NODES; at = shore.pop()) {
    if (steps[at] === LONGEST_COURSE) continue;
    for (const step of NEIGHBOURS) {
      const node = nodes[at] + step;
      if (seen.has(node)) continue;
      seen.add(node);
      if (grid.outletOf(node) !== outlet) continue;
      const height = grid.heightOf(node);
      shore.push(nodes.length, height);
      spills.push(height > heights[spills[at]] ? nodes.length : spills[at]);
      nodes.push(node);
      heights.push(height);
      receivers.push(at);
      steps.push(steps[at] + 1);
    }
  }
  const areas = nodes.map(() => NODE_AREA);
  for (let at = nodes.length - 1; at > 0; at--) areas[receivers[at]] += areas[at];
  return { nodes, heights, receivers, spills, areas };
}
