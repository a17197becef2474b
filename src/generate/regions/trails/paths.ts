import FlatQueue from 'flatqueue';
import { lengthOf } from '../polyline.ts';
import { FINDING_REACH } from '../region.ts';
import { STRIDE, TRAIL_SPACING, type TrailGrid } from './trail-grid.ts';

/** A grade costs as much again as the distance at `easy`, grows with its square, and is dear past `hard`. */
const GRADE = { easy: 0.17, hard: 0.27, hardToll: 110, steepest: 0.48 };
/** In metres of level walking: a right-angled turn, which keeps switchbacks long, and each metre of a bump passed over. */
const TURN_COST = 26;
const BUMP_COST = 14;

/** Sixteen headings (Galin, Peytavie, Maréchal and Guérin, 2010). A knight's move passes between two other nodes. */
const MOVES = [-2, -1, 0, 1, 2].flatMap((north) =>
  [-2, -1, 0, 1, 2].flatMap((east) => {
    if (Math.abs(east) !== 1 && Math.abs(north) !== 1) return [];
    const step = north * STRIDE + east;
    const length = lengthOf(east, north);
    const beside = length > 2 ? Math.trunc(north / 2) * STRIDE + Math.trunc(east / 2) : 0;
    return { step, beside, metres: TRAIL_SPACING * length, east: east / length, north: north / length };
  }),
);

/** The trails of one region as they grow: each node's neighbours along them. */
export type Links = Map<number, number[]>;

export function link(links: Links, a: number, b: number): void {
  links.set(a, [...(links.get(a) ?? []), b]);
  links.set(b, [...(links.get(b) ?? []), a]);
}

/** What a network says of a node: a trail runs through it, or passes between it and a neighbour. */
export const ON_TRAIL = 1;
const BY_TRAIL = 2;

export function addToNetwork(network: Uint8Array, path: number[]): void {
  path.forEach((node, at) => {
    network[node] = ON_TRAIL;
    const move = MOVES.find(({ step }) => node - step === path[at - 1]);
    if (!move) return;
    const aside = move.beside || (move.east * move.north === 0 ? 0 : Math.sign(move.east));
    network[node - aside] ||= BY_TRAIL;
    network[path[at - 1] + aside] ||= BY_TRAIL;
  });
}

/** Dijkstra's search, from a node to the nearest of a network. Switchbacks come by themselves from the cost of a grade. */
export class PathFinder {
  private readonly costs = new Float64Array(STRIDE * STRIDE);
  private readonly arrivals = new Int8Array(STRIDE * STRIDE);
  private readonly isDone = new Uint8Array(STRIDE * STRIDE);

  /** Where earlier searches began: at gates and places, which may be joined nearer to a stream. */
  private readonly starts = new Set<number>();

  constructor(private readonly grid: TrailGrid) {}

  /** The nodes from where it meets the `network` back to `start`, or nothing. `from` is the node before the start. */
  find(start: number, network: Uint8Array, from?: number): number[] | undefined {
    const { costs, arrivals, isDone } = this;
    const open = new FlatQueue<number>();
    costs.fill(Infinity);
    isDone.fill(0);
    costs[start] = 0;
    this.starts.add(start);
    if (!network.includes(ON_TRAIL)) return undefined;
    arrivals[start] = MOVES.findIndex(({ step }) => start - step === from);
    for (let node: number | undefined = start; node !== undefined; node = open.pop()) {
      if (isDone[node]) continue;
      // A fork keeps clear of streams, so that each branch has room to come to its crossing.
      if (network[node] === ON_TRAIL && (this.grid.fromStream[node] >= FINDING_REACH || this.starts.has(node))) {
        const path = [node];
        for (let at = node; at !== start; path.push(at)) at -= MOVES[arrivals[at]].step;
        // A gate may lie by a stream. One trail can go on from there, but two could not both cross it.
        for (const end of [node, start]) if (!this.grid.isFirm(end)) this.starts.delete(end);
        return path;
      }
      isDone[node] = 1;
      if (network[node] !== ON_TRAIL) this.spread(node, open, network);
    }
    return undefined;
  }

  /** The least cost of reaching each node from one, or infinity. */
  costsFrom(start: number, from: number): Float64Array {
    const nowhere = new Uint8Array(this.costs.length);
    // A corner outside the region, which no search can reach.
    nowhere[0] = ON_TRAIL;
    this.find(start, nowhere, from);
    return this.costs;
  }

  private spread(node: number, open: FlatQueue<number>, network: Uint8Array): void {
    const { costs, arrivals, isDone } = this;
    const { heights, tolls } = this.grid;
    const arrival = arrivals[node];
    for (let way = 0; way < MOVES.length; way++) {
      const { step, beside, metres, east, north } = MOVES[way];
      const next = node + step;
      if (isDone[next]) continue;
      // Two trails that crossed between nodes would be at different heights.
      if (network[next] !== ON_TRAIL && (network[node] || network[node + beside] || network[next - beside])) continue;
      const grade = Math.abs(heights[next] - heights[node]) / metres;
      if (grade > GRADE.steepest) continue;
      const toll = (tolls[node] + tolls[node + beside] + tolls[next - beside] + tolls[next]) / 4;
      const bump = Math.abs(heights[node + beside] + heights[next - beside] - heights[node] - heights[next]) / 2;
      const effort = (grade * grade) / (GRADE.easy * GRADE.easy) + GRADE.hardToll * Math.max(0, grade - GRADE.hard);
      const turn = arrival < 0 ? 0 : 1 - east * MOVES[arrival].east - north * MOVES[arrival].north;
      const cost = costs[node] + metres * (1 + effort + toll) + BUMP_COST * bump + TURN_COST * turn * (1 + turn);
      if (!(cost < costs[next])) continue;
      costs[next] = cost;
      arrivals[next] = way;
      open.push(next, cost);
    }
  }
}
