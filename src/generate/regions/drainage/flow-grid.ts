import FlatQueue from 'flatqueue';
import QuickLRU from 'quick-lru';
import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { hashUnit } from '../../random.ts';

/** Water is routed between nodes this many metres apart. */
export const NODE_SPACING = 32;
/** A node is one number, `row * ROW + column`, so a neighbour is a sum away. A double holds it exactly anywhere. */
const ROW = 2 ** 27;
export const nodeAt = (column: number, row: number): number => row * ROW + column;
export const rowOf = (node: number): number => Math.round(node / ROW);
export const columnOf = (node: number): number => node - rowOf(node) * ROW;
export const pointOf = (node: number): Point => ({ x: columnOf(node) * NODE_SPACING, z: rowOf(node) * NODE_SPACING });
/** The four along the axes come first. */
export const NEIGHBOURS = [1, -1, ROW, -ROW, ROW + 1, ROW - 1, 1 - ROW, -1 - ROW];

const BLOCK = 16;
const MOST_BLOCKS = 1024;
/** Up to this much is added to each height, in metres, so that level ground has no ties. */
const JITTER = 0.01;
/** A pit that would flood more nodes than this keeps its water. */
const WIDEST_FLOOD = 1200;
/** So does one that is this many nodes from its outlet. Real places drain far, and this keeps their catchments small. */
const FURTHEST_PIT = 240;

interface Block {
  column: number;
  row: number;
  heights: Float64Array;
  /** NaN until asked for. */
  outlets: Float64Array;
  /** Nodes from each to its outlet. */
  distances: Float64Array;
}

function createBlock(column: number, row: number, heights: Float64Array): Block {
  const { length } = heights;
  return { column, row, heights, outlets: new Float64Array(length).fill(NaN), distances: new Float64Array(length) };
}

/** The bare land on an endless coarse grid, and where its water ends up. No answer depends on what was asked before. */
export class FlowGrid {
  private readonly blocks = new QuickLRU<number, Block>({ maxSize: MOST_BLOCKS });
  private block = createBlock(NaN, NaN, new Float64Array());

  constructor(readonly land: Terrain) {}

  heightOf(node: number): number {
    const at = this.seek(node);
    return this.block.heights[at];
  }

  isSea(node: number): boolean {
    return this.heightOf(node) <= this.land.seaLevel + JITTER;
  }

  /** The node of the sea, or the closed pit, that a node drains to. */
  outletOf(node: number): number {
    let outlet = this.knownOutlet(node);
    if (!Number.isNaN(outlet)) return outlet;
    const path: { passed: number; isPit: boolean; steps: number }[] = [];
    let here = node;
    while (Number.isNaN(outlet)) {
      const below = this.isSea(here) ? here : this.steepestFrom(here);
      const next = below ?? this.escapeFrom(here);
      const steps = Math.max(Math.abs(columnOf(next - here)), Math.abs(rowOf(next - here)));
      path.push({ passed: here, isPit: below === undefined, steps });
      outlet = next === here ? here : this.knownOutlet(next);
      here = next;
    }
    const end = this.seek(here);
    let distance = this.block.distances[end];
    for (const { passed, isPit, steps } of path.reverse()) {
      distance += steps;
      if (isPit && distance > FURTHEST_PIT) [outlet, distance] = [passed, 0];
      const at = this.seek(passed);
      this.block.outlets[at] = outlet;
      this.block.distances[at] = distance;
    }
    return outlet;
  }

  private knownOutlet(node: number): number {
    const at = this.seek(node);
    return this.block.outlets[at];
  }

  private steepestFrom(node: number): number | undefined {
    const height = this.heightOf(node);
    let steepest = 0;
    let receiver: number | undefined;
    for (let way = 0; way < NEIGHBOURS.length; way++) {
      const fall = (height - this.heightOf(node + NEIGHBOURS[way])) * (way < 4 ? 1 : Math.SQRT1_2);
      if (fall <= steepest) continue;
      steepest = fall;
      receiver = node + NEIGHBOURS[way];
    }
    return receiver;
  }

  /** Floods a pit until the water finds lower ground. Every step is thus downhill, and water never goes in circles. */
  private escapeFrom(pit: number): number {
    const floor = this.heightOf(pit);
    const shore = new FlatQueue<number>();
    const seen = new Set([pit]);
    for (let node = pit, flooded = 0; flooded < WIDEST_FLOOD; node = shore.pop()!, flooded++) {
      if (this.heightOf(node) < floor) return node;
      for (const step of NEIGHBOURS) {
        if (seen.has(node + step)) continue;
        seen.add(node + step);
        shore.push(node + step, this.heightOf(node + step));
      }
    }
    return pit;
  }

  /** Makes a node's block the present one, and gives its place there. */
  private seek(node: number): number {
    const row = rowOf(node);
    const column = node - row * ROW;
    const [blockColumn, blockRow] = [column & -BLOCK, row & -BLOCK];
    if (blockColumn !== this.block.column || blockRow !== this.block.row)
      this.block = this.blocks.get(nodeAt(blockColumn, blockRow)) ?? this.sample(blockColumn, blockRow);
    return (row - blockRow) * BLOCK + column - blockColumn;
  }

  private sample(column: number, row: number): Block {
    const grid = { x: column * NODE_SPACING, z: row * NODE_SPACING, spacing: NODE_SPACING, size: BLOCK };
    const heights = Float64Array.from(this.land.heights.fill(grid));
    for (let at = 0; at < heights.length; at++)
      heights[at] += JITTER * hashUnit(column + (at % BLOCK), row + Math.floor(at / BLOCK), this.land.seed);
    const block = createBlock(column, row, heights);
    this.blocks.set(nodeAt(column, row), block);
    return block;
  }
}
