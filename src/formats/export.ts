import { exportHeightmap } from './export-heightmap.ts';
import { checkRequest, type Exported, type ExportRequest } from './export-request.ts';
import type { Progress } from './progress.ts';
import { exportTerrain } from './export-terrain.ts';
import { exportTree } from './export-tree.ts';
import { explainMishap } from './failures.ts';

/** Makes the files of an export in memory. It does not yield: cancel it by ending its worker or its process. */
export async function runExport(request: ExportRequest, progress: Progress = () => {}): Promise<Exported> {
  checkRequest(request);
  progress(0);
  const make = { heightmap: exportHeightmap, terrain: exportTerrain, tree: exportTree }[request.subject];
  return make(request, progress).catch(explainMishap(`Cannot make ${request.name}`));
}
