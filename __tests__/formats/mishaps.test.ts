// Failures that are no fault of the file.
import { addDecoder } from 'geotiff';
import { runExport } from '../../src/formats/export.ts';
import { readPlace } from '../../src/formats/heightmap.ts';
import { readInWorker } from '../../src/workers/files.ts';
import { esriOf, lopsided, pngOf, sourceOf, terrainRgb, tiffOf } from '../support/elevation-files.ts';
import { thinned } from '../support/sweep.ts';

const hill = lopsided(120, 110);
const FILES = { 'a.png': pngOf(hill, terrainRgb), 'a.tif': tiffOf(hill, {}), 'a.asc': esriOf(hill) };
afterEach(() => {
  jest.useRealTimers();
});

/** Makes every large array of a kind fail, with the engine's own error. */
async function withoutRoomFor(kind: 'Uint8Array' | 'Float32Array', attempt: () => Promise<unknown>): Promise<unknown> {
  const real = globalThis[kind];
  const construct = (target: typeof real, [size, ...rest]: unknown[]) =>
    (size as number) > 10_000 ? new ArrayBuffer(2 ** 52) : Reflect.construct(target, [size, ...rest]);
  Object.assign(globalThis, { [kind]: new Proxy(real, { construct }) });
  return attempt().finally(() => Object.assign(globalThis, { [kind]: real }));
}

const SHORTAGES = [
  ['a.png', 'Uint8Array'],
  ['a.png', 'Float32Array'],
  ['a.tif', 'Float32Array'],
  ['a.asc', 'Float32Array'],
] as const;

test.each(thinned(SHORTAGES, 4, 2))('%s that does not fit in memory is not called damaged (%s)', async (name, kind) => {
  const source = sourceOf(name, FILES[name]);
  await expect(withoutRoomFor(kind, () => readPlace(source))).rejects.toThrow(
    `Cannot read ${name}: there is not enough memory.`,
  );
});

test('an export that does not fit in memory says so', async () => {
  const attempt = () => runExport({ subject: 'heightmap', name: 'a.png', resolution: 200 });
  await expect(withoutRoomFor('Float32Array', attempt)).rejects.toThrow(
    'Cannot make a.png: there is not enough memory.',
  );
});

test('a decoder that cannot be downloaded is not blamed on the file', async () => {
  const PACK_BITS = 32773;
  addDecoder(PACK_BITS, () => Promise.reject(new Error('Loading chunk 9661 failed.')));
  await expect(readPlace(sourceOf('a.tif', tiffOf(hill, { Compression: PACK_BITS })))).rejects.toThrow(
    /^Cannot read a.tif: Part of Vandra could not be downloaded\D*$/,
  );
});

test('a worker that falls silent is ended, but not while it reports progress', async () => {
  jest.useFakeTimers();
  let port!: MessagePort;
  const worker = Object.assign(new EventTarget(), {
    // Comlink posts again, with no port, when its proxy is collected.
    postMessage: (_: unknown, ports?: MessagePort[]) => (port = ports?.[0] ?? port),
    terminate: jest.fn(),
  });
  jest.doMock('../../src/workers/spawn-files.ts', () => ({ spawnFilesWorker: () => worker }));
  let heard = () => {};
  const reading = readInWorker(sourceOf('a.png', ''), undefined, () => heard()).catch((error: Error) => error.message);
  for (let minute = 0; minute < 5; minute++) {
    await jest.advanceTimersByTimeAsync(60_000);
    await new Promise<void>((resolve) => {
      heard = resolve;
      port.postMessage({ type: 'APPLY', path: [], argumentList: [{ type: 'RAW', value: minute / 5 }] });
    });
  }
  expect(worker.terminate).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(120_000);
  port.close();
  expect(await reading).toContain('stopped answering');
  expect([worker.terminate.mock.calls.length, jest.getTimerCount()]).toEqual([1, 0]);
});
