import { extentOf, type Elevation, type Patch } from './elevation.ts';
import type { Area } from '../grid.ts';
import type { LayerFactory } from '../land/layer.ts';
import { NoiseLayer, Octaves } from '../land/noise.ts';
import { clamp, lerp, smoothstep } from '../scalar.ts';

/** Fine detail goes down to about this wavelength, in metres. */
const FINEST_DETAIL = 3;
/** Height of the detail against the size of a cell: on level ground, and more for each unit of slope. */
const DETAIL = { level: 0.006, perSlope: 0.075 };
/** Beyond the edge, the file's own relief fades into the overview across this many of its samples. */
const EDGE_SAMPLES = 3;

/** Catmull and Rom's cubic through b and c. */
function cubic(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** A smooth surface through the samples of a patch. Results are kept in fields, as in `NoiseLayer`. */
class Surface {
  height = 0.5;
  /** The rise across one cell of the file. */
  rise = 0.5;

  constructor(private readonly patch: Patch) {}

  /** The position is counted in samples of the file. Beyond the patch, its border carries on level. */
  sample(column: number, row: number): void {
    const { width, height, samples, stride } = this.patch;
    const u = clamp(column / stride - this.patch.column, 0, width - 1);
    const v = clamp(row / stride - this.patch.row, 0, height - 1);
    const x1 = Math.floor(u);
    const y1 = Math.floor(v);
    const x0 = Math.max(x1 - 1, 0);
    const x2 = Math.min(x1 + 1, width - 1);
    const x3 = Math.min(x1 + 2, width - 1);
    const y0 = Math.max(y1 - 1, 0) * width;
    const y = y1 * width;
    const y2 = Math.min(y1 + 1, height - 1) * width;
    const y3 = Math.min(y1 + 2, height - 1) * width;
    const east = u - x1;
    const south = v - y1;
    const a = cubic(samples[y0 + x0], samples[y0 + x1], samples[y0 + x2], samples[y0 + x3], east);
    const b = cubic(samples[y + x0], samples[y + x1], samples[y + x2], samples[y + x3], east);
    const c = cubic(samples[y2 + x0], samples[y2 + x1], samples[y2 + x2], samples[y2 + x3], east);
    const d = cubic(samples[y3 + x0], samples[y3 + x1], samples[y3 + x2], samples[y3 + x3], east);
    this.height = cubic(a, b, c, d, south);

    // Central differences, blended across the cell, do not jump at its borders.
    const upper = lerp(samples[y + x2] - samples[y + x0], samples[y + x3] - samples[y + x1], east);
    const lower = lerp(samples[y2 + x2] - samples[y2 + x0], samples[y2 + x3] - samples[y2 + x1], east);
    const riseX = lerp(upper, lower, south);
    const riseZ = lerp(c - a, d - b, south);
    this.rise = Math.sqrt(riseX * riseX + riseZ * riseZ) / (2 * stride);
  }
}

/** The land round a place is lifted to this height, so that its shores meet the place's water. */
export const surroundLevel = (elevation?: Elevation): number => elevation?.fit['water.level'] ?? 0;

/** Metres over which a place becomes the land round it: enough to walk down from a summit that the edge cuts through. */
const blendWidthOf = (elevation: Elevation): number =>
  clamp(3 * (elevation.summit.y - surroundLevel(elevation)), 400, 6000);

/** A square that holds all the ground that a place shapes, with `margin` metres to spare. */
export function areaOf(elevation: Elevation, margin: number): Area {
  const { x, z } = extentOf(elevation);
  const reach = Math.max(x, z) / 2 + blendWidthOf(elevation) + margin;
  return { x: -reach, z: -reach, width: 2 * reach };
}

/** Imported ground. It passes through every sample of the file, and beyond the edge it becomes the land beneath. */
export const importedPlace: LayerFactory = ({ elevation, lattice, beneath }) => {
  if (!elevation) return undefined;
  const { width, height, cellX, cellZ, overview } = elevation;
  const extent = extentOf(elevation);
  const cell = Math.min(cellX, cellZ);
  const near = new Surface(elevation.patch);
  const far = new Surface(overview);
  const lift = surroundLevel(elevation);
  const blendWidth = blendWidthOf(elevation);
  const warp = new NoiseLayer(lattice, blendWidth / 2, 13);

  let octaves = 0;
  while (octaves < 6 && cell / (1 << octaves) >= FINEST_DETAIL) octaves++;
  // Gradient noise is zero on its lattice. With that laid on the samples, detail never moves a measured height.
  const detail = new Octaves(lattice, { amplitude: 1, frequencyX: 1, frequencyZ: 1, octaves });

  function inside(column: number, row: number): number {
    near.sample(column, row);
    return near.height + (DETAIL.level * cell + DETAIL.perSlope * Math.min(near.rise, cell)) * detail.at(column, row);
  }

  function at(x: number, z: number): number {
    const column = (x + extent.x / 2) / cellX;
    const row = (extent.z / 2 - z) / cellZ;
    const edgeColumn = clamp(column, 0, width - 1);
    const edgeRow = clamp(row, 0, height - 1);
    if (edgeColumn === column && edgeRow === row) return inside(column, row);

    const outX = (column - edgeColumn) * cellX;
    const outZ = (row - edgeRow) * cellZ;
    const beyond = Math.sqrt(outX * outX + outZ * outZ);
    const around = lift + beneath.at(x, z);
    if (beyond >= blendWidth) return around;

    // The edge's ridges and valleys bend as they run out, rather than leave it as straight furrows.
    const drift = 0.7 * beyond * warp.at(x, z);
    far.sample(edgeColumn + drift / cellX, edgeRow + drift / cellZ);
    const blurred = smoothstep(0, EDGE_SAMPLES * overview.stride * cell, beyond);
    const edge = blurred < 1 ? lerp(inside(edgeColumn, edgeRow), far.height, blurred) : far.height;
    return lerp(edge, around, smoothstep(0, blendWidth, beyond));
  }

  return {
    isOpaque: true,
    apply(samples) {
      while (samples.next()) samples.height = at(samples.x, samples.z);
    },
  };
};
