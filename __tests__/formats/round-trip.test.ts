import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { runExport } from '../../src/formats/export.ts';
import type { ExportRequest } from '../../src/formats/export-request.ts';
import { readHeightmap, readPlace } from '../../src/formats/heightmap.ts';
import type { HeightmapSource } from '../../src/formats/source.ts';
import { createLand } from '../../src/generate/index.ts';
import { settingsIn } from '../../src/params/elevation.ts';
import { formatLink, parseLink } from '../../src/params/link.ts';
import { parseWorldFile } from '../../src/params/world-file.ts';
import { esriOf, lopsided, pngOf, sourceOf, worstDifference } from '../support/elevation-files.ts';

async function exportHeightmap(request: Omit<ExportRequest, 'subject'>) {
  const [file, beside] = (await runExport({ subject: 'heightmap', ...request })).files;
  const sidecar = beside && parseWorldFile(new TextDecoder().decode(beside.parts[0]));
  return { ...sourceOf(file.name, ...file.parts), sidecar };
}

describe.each(['a.png', 'a.r16', 'a.tif'])('%s', (name) => {
  test('restores the same metres in the same places, north staying north', async () => {
    const edits = { seed: 'ridge', 'terrain.amplitude': 150, 'water.level': 12 };
    // 301 samples take several blocks, which overlap.
    const source = await exportHeightmap({ name, edits, at: { x: 900, z: -2000 }, size: 1500, resolution: 301 });
    const { info, elevation } = await readPlace(source);
    expect(info).toMatchObject({ units: 'metres', cellX: 5, cellZ: 5, assumed: [] });
    const [original, restored] = [createLand(edits), createLand({}, elevation)];
    expect(restored.params['water.level']).toBe(12);
    expect(info.max - info.min).toBeGreaterThan(50);
    let worst = 0;
    for (let z = -750; z <= 750; z += 15) {
      for (let x = -750; x <= 750; x += 15) {
        worst = Math.max(worst, Math.abs(restored.heightAt(x, z) - original.heightAt(900 + x, z - 2000)));
      }
    }
    expect(worst).toBeLessThan((info.max - info.min) / 65535);
  });

  test('keeps the shape and the oblong cells of a file that is converted', async () => {
    const raster = lopsided(41, 29);
    const heightmap = sourceOf('a.asc', esriOf(raster, 'dx 20\ndy 30'));
    const again = await readHeightmap(await exportHeightmap({ name, heightmap }));
    expect(again.info).toMatchObject({ width: 41, height: 29, cellX: 20, cellZ: 30 });
    expect(worstDifference(again.raster.samples, raster.samples)).toBeLessThan(1700 / 65535);
  });

  test('holds level ground', async () => {
    const heightmap = sourceOf('a.asc', 'ncols 2 nrows 2 cellsize 5 42 42 42 42');
    expect((await readHeightmap(await exportHeightmap({ name, heightmap }))).info.corners).toEqual([42, 42, 42, 42]);
  });
});

test('an export has the ground of heightAt at any spacing, unless it is wide too, and then it says so', async () => {
  const land = createLand();
  for (const [size, isBare] of [
    [1280, false],
    [12_800, true],
  ] as const) {
    const { files, summary } = await runExport({ subject: 'heightmap', name: 'a.tif', size, resolution: 65 });
    const { samples } = (await readHeightmap(sourceOf('a.tif', ...files[0].parts))).raster;
    const gapTo = ({ heightAt }: typeof land): number =>
      worstDifference(
        samples,
        samples.map((_, at) => heightAt(size * ((at % 65) / 64 - 0.5), size * (0.5 - Math.floor(at / 65) / 64))),
      );
    expect(gapTo(isBare ? land.bare : land)).toBeLessThan(1e-3);
    expect(summary.includes('too wide to have streams or trails')).toBe(isBare);
    if (!isBare) expect(gapTo(land.bare)).toBeGreaterThan(0.3);
  }
});

