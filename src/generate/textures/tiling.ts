import { createLattice, Octaves } from '../land/noise.ts';
import { hashUnit } from '../random.ts';
import { createPicture, type Picture } from './picture.ts';

/** Side of every repeating texture, in texels. */
export const TILING_SIZE = 256;
const MASK = TILING_SIZE - 1;

/** Octaves of Perlin noise that repeat with the texture. `cells` is a power of two. */
export function tilingNoise(seed: number, cells: number, octaves: number, stretch = 1): Float32Array {
  const sum = new Float32Array(TILING_SIZE * TILING_SIZE);
  for (let octave = 0; octave < octaves; octave++) {
    const period = cells << octave;
    const frequency = period / TILING_SIZE;
    const settings = {
      amplitude: 0.55 ** octave,
      frequencyX: frequency * stretch,
      frequencyZ: frequency,
      octaves: 1,
      shift: 0.37 * octave,
    };
    const layer = new Octaves(createLattice(seed + octave, period), settings).fill({
      x: 0,
      z: 0,
      spacing: 1,
      size: TILING_SIZE,
    });
    for (let at = 0; at < sum.length; at++) sum[at] += layer[at];
  }
  return sum;
}

/** Worley's cellular noise, repeating: each texel's cell, its distance from that cell's edge, and its offset from the cell's point. */
export function tilingCells(
  seed: number,
  columns: number,
  rows: number,
  warp: Float32Array,
): { cell: Uint16Array; edge: Float32Array; offsets: Float32Array } {
  const jitter = Float32Array.from({ length: columns * rows * 2 }, (_, index) => hashUnit(index, 0, seed));
  const cell = new Uint16Array(TILING_SIZE * TILING_SIZE);
  const edge = new Float32Array(TILING_SIZE * TILING_SIZE);
  const offsets = new Float32Array(2 * cell.length);
  for (let at = 0; at < cell.length; at++) {
    const u = ((at & MASK) / TILING_SIZE + 1) * columns + warp[at];
    const v = (Math.floor(at / TILING_SIZE) / TILING_SIZE + 1) * rows + warp[(at + 20000) % warp.length];
    let [nearest, second] = [9, 9];
    for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
      for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
        const index = (row % rows) * columns + (column % columns);
        const across = u - column - jitter[2 * index];
        const up = v - row - jitter[2 * index + 1];
        const distance = across * across + up * up;
        second = Math.min(second, Math.max(nearest, distance));
        if (distance >= nearest) continue;
        nearest = distance;
        cell[at] = index;
        offsets[2 * at] = across;
        offsets[2 * at + 1] = up;
      }
    }
    edge[at] = Math.sqrt(second) - Math.sqrt(nearest);
  }
  return { cell, edge, offsets };
}

type Channel = (at: number) => number;

/** The change of a repeating field from one texel to the next, along u and along v, centred on 0.5. */
export function slopesOf(field: Float32Array, gain: number): [Channel, Channel] {
  const beside = (at: number, step: number): number => field[(at & ~MASK) | ((at + step) & MASK)];
  const above = (at: number, step: number): number => field[(at + step * TILING_SIZE) & (field.length - 1)];
  return [(at) => 0.5 + gain * (beside(at, 1) - beside(at, -1)), (at) => 0.5 + gain * (above(at, 1) - above(at, -1))];
}

/** A repeating texture from four channels that each run from 0 to 1. */
export function packChannels(...channels: [Channel, Channel, Channel, Channel]): Picture {
  const picture = createPicture(TILING_SIZE);
  channels.forEach((channel, offset) => {
    for (let at = 0; at < TILING_SIZE * TILING_SIZE; at++) picture.data[at * 4 + offset] = 255 * channel(at);
  });
  return picture;
}

/** Two soft noises, a fine grain, and a middling noise. Reading these is far cheaper than computing noise for each pixel. */
export function paintNoise(): Picture {
  const centred =
    (field: Float32Array): Channel =>
    (at) =>
      0.5 + 0.62 * field[at];
  return packChannels(
    centred(tilingNoise(11, 8, 5)),
    centred(tilingNoise(21, 8, 3)),
    centred(tilingNoise(31, 64, 2)),
    centred(tilingNoise(41, 16, 4)),
  );
}

/** Water: the slopes of Perlin noise, a net of caustics, and the noise that breaks up foam. */
export function paintRipples(): Picture {
  const net = tilingCells(
    3,
    12,
    12,
    tilingNoise(61, 16, 2).map((value) => 0.5 * value),
  );
  const foam = tilingNoise(81, 16, 3);
  return packChannels(
    ...slopesOf(tilingNoise(71, 16, 2), 2.2),
    (at) => 1 - 3.5 * net.edge[at],
    (at) => 0.5 + 0.7 * foam[at],
  );
}
