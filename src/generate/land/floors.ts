import type { Grid } from '../grid.ts';
import { lerp, ramp } from '../scalar.ts';
import { FLOORS } from './channels.ts';
import type { Cover, Site } from './cover.ts';
import type { Terrain } from './ground.ts';
import { broadWetness, emptyStance, Stands } from './stands.ts';

const FLOOR_NAMES = Object.keys(FLOORS);
const [HEATH, BOG] = ['heath', 'bog'].map((name) => FLOOR_NAMES.indexOf(name));
/** Stands are weighed at every so many samples, on a lattice that neighbouring tiles share. */
const STAND_STEP = 8;
/** A wood's own floor takes over from grass between these shares of forest. */
const CLOSED_WOOD = { from: 0.46, to: 0.72 };
/** Heath begins at this share of the tree line where it is neither dry nor damp, and lower where it is dry. */
const HEATH_LINE = 0.72;
/** A bog is no steeper than this, as rise over run. */
const STEEPEST_BOG = 0.2;

/** Decides which habitat's floor lies on each sample of a grid. */
export class Floors {
  /** Four bytes for each sample, as `FLOORS` says. */
  readonly bytes: Uint8Array;
  private readonly stands: Stands;
  private readonly stance = emptyStance();
  /** Four shares at each node of the lattice, found when a wood first asks. The last marks that they have been. */
  private readonly nodes: Float32Array;
  private readonly nodesAcross: number;
  private readonly first: { column: number; row: number };
  private readonly limits;

  constructor(
    private readonly terrain: Terrain,
    private readonly grid: Grid,
  ) {
    const { params, lattice } = terrain;
    const { x, z, size, spacing } = grid;
    this.bytes = new Uint8Array(4 * size * size);
    this.stands = new Stands(lattice, params);
    this.nodesAcross = Math.ceil(size / STAND_STEP) + 2;
    this.nodes = new Float32Array(4 * this.nodesAcross ** 2);
    this.first = { column: Math.floor(x / spacing / STAND_STEP), row: Math.floor(z / spacing / STAND_STEP) };
    this.limits = { treeLine: params['forest.treeLine'], heath: params['meadow.heath'], bog: params['meadow.bog'] };
  }

  decide(column: number, row: number, site: Site, cover: Cover): void {
    const { bytes, limits } = this;
    const at = 4 * (row * this.grid.size + column);
    const wooded = ramp(CLOSED_WOOD.from, CLOSED_WOOD.to, cover.forest);
    const altitude = (site.height - this.terrain.seaLevel) / limits.treeLine;
    const heath = altitude - HEATH_LINE - 1.3 * site.damp + 0.7 * site.patch + 2.4 * (limits.heath - 0.5);
    const bog = site.damp + 0.35 * site.patch - 0.6 * site.slope + 0.9 * (limits.bog - 0.55);
    const open = 255 * (1 - wooded);
    if (limits.heath > 0) bytes[at + HEATH] = open * ramp(0, 0.3, heath);
    if (limits.bog > 0 && site.slope < STEEPEST_BOG)
      bytes[at + BOG] = open * ramp(0, 0.1, Math.min(bog, STEEPEST_BOG - site.slope));
    if (wooded > 0) this.addStands(column, row, at, 255 * wooded);
  }

  private addStands(column: number, row: number, at: number, weight: number): void {
    const { grid, first, nodes, nodesAcross, bytes } = this;
    const u = (grid.x / grid.spacing + column) / STAND_STEP - first.column;
    const v = (grid.z / grid.spacing + row) / STAND_STEP - first.row;
    const [west, south] = [Math.floor(u), Math.floor(v)];
    const below = south * nodesAcross + west;
    const above = below + nodesAcross;
    if (nodes[4 * below + 3] + nodes[4 * below + 7] + nodes[4 * above + 3] + nodes[4 * above + 7] < 4)
      for (const node of [below, below + 1, above, above + 1]) this.weighNode(node);
    for (let floor = 0; floor < BOG; floor++) {
      const southern = lerp(nodes[4 * below + floor], nodes[4 * below + 4 + floor], u - west);
      const northern = lerp(nodes[4 * above + floor], nodes[4 * above + 4 + floor], u - west);
      bytes[at + floor] += weight * lerp(southern, northern, v - south);
    }
  }

  private weighNode(node: number): void {
    const { terrain, stands, stance, nodes, nodesAcross, first } = this;
    if (nodes[4 * node + 3] > 0) return;
    nodes[4 * node + 3] = 1;
    stance.x = (first.column + (node % nodesAcross)) * STAND_STEP * this.grid.spacing;
    stance.z = (first.row + Math.floor(node / nodesAcross)) * STAND_STEP * this.grid.spacing;
    stance.altitude = (terrain.bare.heights.at(stance.x, stance.z) - terrain.seaLevel) / this.limits.treeLine;
    stance.wetness = broadWetness(terrain.rules.damp.at(stance.x, stance.z));
    const total = stands.weighOwners(stance);
    stands.species.forEach(({ floor }, index) => {
      if (floor !== 'grass' && total > 0) nodes[4 * node + FLOOR_NAMES.indexOf(floor)] += stands.weights[index] / total;
    });
  }
}
