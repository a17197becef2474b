// The formats are imported only when asked for. A download that fails before `expose` would leave the page unanswered.
import { expose, transfer } from 'comlink';
import type { Exported, ExportRequest } from '../formats/export-request.ts';
import { downloaded } from '../formats/failures.ts';
import type { Place } from '../formats/heightmap.ts';
import type { HeightmapSource } from '../formats/source.ts';
import type { Progress } from '../formats/progress.ts';

const REPORT_INTERVAL_MS = 50;

/** Each report is a message to the page, and a large file makes tens of thousands. */
function throttled(progress: Progress): Progress {
  let reportedAt = -Infinity;
  return (share) => {
    if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return;
    reportedAt = performance.now();
    progress(share);
  };
}

const service = {
  async hash(bytes: Blob, progress: Progress): Promise<string> {
    const { hashOf } = await downloaded(import('../formats/hash.ts'));
    return hashOf(bytes, throttled(progress));
  },
  async read(source: HeightmapSource, progress: Progress): Promise<Place> {
    const { readPlace } = await downloaded(import('../formats/heightmap.ts'));
    const place = await readPlace(source, throttled(progress));
    return transfer(place, [place.elevation.patch.samples.buffer]);
  },
  async export(request: ExportRequest, progress: Progress): Promise<Exported> {
    const { runExport } = await downloaded(import('../formats/export.ts'));
    const exported = await runExport(request, throttled(progress));
    return transfer(exported, [...new Set(exported.files.flatMap(({ parts }) => parts.map((part) => part.buffer)))]);
  },
};
export type FilesService = typeof service;

expose(service);
