// Feeds bad files of one kind to its reader, and prints how many were read and refused. fuzz.test.ts runs it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readPlace } from '../../src/formats/heightmap.ts';
import { createLand } from '../../src/generate/index.ts';
import { esriOf, lopsided, pngOf, sourceOf, terrainRgb, wordsOf } from '../support/elevation-files.ts';
import { assertRefusal, damaged } from './damage.ts';
import { sweep } from '../support/sweep.ts';

/** For one file. Time is the processor's, which a busy machine does not stretch. Typed arrays lie outside the heap. */
const CAPS = { cpuSeconds: 2, arrayBytes: 32e6 };

const raster = lopsided(6, 6);
const count = fc.constantFrom(0, 1, 2, 3, 6, 18, 2.5, -6, 4000, 8193, 1e6, 1e15);
const measure = fc.oneof(fc.constantFrom(0, 1e-9, 0.001, 1, 30, -45, 90, 1e5), fc.double());

/** Headers that promise what the body need not hold. */
const boastfulEsri = fc
  .record({ ncols: count, nrows: count, xllcorner: measure, yllcorner: measure, cellsize: measure })
  .map((header) => `${Object.entries(header).flat().join(' ')}\n${raster.samples.join(' ')}`);
const boastfulPng = fc.tuple(count, count).map(([width, height]) => {
  const bytes = Buffer.from(pngOf(raster, terrainRgb));
  bytes.writeUint32BE(width >>> 0, 16);
  bytes.writeUint32BE(height >>> 0, 20);
  return bytes;
});
/** Squares of 16-bit samples up to 128 kB, in a repeating pattern that is often mostly void. */
const patterned = fc
  .tuple(fc.nat(256), fc.array(fc.oneof(fc.constant([0x80, 0]), fc.tuple(fc.nat(255), fc.nat(255))), { minLength: 1 }))
  .map(([side, samples]) => Buffer.alloc(2 * side * side, Buffer.from(samples.flat())));

const FILES: Record<string, fc.Arbitrary<Uint8Array | string>> = {
  'a.asc': fc.oneof(damaged(esriOf(raster)), boastfulEsri),
  'a.raw': fc.oneof(damaged(wordsOf(raster, false)), patterned),
  'N10E010.hgt': fc.oneof(damaged(wordsOf(raster, true)), patterned),
  'a.png': fc.oneof(damaged(pngOf(raster, terrainRgb)), boastfulPng),
  'a.tif': fc.oneof(
    ...['be-pred2', 'lerc-tiles'].map((kind) => damaged(readFileSync(`__tests__/formats/files/${kind}.tif`))),
  ),
};
const settings = fc.oneof(
  fc.constant({}),
  fc.record({ columns: count, bits: fc.constantFrom(8, 16, 32), bigEndian: fc.boolean() }, { requiredKeys: [] }),
  fc.record({ cellSize: measure, low: measure, high: measure }, { requiredKeys: [] }),
);

const name = process.argv[2];
const outcomes = { read: 0, refused: 0 };
const property = fc.asyncProperty(FILES[name], settings, async (bytes, settings) => {
  const [cpuBefore, arraysBefore] = [process.cpuUsage(), process.memoryUsage().arrayBuffers];
  const place = await readPlace({ ...sourceOf(name, bytes), settings }).catch((error: Error) => {
    assert.ok(error.message.startsWith(`Cannot read ${name}: `), error.message);
    assertRefusal(error);
  });
  const arrayBytes = process.memoryUsage().arrayBuffers - arraysBefore;
  assert.ok(arrayBytes < CAPS.arrayBytes, `It took ${arrayBytes} bytes.`);
  const cpuSeconds = process.cpuUsage(cpuBefore).user / 1e6;
  assert.ok(cpuSeconds < CAPS.cpuSeconds, `It took ${cpuSeconds} s.`);

  outcomes[place ? 'read' : 'refused']++;
  if (!place) return;
  // Planning streams and trails takes far longer than reading, so one place in ten gets them.
  const whole = createLand({}, place.elevation);
  const land = outcomes.read % 10 === 1 ? whole : whole.bare;
  for (const x of [0, 3.3, -70, 1e5]) assert.ok(Number.isFinite(land.heightAt(x, x / 2)), `No height at x = ${x}.`);
});
await fc.assert(property, { seed: 7, numRuns: sweep(400, 1000), endOnFailure: true });
console.log(JSON.stringify(outcomes));
