import type { Placement } from '../generate/catalogue/placement.ts';
import type { Land } from '../generate/land/land.ts';
import { surveyLandmarks } from '../generate/viewpoints/landmark-survey.ts';
import { landmarkGrid } from '../generate/viewpoints/landmarks.ts';
import { Scatter, type Area } from '../generate/catalogue/scatter.ts';
import { toMillimetre } from './describe.ts';
import { checkRequest, WIDEST, type Exported, type ExportRequest } from './export-request.ts';
import { during, type Progress } from './progress.ts';
import { GlbBuilder } from './glb/builder.ts';
import { addLand } from './glb/land.ts';
import { addPlants } from './glb/plants.ts';
import { gridOf, openRegion, type Region } from './region.ts';

/** Landmarks are sought in whole squares of this many metres. A cairn may stand in the square next to its summit's. */
const SQUARE = 256;

function cairnStonesIn(land: Land, { x, z, width }: Area): Placement[] {
  const [west, south] = [x, z].map((edge) => SQUARE * (Math.floor(edge / SQUARE) - 1));
  const { stones } = surveyLandmarks(land, landmarkGrid(west, south, SQUARE * (Math.ceil(width / SQUARE) + 3)));
  return stones.filter((stone) => stone.x >= x && stone.x < x + width && stone.z >= z && stone.z < z + width);
}

function plantRegion(land: Land, { x, z, size }: Region, meshHeight: (x: number, z: number) => number): Placement[] {
  const scatter = new Scatter(land);
  const area = { x: x - size / 2, z: z - size / 2, width: size };
  const plants = scatter.trees(area).concat(scatter.crags(area), scatter.undergrowth(area), cairnStonesIn(land, area));
  // Each stands on the mesh as it does on the true ground, so none floats however coarse the mesh is.
  for (const plant of plants)
    if (!land.catalogue.kinds[plant.kind].keepsHeight)
      plant.y += meshHeight(plant.x, plant.z) - land.heightAt(plant.x, plant.z);
  return plants;
}

export async function exportTerrain(request: ExportRequest, progress: Progress): Promise<Exported> {
  const { land, region, assumed, omission } = await openRegion(request, progress);
  const mode = request.plants ?? (region.size <= WIDEST.instances ? 'instances' : 'none');
  // Only now is the size of a whole imported place known.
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
    summary: `${toMillimetre(region.size)} m square from ${grid.size} × ${grid.size} samples, with ${planted}${omission}`,
    assumed,
  };
}
