import type { Params } from '../../params/schema.ts';
import { smoothstep } from '../scalar.ts';
import { NoiseLayer, type Lattice, type Point } from './noise.ts';

/** How far the land is pushed along the contours of the bends, against the square of its scale. */
const SWIRL = 0.011;
/** The shares of the bends and the meanders in the valley noise. */
const BEND_SHARE = 0.2;
const MEANDER_SHARE = 0.05;
/** Rounds the floor of a valley just enough that its slope never jumps. */
const FLOOR_ROUNDING = 0.0004;
/** Coves reach this far from the shore, and move it this far at most. */
const SHORELAND = 0.06;
const DEEPEST_COVE = 0.016;

/**
 * Rivers run where one slow noise crosses zero, and widen into lakes, so the waters join.
 * Distances here are in units of that noise, which changes by about 1 over `land.scale`.
 */
export class Valleys {
  /** Distance from the shore, negative in water, and its change for each metre east and north. */
  inland = 0.5;
  slopeX = 0.5;
  slopeZ = 0.5;
  /** The point as the bends move it. Ridges are sampled there too, so that they follow the valleys. */
  readonly warped: Point = { x: 0.5, z: 0.5 };
  readonly meanders: NoiseLayer;
  readonly coves: NoiseLayer;

  private readonly valleys: NoiseLayer;
  private readonly bends: NoiseLayer;
  private readonly lakes: NoiseLayer;
  private readonly swirl: number;
  private readonly halfRiver: number;
  private readonly lakeWidth: number;

  constructor(lattice: Lattice, params: Params) {
    const scale = params['land.scale'];
    this.valleys = new NoiseLayer(lattice, scale, 1);
    this.bends = new NoiseLayer(lattice, scale * 0.37, 2);
    this.meanders = new NoiseLayer(lattice, scale * 0.105, 3);
    this.lakes = new NoiseLayer(lattice, scale * 0.43, 4);
    this.coves = new NoiseLayer(lattice, scale * 0.027, 13);
    this.swirl = scale * scale * SWIRL;
    this.halfRiver = params['land.rivers'] / scale / 2 + params['land.sea'];
    this.lakeWidth = params['land.lakes'];
  }

  sample(point: Point): void {
    const { warped, valleys, bends, meanders, lakes, coves, swirl, halfRiver } = this;
    // Moving along a noise's contours bends the land without pinching it.
    bends.sample(point.x, point.z);
    warped.x = point.x + swirl * bends.slopeZ;
    warped.z = point.z - swirl * bends.slopeX;
    valleys.sample(warped.x, warped.z);
    meanders.at(warped.x, warped.z);

    const broad = valleys.value + BEND_SHARE * bends.value;
    const side = broad / Math.sqrt(broad * broad + FLOOR_ROUNDING);
    this.slopeX = side * (valleys.slopeX + BEND_SHARE * bends.slopeX);
    this.slopeZ = side * (valleys.slopeZ + BEND_SHARE * bends.slopeZ);
    // Meanders wind the river and give lakes bays and islands. Both fade away from the valley, or they would ripple the hills.
    const winding = MEANDER_SHARE * meanders.value * (1 - smoothstep(0.05, 0.4, Math.abs(broad)));
    const bays = 0.38 - 0.62 * meanders.value * (1 - smoothstep(0.15, 0.35, Math.abs(broad)));
    const lake = smoothstep(-0.16, 0.5, lakes.at(point.x, point.z)) * this.lakeWidth * bays;
    this.inland = Math.abs(broad + winding) - halfRiver - lake;

    const fromShore = Math.abs(this.inland);
    if (fromShore > SHORELAND) return;
    // Coves and headlands, small enough by a river that they never close it.
    const depth = Math.min(DEEPEST_COVE, halfRiver + 0.4 * Math.abs(lake));
    this.inland += coves.at(point.x, point.z) * depth * (1 - smoothstep(0, SHORELAND, fromShore));
  }
}
