import { extentOf } from '../generate/elevation';
import { fillHoles } from '../generate/elevation-repair';
import { fitParams } from '../generate/elevation-fit';
import { VARIANTS, type Plant } from '../generate/kinds';
import { createLand, type Land } from '../generate/land';
import { Scatter } from '../generate/scatter';
import { resolveParams, type Params } from '../params/schema';
import { SPECIES_NAMES } from '../params/species';
import { checkRequest, USUAL_RESOLUTION, USUAL_SIZE, WIDEST, type ExportRequest } from './export-request';
import { GlbBuilder } from './glb/builder';
import { addLand } from './glb/land';
import { addPlants, PlantMeshes } from './glb/plants';
import { readHeightmap, readPlace, type HeightmapInfo } from './heightmap';
import { gridOf, sampleRegion, type Progress, type Region } from './region';
import { writeHeightmap, type OutputFile, type PlacedRaster } from './write-heightmap';

export interface Exported {
  files: OutputFile[];
  /** What was written, with the figures that another program asks for on import. */
  summary: string;
  /** What was assumed of the imported file, if there was one. */
  assumed: string[];
}

const metres = (value: number): number => Number(value.toFixed(3));
const during =
  (progress: Progress, from: number, to: number): Progress =>
  (share) =>
    progress(from + (to - from) * share);

async function openRegion({
  edits,
  heightmap,
  at,
  size,
  resolution,
}: ExportRequest): Promise<{ land: Land; region: Region; info?: HeightmapInfo }> {
  const { elevation, info } = (heightmap && (await readPlace(heightmap))) ?? {};
  const land = createLand(resolveParams(edits, elevation?.fit), elevation);
  const whole = elevation && !at ? Math.max(...Object.values(extentOf(elevation))) : USUAL_SIZE;
  const width = size ?? Math.min(whole, WIDEST.none);
  const region = {
    x: 0,
    z: 0,
    ...at,
    size: width,
    resolution: resolution ?? Math.min(USUAL_RESOLUTION, Math.floor(64 * width) + 2),
  };
  return { land, region, info };
}

/** Without a region, an imported file is written sample for sample, in its own shape. */
async function gatherHeights(
  request: ExportRequest,
  progress: Progress,
): Promise<{ raster: PlacedRaster; params: Params; info?: HeightmapInfo }> {
  const { heightmap, at, size, resolution, edits } = request;
  if (!heightmap || (at ?? size ?? resolution) !== undefined) {
    const { land, region, info } = await openRegion(request);
    return { raster: sampleRegion(land, region, progress), params: land.params, info };
  }
  const { info, raster, known } = await readHeightmap(heightmap);
  fillHoles(raster);
  const extent = extentOf(info);
  const placed = { ...raster, cellX: info.cellX, cellZ: info.cellZ, west: -extent.x / 2, north: extent.z / 2 };
  return { raster: placed, params: resolveParams(edits, fitParams(raster.samples, known)), info };
}

async function exportHeightmap(request: ExportRequest, progress: Progress): Promise<Exported> {
  const { raster, params, info } = await gatherHeights(request, during(progress, 0, 0.8));
  const { files, low, high } = writeHeightmap(request.name, raster, params);
  const { x, z } = extentOf(raster);
  const summary = `${raster.width} × ${raster.height} samples over ${metres(x)} × ${metres(z)} m, heights ${metres(low)} to ${metres(high)} m (a range of ${metres(high - low)} m)`;
  return { files, summary, assumed: info?.assumed ?? [] };
}

function plantRegion(land: Land, { x, z, size }: Region, meshHeight: (x: number, z: number) => number): Plant[] {
  const scatter = new Scatter(land);
  const area = { x: x - size / 2, z: z - size / 2, width: size };
  const plants = scatter.trees(area).concat(scatter.undergrowth(area));
  // Each stands on the mesh as it does on the true ground, so none floats however coarse the mesh is.
  for (const plant of plants) plant.y += meshHeight(plant.x, plant.z) - land.heights.at(plant.x, plant.z);
  return plants;
}

async function exportTerrain(request: ExportRequest, progress: Progress): Promise<Exported> {
  const { land, region, info } = await openRegion(request);
  const mode = request.plants ?? (region.size <= WIDEST.instances ? 'instances' : 'none');
  checkRequest({ ...request, size: region.size, plants: mode });
  // Decimation halves triangles, so it needs 2ⁿ + 1 samples.
  const grid = gridOf({ ...region, resolution: 2 ** Math.ceil(Math.log2(region.resolution - 1)) + 1 });
  const builder = new GlbBuilder('Vandra terrain');
  builder.scene.setExtras({ east: region.x, north: region.z, size: region.size, seed: land.params.seed });
  const meshHeight = addLand(builder, land, grid, during(progress, 0, 0.6));
  progress(0.75);
  const plants = mode === 'none' ? [] : plantRegion(land, region, meshHeight);
  progress(0.85);
  addPlants(builder, land.params, plants, region, mode === 'nodes');
  const unplanted = request.plants ? 'no plants' : `no plants, being over ${WIDEST.instances} m wide`;
  const planted = mode === 'none' ? unplanted : `${plants.length} plants and boulders`;
  return {
    files: [{ name: request.name, parts: [await builder.write()] }],
    summary: `${metres(region.size)} m square from ${grid.size} × ${grid.size} samples, with ${planted}`,
    assumed: info?.assumed ?? [],
  };
}

async function exportTree({ name, edits, species = SPECIES_NAMES[0] }: ExportRequest): Promise<Exported> {
  const builder = new GlbBuilder(`Vandra ${species}`);
  const tree = new PlantMeshes(builder, resolveParams(edits))
    .add(SPECIES_NAMES.indexOf(species) * VARIANTS, false)
    .setName(species);
  const corners = tree
    .getMesh()!
    .listPrimitives()
    .reduce((sum, primitive) => sum + primitive.getIndices()!.getCount(), 0);
  return {
    files: [{ name, parts: [await builder.write()] }],
    summary: `one ${species} of ${corners / 3} triangles`,
    assumed: [],
  };
}

/** Makes the files of an export in memory. It does not yield: cancel it by ending its worker or its process. */
export async function runExport(request: ExportRequest, progress: Progress = () => {}): Promise<Exported> {
  checkRequest(request);
  progress(0);
  return { heightmap: exportHeightmap, terrain: exportTerrain, tree: exportTree }[request.subject](request, progress);
}
