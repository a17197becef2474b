import { extentOf } from '../generate/elevation/elevation.ts';
import { repairAndFit } from '../generate/elevation/fit.ts';
import { resolveParams, type Edits, type Params } from '../params/schema.ts';
import { toMillimetre } from './describe.ts';
import type { Exported, ExportRequest } from './export-request.ts';
import { during, type Progress } from './progress.ts';
import { readHeightmap } from './heightmap.ts';
import type { HeightmapSource } from './source.ts';
import { forEachBlock, gridOf, openRegion } from './region.ts';
import type { PlacedRaster } from './write/geotiff.ts';
import { writeHeightmap } from './write/heightmap.ts';

interface Heights {
  raster: PlacedRaster;
  params: Params;
  assumed: string[];
  omission?: string;
}

/** The ground's heights over a region, with the first row north as files have it. */
async function sampleRegion(request: ExportRequest, progress: Progress): Promise<Heights> {
  const { land, region, ...notes } = await openRegion(request, progress);
  const grid = gridOf(region);
  const { size, spacing } = grid;
  const samples = new Float32Array(size * size);
  forEachBlock(grid, progress, (block, column, row) => {
    const heights = land.heights.fill(block);
    for (let line = 0; line < block.size; line++) {
      samples.set(
        heights.subarray(line * block.size, (line + 1) * block.size),
        (size - 1 - row - line) * size + column,
      );
    }
  });
  const placement = { west: grid.x, north: grid.z + region.size, cellX: spacing, cellZ: spacing };
  return { raster: { width: size, height: size, samples, ...placement }, params: land.params, ...notes };
}

/** An imported file sample for sample, in its own shape. */
async function convertFile(source: HeightmapSource, edits: Edits | undefined, progress: Progress): Promise<Heights> {
  const { info, raster, known } = await readHeightmap(source, progress);
  const fit = repairAndFit(raster, known);
  const extent = extentOf(info);
  return {
    raster: { ...raster, cellX: info.cellX, cellZ: info.cellZ, west: -extent.x / 2, north: extent.z / 2 },
    params: resolveParams(edits, fit),
    assumed: info.assumed,
  };
}

export async function exportHeightmap(request: ExportRequest, progress: Progress): Promise<Exported> {
  const { name, heightmap, edits, at, size, resolution } = request;
  const hasRegion = (at ?? size ?? resolution) !== undefined;
  const {
    raster,
    params,
    assumed,
    omission = '',
  } = await (heightmap && !hasRegion
    ? convertFile(heightmap, edits, during(progress, 0, 0.8))
    : sampleRegion(request, during(progress, 0, 0.8)));
  const { files, low, high } = await writeHeightmap(name, raster, params);
  const { x, z } = extentOf(raster);
  const [east, north, from, to, range] = [x, z, low, high, high - low].map(toMillimetre);
  const summary = `${raster.width} × ${raster.height} samples over ${east} × ${north} m, heights ${from} to ${to} m (a range of ${range} m)${omission}`;
  return { files, summary, assumed };
}
