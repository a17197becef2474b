import fc from 'fast-check';
import { readPlace } from '../../src/formats/heightmap';
import { createLand } from '../../src/generate';
import { formatWorldFile, parseWorldFile } from '../../src/params/world-file';
import { esriOf, lopsided, pngOf, sourceOf, terrainRgb, wordsOf } from '../support/elevation-files';

const SNIPPETS = [
  '',
  ' ',
  '\n',
  '-',
  ',',
  '.',
  '0',
  '"',
  '{',
  '}',
  '[',
  'e99',
  'e-99',
  '99999999',
  'nan',
  'null',
  'Infinity',
  '\0',
  '__proto__',
];

/** A good file with a few stretches cut out or replaced, and sometimes its end lost. */
function damaged(good: Uint8Array | string): fc.Arbitrary<Buffer> {
  const insert = fc.oneof(fc.constantFrom(...SNIPPETS), fc.uint8Array({ maxLength: 3 }));
  const splices = fc.array(fc.tuple(fc.nat(good.length), fc.nat(4), insert), { maxLength: 3 });
  return fc.tuple(splices, fc.option(fc.nat(good.length), { freq: 2 })).map(([edits, end]) => {
    const join = (bytes: Buffer, [at, cut, text]: (typeof edits)[number]) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + cut)]);
    return edits.reduce(join, Buffer.from(good)).subarray(0, end ?? undefined);
  });
}

/** Our own refusals are plain errors in one line. A slip of ours would be a TypeError or a RangeError. */
function expectRefusal(error: Error): void {
  expect(error.name).toBe('Error');
  expect(error.message).toMatch(/^.{10,900}\.$/);
}

const raster = lopsided(6, 6);

test.each([
  ['a.asc', esriOf(raster)],
  ['a.raw', wordsOf(raster, false)],
  ['N10E010.hgt', wordsOf(raster, true)],
  ['a.png', pngOf(raster, terrainRgb)],
])('a damaged %s gives ground that can be stood on, or a clear refusal', async (name, good) => {
  const outcomes = new Set<string>();
  const property = fc.asyncProperty(damaged(good), async (bytes) => {
    const place = await readPlace(sourceOf(name, bytes)).catch((error: Error) => {
      expect(error.message).toContain(`Cannot read ${name}: `);
      expectRefusal({ name: (error.cause as Error).name, message: error.message });
    });
    outcomes.add(place ? 'read' : 'refused');
    if (!place) return;
    expect(place.elevation.patch.samples.length).toBeLessThanOrEqual(Math.max(36, bytes.length));
    const land = createLand({}, place.elevation);
    for (const x of [0, 3.3, -70, 1e5]) expect(Number.isFinite(land.heightAt(x, x / 2))).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
  expect(outcomes.size).toBe(2);
});

test('a damaged world file gives a world that can be saved again, or a clear refusal', () => {
  const pose = { x: 1, y: 2, z: 3, yaw: 4, pitch: 5, mode: 'fly' } as const;
  const good = formatWorldFile({ edits: { seed: 'fjäll', hour: 12 }, pose, elevation: { file: 'a.r16', cellSize: 2 } });
  const property = fc.property(damaged(good), (bytes) => {
    let world;
    try {
      world = parseWorldFile(bytes.toString());
    } catch (error) {
      return expectRefusal(error as Error);
    }
    expect(parseWorldFile(formatWorldFile(world))).toEqual(world);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});
