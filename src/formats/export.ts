import { exportHeightmap } from './export-heightmap';
import { checkRequest, type Exported, type ExportRequest, type Progress } from './export-request';
import { exportTerrain } from './export-terrain';
import { exportTree } from './export-tree';

/** Makes the files of an export in memory. It does not yield: cancel it by ending its worker or its process. */
export async function runExport(request: ExportRequest, progress: Progress = () => {}): Promise<Exported> {
  checkRequest(request);
  progress(0);
  return { heightmap: exportHeightmap, terrain: exportTerrain, tree: exportTree }[request.subject](request, progress);
}
