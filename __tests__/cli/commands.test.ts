import { execFile, type ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { createProgram } from '../../src/cli/program.ts';
import { saveFiles } from '../../src/cli/disk.ts';
import { createLand } from '../../src/generate/index.ts';
import { formatWorldFile } from '../../src/params/world-file.ts';
import { esriOf, lopsided, wordsOf } from '../support/elevation-files.ts';
import { thinned } from '../support/sweep.ts';

const MAIN = resolve('node_modules/.cache/vandra-cli-test/main.mjs');
let folder: string;

beforeAll(() => {
  buildSync({
    entryPoints: ['src/cli/main.ts'],
    outfile: MAIN,
    bundle: true,
    format: 'esm',
    platform: 'node',
    // One file starts in half the time. The browser tests run the packed command, with its packages beside it.
    minifyWhitespace: true,
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
});
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'vandra-'));
  writeFileSync(join(folder, 'hill.asc'), esriOf(lopsided(41, 29)));
});
afterEach(() => rmSync(folder, { recursive: true }));

function vandra(
  line: string,
  started?: (child: ChildProcess) => void,
): Promise<{ failed: boolean; stdout: string; stderr: string }> {
  return new Promise((done) => {
    const child = execFile(process.execPath, [MAIN, ...line.split(' ')], { cwd: folder }, (error, stdout, stderr) =>
      done({ failed: error !== null, stdout, stderr }),
    );
    started?.(child);
  });
}
const info = async (line: string) => JSON.parse((await vandra(`info --json ${line}`)).stdout);

test('a link, a world file and options describe the same world, and info reads it back in metres', async () => {
  const edits = { seed: '7', preset: 'alpine', 'terrain.amplitude': 40 };
  const pose = { x: -300, y: 0, z: 500, yaw: 0, pitch: 0, mode: 'walk' } as const;
  writeFileSync(join(folder, 'world.json'), formatWorldFile({ edits: { ...edits, seed: 'overridden' }, pose }));
  const land = createLand(edits);
  const corners = [
    [-400, 600],
    [-200, 600],
    [-400, 400],
    [-200, 400],
  ].map(([x, z]) => expect.closeTo(land.heightAt(x, z), 2));
  for (const [out, world] of [
    ['a.png', '--seed 7 --preset alpine --set terrain.amplitude=40 --at -300,500'],
    ['a.r16', '--world world.json --seed 7'],
    ['a.tif', '--world http://127.0.0.1:8080/?v=2&seed=7&preset=alpine&terrain.amplitude=40&pose=-300,0,500,0,0'],
  ]) {
    expect((await vandra(`export heightmap --out ${out} --size 200 --resolution 21 ${world}`)).stdout).toContain(
      `Wrote ${out}`,
    );
    expect(await info(out)).toMatchObject({ width: 21, height: 21, cellX: 10, corners });
  }
});

test('a saved world finds its elevation file beside it, and asks for it when it is missing', async () => {
  writeFileSync(
    join(folder, 'world.json'),
    formatWorldFile({ edits: {}, elevation: { file: 'hill.asc', cellSize: 3 } }),
  );
  await vandra('export heightmap --world world.json --out a.tif');
  expect(await info('a.tif')).toMatchObject({ width: 41, height: 29, cellX: 3 });
  rmSync(join(folder, 'hill.asc'));
  expect((await vandra('export heightmap --world world.json --out a.tif')).stderr).toMatch(/hill\.asc.*--heightmap/);
});

test('a saved world knows its file by content, and takes another only when told to', async () => {
  const hash = createHash('sha256')
    .update(readFileSync(join(folder, 'hill.asc')))
    .digest('hex')
    .slice(0, 16);
  writeFileSync(
    join(folder, 'world.json'),
    formatWorldFile({ edits: {}, elevation: { file: 'hill.asc', hash, cellSize: 3 } }),
  );
  renameSync(join(folder, 'hill.asc'), join(folder, 'hill (1).asc'));
  writeFileSync(join(folder, 'hill.asc'), esriOf(lopsided(9, 9)));
  const line = 'export heightmap --world world.json --out a.tif';
  expect((await vandra(line)).stdout).toContain('41 × 29 samples over 120 × 84 m');
  rmSync(join(folder, 'hill (1).asc'));
  expect((await vandra(line)).stderr).toContain('hill.asc has other contents');
  expect((await vandra(`${line} --heightmap hill.asc`)).stdout).toMatch(
    /is not the hill.asc that[^]*9 × 9 samples over 200/,
  );
});

test('a second download is paired with its own record, from either end', async () => {
  for (const [at, samples, record] of [
    ['0,0', 'first', 'first.json'],
    ['3000,0', 'a(1).r16', 'a.r16(1).json'],
  ]) {
    await vandra(`export heightmap --out a.r16 --resolution 9 --at ${at}`);
    renameSync(join(folder, 'a.r16'), join(folder, samples));
    renameSync(join(folder, 'a.r16.json'), join(folder, record));
  }
  renameSync(join(folder, 'first'), join(folder, 'a.r16'));
  await vandra('export heightmap --world a.r16(1).json --out b.tif');
  const northWest = expect.closeTo(createLand().heightAt(3000 - 512, 512), 1);
  for (const file of ['a(1).r16', 'b.tif']) expect((await info(file)).corners[0]).toEqual(northWest);
});

