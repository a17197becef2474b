import type { Grid } from '../../grid.ts';
import { grown } from '../../regions/bounds.ts';
import type { Stream } from '../../regions/plan.ts';
import type { Land } from '../../land/land.ts';
import type { TarnMesh } from './tarn-mesh.ts';
import type { WaterMesh } from './water-mesh.ts';

/** What a tile has of the water above sea level. Most have none. */
export interface TileWaters {
  streams?: WaterMesh;
  spray?: WaterMesh;
  tarns?: TarnMesh;
}

/** Streams this many metres outside a tile still matter to it, as what its own streams join. */
const MARGIN = 6;

export const streamsOver = (land: Land, { x, z, spacing, size }: Grid): Stream[] =>
  land.streams(grown({ x, z, width: (size - 1) * spacing }, MARGIN));

/** Tightens the bounds of the samples in and beside streams, or decimation would fill their beds. */
export function keepChannels(bounds: Float32Array, grid: Grid, streams: Stream[], bound: number): void {
  const { size, spacing } = grid;
  const span = (middle: number, reach: number): number[] => [
    Math.max(0, Math.ceil((middle - reach) / spacing)),
    Math.min(size - 1, Math.floor((middle + reach) / spacing)),
  ];
  for (const { points } of streams) {
    for (const { x, z, width } of points) {
      const reach = width / 2 + 1.5;
      const [[west, east], [south, north]] = [span(x - grid.x, reach), span(z - grid.z, reach)];
      for (let row = south; row <= north; row++)
        for (let at = row * size + west; at <= row * size + east; at++) bounds[at] = Math.min(bounds[at], bound);
    }
  }
}
