/** In a module of its own, so that the file formats are downloaded only when a file is read or written. */
export function spawnFilesWorker(): Worker {
  return new Worker(new URL('./files-worker.ts', import.meta.url), { type: 'module', name: 'vandra-files' });
}
