import { expose, transfer } from 'comlink';
import { runExport } from '../formats/export.ts';
import type { Exported, ExportRequest, Progress } from '../formats/export-request.ts';
import { readPlace, type HeightmapSource, type Place } from '../formats/heightmap.ts';

const service = {
  async read(source: HeightmapSource): Promise<Place> {
    const place = await readPlace(source);
    return transfer(place, [place.elevation.patch.samples.buffer]);
  },
  async export(request: ExportRequest, progress: Progress): Promise<Exported> {
    const exported = await runExport(request, progress);
    return transfer(exported, [...new Set(exported.files.flatMap(({ parts }) => parts.map((part) => part.buffer)))]);
  },
};
export type FilesService = typeof service;

expose(service);
