import { proxy, wrap, type Remote } from 'comlink';
import type { Exported, ExportRequest, Progress } from '../formats/export-request.ts';
import type { HeightmapSource, Place } from '../formats/heightmap.ts';
import type { ElevationSettings } from '../params/elevation.ts';
import type { FilesService } from './files-worker.ts';

/** Each task has a worker to itself. Ending that cancels the task at once, and gives all its memory back. */
async function inWorker<Result>(
  task: (service: Remote<FilesService>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const { spawnFilesWorker } = await import('./spawn-files.ts');
  signal?.throwIfAborted();
  const worker = spawnFilesWorker();
  return new Promise<Result>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', ({ message }) =>
      reject(new Error(`The worker that reads and writes files failed: ${message || 'its script did not load'}.`)),
    );
    task(wrap<FilesService>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

export function readInWorker(source: HeightmapSource, signal?: AbortSignal): Promise<Place> {
  return inWorker((service) => service.read(source), signal);
}

export function exportInWorker(request: ExportRequest, progress: Progress, signal?: AbortSignal): Promise<Exported> {
  return inWorker((service) => service.export(request, proxy(progress)), signal);
}

/** Reads an elevation file, or fetches one from an address, for the `heightmap` option of `addWorld`. */
export async function loadHeightmap(
  file: File | Blob | URL | string,
  settings: ElevationSettings = {},
): Promise<Place> {
  if (file instanceof Blob)
    return readInWorker({ name: file instanceof File ? file.name : 'the heightmap', bytes: file, settings });
  const response = await fetch(file);
  if (!response.ok) throw new Error(`Cannot fetch ${file}: the server answered ${response.status}.`);
  const name = String(file)
    .replace(/[?#].*/, '')
    .replace(/.*\//, '');
  return readInWorker({ name, bytes: await response.blob(), settings });
}
