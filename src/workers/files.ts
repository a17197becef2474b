import { proxy, wrap, type Remote } from 'comlink';
import type { Exported, ExportRequest } from '../formats/export-request.ts';
import { downloaded, NOT_DOWNLOADED } from '../formats/failures.ts';
import type { Place } from '../formats/heightmap.ts';
import type { HeightmapSource } from '../formats/source.ts';
import type { Progress } from '../formats/progress.ts';
import type { ElevationSettings } from '../params/elevation.ts';
import type { FilesService } from './files-worker.ts';

/**
 * A worker that the browser ends, as it may when memory runs out, says nothing. This leaves a slow device time for
 * the longest steps between two reports of progress, such as packing the largest PNG.
 */
const LONGEST_SILENCE_SECONDS = 90;

/** Each task has a worker to itself. Ending that cancels the task at once, and gives all its memory back. */
async function inWorker<Result>(
  task: (service: Remote<FilesService>, report: Progress) => Promise<Result>,
  signal?: AbortSignal,
  progress?: Progress,
): Promise<Result> {
  const { spawnFilesWorker } = await downloaded(import('./spawn-files.ts'));
  signal?.throwIfAborted();
  const worker = spawnFilesWorker();
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let silentSeconds = 0;
  function report(share: number): void {
    silentSeconds = 0;
    progress?.(share);
  }
  return new Promise<Result>((resolve, reject) => {
    const fail = (how: string): void => reject(new Error(`The worker that reads and writes files ${how}.`));
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      // Or it would be reported as the page's own uncaught error.
      event.preventDefault();
      if (event.message) fail(`failed: ${event.message}`);
      else reject(new Error(NOT_DOWNLOADED));
    });
    // Counting ticks rather than reading a clock leaves out the time in which the page was frozen or asleep.
    watchdog = setInterval(() => {
      if (++silentSeconds > LONGEST_SILENCE_SECONDS) fail('stopped answering, perhaps for lack of memory');
    }, 1000);
    task(wrap<FilesService>(worker), proxy(report)).then(resolve, reject);
  }).finally(() => {
    clearInterval(watchdog);
    worker.terminate();
  });
}

export function hashInWorker(bytes: Blob, signal?: AbortSignal): Promise<string> {
  return inWorker((service, report) => service.hash(bytes, report), signal);
}

export function readInWorker(source: HeightmapSource, signal?: AbortSignal, progress?: Progress): Promise<Place> {
  return inWorker((service, report) => service.read(source, report), signal, progress);
}

export function exportInWorker(request: ExportRequest, progress: Progress, signal?: AbortSignal): Promise<Exported> {
  return inWorker((service, report) => service.export(request, report), signal, progress);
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
