import referencePermutation from '../../../assets/permutation.json' with { type: 'json' };
import type { Grid } from '../grid.ts';
import { createRandom } from '../random.ts';

// Perlin's improved noise in Gustavson's two-dimensional form. Values lie within about ±0.76.
const SCALE = 0.507;
const GRADIENT_X = [1, -1, 1, -1, 2, 2, -2, -2];
const GRADIENT_Z = [2, 2, -2, -2, 1, -1, 1, -1];

const fade = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);
const fadeSlope = (t: number): number => 30 * t * t * (t - 1) * (t - 1);

/** A seed's permutation, written twice so that indices need no wrapping, and the gradient that each entry picks. */
export interface Lattice {
  permutation: Uint8Array;
  gradientX: Float64Array;
  gradientZ: Float64Array;
}

/** Seed 0 keeps Perlin's own permutation; any other shuffles it. The noise repeats after `period` cells, a power of two. */
export function createLattice(seed: number, period = 256): Lattice {
  const order = [...referencePermutation];
  const random = createRandom(seed);
  for (let last = seed === 0 ? 0 : 255; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  const permutation = Uint8Array.from({ length: 512 }, (_, index) => order[index % period]);
  return {
    permutation,
    gradientX: Float64Array.from(permutation, (hash) => SCALE * GRADIENT_X[hash & 7]),
    gradientZ: Float64Array.from(permutation, (hash) => SCALE * GRADIENT_Z[hash & 7]),
  };
}

export interface Point {
  x: number;
  z: number;
}

/**
 * One octave, turned and shifted at will, sampled a point at a time. The point and the results go through fields,
 * because numbers passed to or from a function that is not inlined are allocated on the heap. So are those read from
 * objects of more than four shapes, which is why it takes no `Point`.
 */
export class NoiseLayer {
  value = 0.5;
  /** Change of `value` for each metre east and north. */
  slopeX = 0.5;
  slopeZ = 0.5;
  private x = 0.5;
  private z = 0.5;
  private readonly cos: number;
  private readonly sin: number;
  private readonly shift: number;
  /** The cell of the last point, and the gradients at its corners. Most points lie in the same cell as the one before. */
  private column = NaN;
  private row = NaN;
  private southWestX = 0.5;
  private southWestZ = 0.5;
  private southEastX = 0.5;
  private southEastZ = 0.5;
  private northWestX = 0.5;
  private northWestZ = 0.5;
  private northEastX = 0.5;
  private northEastZ = 0.5;

  /** Each `variant` gets its own angle and shift, so that no two layers line up. Variant 0 has neither. */
  constructor(
    private readonly lattice: Lattice,
    wavelength: number,
    variant = 0,
  ) {
    let [cos, sin] = [1 / wavelength, 0];
    for (let turn = 0; turn < variant; turn++) [cos, sin] = [0.8 * cos - 0.6 * sin, 0.6 * cos + 0.8 * sin];
    this.cos = cos;
    this.sin = sin;
    this.shift = variant * 17.317;
  }

  at(x: number, z: number): number {
    this.x = x;
    this.z = z;
    this.evaluate(false);
    return this.value;
  }

  /** Finds `value` and its slopes, which are nearly half the work. */
  sample(x: number, z: number): void {
    this.x = x;
    this.z = z;
    this.evaluate(true);
  }

  private evaluate(withSlopes: boolean): void {
    const { cos, sin, shift } = this;
    const u = cos * this.x - sin * this.z + shift;
    const v = sin * this.x + cos * this.z + shift * 2.3;
    let x = u - this.column;
    let z = v - this.row;
    if (!(x >= 0 && x < 1 && z >= 0 && z < 1)) {
      x = u - (this.column = Math.floor(u));
      z = v - (this.row = Math.floor(v));
      this.enterCell();
    }

    const southWest = this.southWestX * x + this.southWestZ * z;
    const southEast = this.southEastX * (x - 1) + this.southEastZ * z;
    const northWest = this.northWestX * x + this.northWestZ * (z - 1);
    const northEast = this.northEastX * (x - 1) + this.northEastZ * (z - 1);
    const east = fade(x);
    const up = fade(z);
    const twist = southWest - southEast - northWest + northEast;
    const acrossX = southEast - southWest + up * twist;
    this.value = southWest + up * (northWest - southWest) + east * acrossX;
    if (!withSlopes) return;

    const both = east * up;
    const sw = 1 - east - up + both;
    const se = east - both;
    const nw = up - both;
    const alongU =
      sw * this.southWestX +
      se * this.southEastX +
      nw * this.northWestX +
      both * this.northEastX +
      fadeSlope(x) * acrossX;
    const alongV =
      sw * this.southWestZ +
      se * this.southEastZ +
      nw * this.northWestZ +
      both * this.northEastZ +
      fadeSlope(z) * (northWest - southWest + east * twist);
    this.slopeX = cos * alongU + sin * alongV;
    this.slopeZ = cos * alongV - sin * alongU;
  }

  private enterCell(): void {
    const { permutation, gradientX, gradientZ } = this.lattice;
    const south = (this.column & 255) + permutation[this.row & 255];
    const north = (this.column & 255) + permutation[(this.row & 255) + 1];
    this.southWestX = gradientX[south];
    this.southWestZ = gradientZ[south];
    this.southEastX = gradientX[south + 1];
    this.southEastZ = gradientZ[south + 1];
    this.northWestX = gradientX[north];
    this.northWestZ = gradientZ[north];
    this.northEastX = gradientX[north + 1];
    this.northEastZ = gradientZ[north + 1];
  }
}

interface OctaveSettings {
  amplitude: number;
  /** Noise cells a metre, in the first octave. */
  frequencyX: number;
  frequencyZ: number;
  octaves: number;
  /** Moves each octave by this many cells, so that their lattices do not coincide. */
  shift?: number;
}

/** What all rows of a grid share: for each octave and column, its noise cell, its offset in that, and the offset's fade. */
export interface Columns {
  cells: Int32Array;
  /** The column after the last that lies in the same noise cell. */
  runEnds: Int32Array;
  offsets: Float64Array;
  fades: Float64Array;
  /** Room for one row's sums. */
  sums: Float64Array;
}

/** A sum of axis-aligned octaves, each at twice the frequency and half the amplitude of the one before. */
export class Octaves {
  /** One for each octave, so that each stays in its cell. */
  private readonly layers: NoiseLayer[];
  private readonly settings: Required<OctaveSettings>;

  constructor(
    private readonly lattice: Lattice,
    { amplitude, frequencyX, frequencyZ, octaves, shift = 0 }: OctaveSettings,
  ) {
    this.layers = Array.from({ length: octaves }, () => new NoiseLayer(lattice, 1));
    this.settings = { amplitude, frequencyX, frequencyZ, octaves, shift };
  }

  at(x: number, z: number): number {
    const { layers } = this;
    const { amplitude, frequencyX, frequencyZ, octaves, shift } = this.settings;
    let sum = 0;
    for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
      const value = layers[octave].at(x * frequencyX * scale + shift, z * frequencyZ * scale + shift);
      sum += (value * amplitude) / scale;
    }
    return sum;
  }

  /** The same sum over a grid. */
  fill(grid: Grid): Float32Array {
    const { z, spacing, size } = grid;
    const columns = this.columnsOf(grid);
    const samples = new Float32Array(size * size);
    for (let row = 0; row < size; row++) samples.set(this.sumRow(columns, z + row * spacing), row * size);
    return samples;
  }

  columnsOf({ x, spacing, size }: Grid): Columns {
    const { frequencyX, octaves, shift } = this.settings;
    const cells = new Int32Array(size * octaves);
    const runEnds = new Int32Array(size * octaves);
    const offsets = new Float64Array(size * octaves);
    const fades = new Float64Array(size * octaves);
    for (let octave = 0, at = 0; octave < octaves; octave++) {
      for (let column = 0; column < size; column++, at++) {
        const u = (x + column * spacing) * frequencyX * (1 << octave) + shift;
        cells[at] = Math.floor(u) & 255;
        offsets[at] = u - Math.floor(u);
        fades[at] = fade(offsets[at]);
      }
      for (let column = size - 1, back = at - 1; column >= 0; column--, back--)
        runEnds[back] = column + 1 < size && cells[back + 1] === cells[back] ? runEnds[back + 1] : column + 1;
    }
    return { cells, runEnds, offsets, fades, sums: new Float64Array(size) };
  }

  /** Along a row, each side of a noise cell reduces to a straight line, so a sample costs three multiplications and no hashing. */
  sumRow({ cells, runEnds, offsets, fades, sums }: Columns, z: number): Float64Array {
    const { permutation, gradientX, gradientZ } = this.lattice;
    const { amplitude, frequencyZ, octaves, shift } = this.settings;
    const size = sums.length;
    sums.fill(0);
    for (let octave = 0; octave < octaves; octave++) {
      const v = z * frequencyZ * (1 << octave) + shift;
      const southRow = permutation[Math.floor(v) & 255];
      const northRow = permutation[(Math.floor(v) & 255) + 1];
      const offsetZ = v - Math.floor(v);
      const northWeight = (fade(offsetZ) * amplitude) / (1 << octave);
      const southWeight = amplitude / (1 << octave) - northWeight;
      const southLever = southWeight * offsetZ;
      const northLever = northWeight * (offsetZ - 1);
      for (let column = 0, at = octave * size; column < size;) {
        const cell = cells[at];
        const south = cell + southRow;
        const north = cell + northRow;
        const westSlope = southWeight * gradientX[south] + northWeight * gradientX[north];
        const eastSlope = southWeight * gradientX[south + 1] + northWeight * gradientX[north + 1];
        const westBase = southLever * gradientZ[south] + northLever * gradientZ[north];
        const gapBase = southLever * gradientZ[south + 1] + northLever * gradientZ[north + 1] - eastSlope - westBase;
        const gapSlope = eastSlope - westSlope;
        for (const end = runEnds[at]; column < end; column++, at++) {
          const offset = offsets[at];
          sums[column] += westBase + westSlope * offset + fades[at] * (gapBase + gapSlope * offset);
        }
      }
    }
    return sums;
  }
}