test('every one of the 65,536 levels survives import and export, whole or as a region', async () => {
  const raster = { width: 256, height: 256, samples: Float32Array.from({ length: 65536 }, (_, at) => at) };
  const heightmap = {
    ...sourceOf(
      'a.png',
      pngOf(raster, (level) => [level], 16),
    ),
    settings: { cellSize: 30 },
  };
  for (const region of [{}, { size: 255 * 30, resolution: 256 }]) {
    const { bytes } = await exportHeightmap({ name: 'b.png', heightmap, ...region });
    expect(worstDifference(decode(await bytes.arrayBuffer()).data, raster.samples)).toBe(0);
  }
});

test('an R16 that is cut off between two rows is noticed, by its record', async () => {
  const source = await exportHeightmap({ name: 'a.r16', resolution: 33 });
  await expect(readHeightmap({ ...source, bytes: source.bytes.slice(0, 2 * 33 * 20) })).rejects.toThrow('cut off');
});

describe('an export that was edited elsewhere keeps the range of its levels', () => {
  const request = { at: { x: 3000, z: 0 }, size: 512, resolution: 17 };
  const cutDown = (level: number): number => Math.min(40_000, Math.max(10_000, level));
  async function expectCutDown(original: HeightmapSource, edited: HeightmapSource, step = 1) {
    const [before, after] = await Promise.all([readHeightmap(original), readHeightmap(edited)]);
    const { low, high } = before.info;
    const metres = (level: number): number => low + ((high - low) * level) / 65535;
    const expected = before.raster.samples.map((height) => Math.min(metres(40_000), Math.max(metres(10_000), height)));
    expect(worstDifference(after.raster.samples, expected)).toBeLessThan(metres(step) - low);
    return after.info;
  }

  test.each([16, 8] as const)('as a PNG of %i bits', async (depth) => {
    const original = await exportHeightmap({ name: 'a.png', ...request });
    const png = decode(await original.bytes.arrayBuffer());
    const levels = Uint16Array.from(png.data, cutDown);
    const data = depth === 16 ? levels : Uint8Array.from(levels, (level) => Math.round(level / 257));
    await expectCutDown(original, sourceOf('a.png', encode({ ...png, data, depth })), depth === 16 ? 1 : 257);
  });

  test('as an R16, which is said to differ from the export, and whose link needs no record', async () => {
    const original = await exportHeightmap({ name: 'a.r16', ...request });
    const bytes = new Blob([new Uint16Array(await original.bytes.arrayBuffer()).map(cutDown)]);
    expect((await expectCutDown(original, { ...original, bytes })).assumed[0]).toContain('edited copy of a.r16');
    const { elevation } = await readPlace({ ...original, bytes });
    const linked = parseLink(formatLink({ edits: {}, elevation: elevation.name, hud: true })).elevation!;
    expect((await readPlace({ name: 'a.r16', bytes, settings: settingsIn(linked) })).elevation).toEqual(elevation);
  });
});

test('an R16 that 0.1.0 exported has its ground and water, and is known by its SHA-256', async () => {
  const bytes = readFileSync('__tests__/formats/files/old.r16');
  const sidecar = parseWorldFile(readFileSync('__tests__/formats/files/old.r16.json', 'utf8'));
  const { info, elevation } = await readPlace({ ...sourceOf('old.r16', bytes), sidecar });
  expect([info.assumed, elevation.fit['water.level']]).toEqual([[], 12]);
  expect(createLand({}, elevation).heightAt(64, -32)).toBeCloseTo(createLand({ version: 1 }).heightAt(3064, -32), 2);
  expect(elevation.name!.hash).toBe(createHash('sha256').update(bytes).digest('hex').slice(0, 16));
});

test.each(['0123456789012345', '12345678901234e1'])('the hash %s is not taken for a number in a link', (hash) => {
  expect(parseLink(`elevation=a.png&elevation.hash=${hash}`).elevation).toEqual({ file: 'a.png', hash });
});

test('progress only rises, in many steps', async () => {
  const shares: number[] = [];
  await runExport({ subject: 'heightmap', name: 'a.r16', resolution: 600, edits: { preset: 'classic' } }, (share) =>
    shares.push(share),
  );
  expect(new Set(shares).size).toBeGreaterThan(5);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
