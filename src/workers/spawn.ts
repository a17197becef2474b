/** Written out in full, because bundlers find a worker's entry by this exact form. */
export function spawnWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'vandra' });
}