test('an option gives way to no saved setting: cells keep their shape, and a range follows its unit', async () => {
  const elevation = { file: 'hill.asc', cellSize: 10, cellSizeNorth: 20, low: 0, high: 50 };
  writeFileSync(join(folder, 'world.json'), formatWorldFile({ edits: {}, elevation }));
  const { max } = await info('hill.asc');
  await vandra('export heightmap --world world.json --cell-size 5 --height-unit ft --out a.r16');
  const high = expect.closeTo(max * 0.3048, 2);
  expect(await info('a.r16')).toMatchObject({ cellX: 5, cellZ: 10, high });
  // A record's range is that of levels, which have no unit.
  expect(await info('a.r16 --cell-size 2 --height-unit ft')).toMatchObject({ cellX: 2, cellZ: 4, high });
});

test('a world without a hash does not lend its range to another export', async () => {
  await vandra('export heightmap --heightmap hill.asc --range 100,200 --out b.r16');
  const elevation = { file: 'a.r16', columns: 41, rows: 29, cellSize: 30, low: 500, high: 900 };
  writeFileSync(join(folder, 'world.json'), formatWorldFile({ edits: {}, elevation }));
  const { stdout } = await vandra('export heightmap --world world.json --heightmap b.r16 --out c.tif');
  expect(stdout).toContain('heights 100 to 200 m');
});

test('a grid takes its unit from the .prj beside it', async () => {
  writeFileSync(join(folder, 'hill.PRJ'), readFileSync('__tests__/formats/files/feet.prj'));
  expect((await info('hill.asc')).cellX).toBeCloseTo(25 * 0.3048, 3);
});

test('an export never writes over a file that it reads', async () => {
  await vandra('export heightmap --out a.r16 --resolution 9');
  writeFileSync(join(folder, 'b.r16.json'), formatWorldFile({ edits: { seed: 'mine' } }));
  symlinkSync('.', join(folder, 'here'), 'junction');
  const contents = () => ['a.r16', 'a.r16.json', 'b.r16.json'].map((name) => readFileSync(join(folder, name)));
  const before = contents();
  for (const options of [
    '--heightmap a.r16 --out here/a.r16',
    '--world a.r16.json --out a.r16',
    '--world b.r16.json --out b.r16',
  ]) {
    expect((await vandra(`export heightmap --size 50 --resolution 5 ${options}`)).stderr).toContain(
      'this export is read from it',
    );
  }
  expect(contents()).toEqual(before);
});

test('info says what it assumed, and takes the reading options', async () => {
  writeFileSync(join(folder, 'a.raw'), wordsOf(lopsided(41, 29), true));
  expect((await vandra('info a.raw --columns 41')).stdout).toMatch(/41 × 29[^]*Assumed +The high byte comes first/);
  const told = await info(
    'a.raw --columns 41 --bits 16 --byte-order big --first-row north --cell-size 2,3 --range -10,90',
  );
  expect(told).toMatchObject({ min: -10, max: 90, cellX: 2, cellZ: 3, assumed: [] });
});

const MISTAKES = [
  ['export heightmap --out a.jpg', 'must end in .png'],
  ['export heightmap --out a.png --resolution 8194', 'from 2 to 8193'],
  ['export heightmap --out a.png --at 5', 'like 250,-1200'],
  ['export heightmap --out a.png --set hour=25', 'hour must be a number from 0 to 24'],
  ['export heightmap --out a.png --world ?sead=1', 'no parameter named "sead"'],
  ['export heightmap --out nowhere/a.png', 'Cannot write in nowhere'],
  ['export heightmap --ot a.png', '--out'],
  ['export tree --out a.glb --species palm', 'oak, birch'],
  ['--heightmap hill.asc export heightmap --out a.png', 'after "export"'],
  ['info hill.asc --cell-size 0', '--cell-size must be a number from 0.01'],
  ['info missing.png', 'Cannot read missing.png: no such file'],
  ['--heightmap .', 'not a file'],
  ['exprot', 'no command "exprot"'],
];

test.each(thinned(MISTAKES, 4))('"%s" fails in one line and writes nothing', async (line, cause) => {
  const { failed, stdout, stderr } = await vandra(line);
  expect([failed, stdout]).toEqual([true, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
  expect(readdirSync(folder)).toEqual(['hill.asc']);
});

test('an export that is interrupted leaves the file that was there, and no other', async () => {
  writeFileSync(join(folder, 'a.png'), 'before');
  const { failed, stderr } = await vandra('export heightmap --out a.png --resolution 8193 --size 20000', (child) =>
    child.stderr!.once('data', () => child.kill('SIGINT')),
  );
  expect([failed, stderr]).toEqual([true, expect.stringMatching(/^Making a.png: \d+%/)]);
  expect(readdirSync(folder)).toEqual(['a.png', 'hill.asc']);
  expect(readFileSync(join(folder, 'a.png'), 'utf8')).toBe('before');
});

test('when the second of two files cannot be written, the first is not replaced', async () => {
  writeFileSync(join(folder, 'a.r16'), 'before');
  mkdirSync(join(folder, 'a.r16.json'));
  const files = ['a.r16', 'a.r16.json'].map((name) => ({ name, parts: [new Uint8Array(9)] }));
  await expect(saveFiles(folder, files)).rejects.toThrow('it is a folder');
  expect(readdirSync(folder)).toEqual(['a.r16', 'a.r16.json', 'hill.asc']);
  expect(readFileSync(join(folder, 'a.r16'), 'utf8')).toBe('before');
});

test('every option has help, and is in the manual', () => {
  const program = createProgram('');
  const manual = readFileSync('docs/files.md', 'utf8');
  const options = [program, ...program.commands].flatMap((command) => command.options);
  expect(
    options.filter(({ long, description }) => !description || !manual.includes(long!)).map(({ long }) => long),
  ).toEqual([]);
});
