import fc from 'fast-check';
import * as generate from '../../src/generate/index.ts';
import { check } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';

const { buildTree, createLand, Decimation, gridMesh, growTree, Scatter, speciesOf, withApron } = generate;
const land = createLand();
const oak = speciesOf(land.params, 'oak');
const grid = { x: 0, z: 0, spacing: 2, size: 5 };
const area = { x: 0, z: 0, width: 16 };
const flat = (size: number) => new Float32Array(size * size);
const raster = () => ({ width: 3, height: 3, samples: Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9) });
const place = generate.createElevation(raster(), 10, 10);

test.each<[string, () => unknown]>([
  ['grid.size must be a whole number', () => land.heights.fill({ ...grid, size: 100 / 3 })],
  ['grid.size must be a whole number of samples from 1 to 16387', () => land.heights.fill({ ...grid, size: 1e5 })],
  ['grid.spacing must be a number', () => generate.surveyLand(land, { ...grid, spacing: 0 })],
  ['area.width must be a number from 0 to 32768', () => new Scatter(land).trees({ ...area, width: Infinity })],
  ['area.width must be a number from 0 to 16384', () => land.trails({ ...area, width: 20_000 })],
  ['area must be an object', () => land.streams([0, 0, 100] as never)],
  ['at most 65536 m wide, not 80000 m', () => land.heights.fill({ ...grid, spacing: 16, size: 5001 })],
  ['or use land.bare', () => generate.surveyLand(land, { ...grid, spacing: 8, size: 10_001 })],
  ['x must be a number', () => land.bare.heightAt(NaN, 0)],
  ['area.z must be a number', () => new Scatter(land).stones({ ...area, z: 1e17 })],
  ['size must be 2ⁿ + 1 samples', () => new Decimation(flat(256), 256, 1)],
  ['heights must hold 9 × 9 samples', () => new Decimation(flat(11), 9, 1)],
  ['heights[3] must be a number', () => new Decimation(flat(3).fill(NaN, 3), 3, 1)],
  ['x, in samples, must be', () => new Decimation(flat(3), 3, 1).heightAt(40, 0)],
  ['7 × 7 samples, those of withApron(grid), and it holds 25', () => gridMesh(land.heights.fill(grid), grid)],
  ['species must be one of oak, birch', () => speciesOf(land.params, 'palm')],
  ["params must be a land's params", () => speciesOf(land as never, 'oak')],
  ['species must be an object', () => buildTree('oak' as never, 1)],
  ['no field named "heigth"', () => buildTree({ ...oak, heigth: 3 } as never, 1)],
  ['species.boughs must be a whole number from 1 to 90', () => growTree({ ...oak, boughs: -1 }, 1)],
  ['use fewer boughs', () => growTree({ ...oak, boughs: 90, forks: 3 }, 1)],
  ['kind must be a whole number from 0 to', () => generate.kindName(999)],
  ['z must be a number', () => land.heightAt(0, undefined as never)],
  ['elevation must be what createElevation gives', () => createLand({}, raster() as never)],
  ['elevation has lost its samples', () => createLand({}, JSON.parse(JSON.stringify(place)))],
  ['must be an object of names and values', () => createLand(new URLSearchParams('seed=3') as never)],
  ['query must be the text', () => generate.parseLink(new URL('https://example.org/?seed=3') as never)],
  ['as a string', () => generate.parseWorldFile(Buffer.from('{}') as never)],
])('a mistake is named: %s', (cause, call) => expect(call).toThrow(cause));

test('a tree takes any seed that a world takes', () => {
  const heightOf = (seed: number | string): number => buildTree(oak, seed).height;
  expect(new Set(['elm', 'ash', 0, 0.25, 0.5].map(heightOf)).size).toBe(5);
  expect([heightOf('12'), heightOf(' elm')]).toEqual([heightOf(12), heightOf('elm')]);
  expect(growTree(oak, 'elm')).not.toEqual(growTree(oak, 'ash'));
});

/** Each way in, with arguments that are good. */
const CALLS: Record<string, [call: (...args: never[]) => unknown, ...good: unknown[]]> = {
  createLand: [(edits, elevation) => createLand(edits, elevation).heightAt(3, 4), { seed: '3', hour: 3 }, undefined],
  heightAt: [land.heightAt, 1.5, 2],
  waterAt: [land.waterAt, 1.5, 2],
  at: [land.heights.at, 1.5, 2],
  waterLevelAt: [land.waterLevelAt, 1.5, 2],
  streams: [land.streams, area],
  trails: [land.trails, area],
  places: [land.places, area],
  fill: [land.heights.fill, grid],
  groundAt: [generate.groundAt, land, 1, 2],
  surveyLand: [generate.surveyLand, land, grid],
  withApron: [withApron, grid],
  gridMesh: [gridMesh, flat(7), grid],
  Decimation: [
    (heights, size, bounds, x, z) => {
      const decimation = new Decimation(heights, size, bounds);
      return [decimation.triangles(), decimation.heightAt(x, z)];
    },
    ...[land.heights.fill(grid), 5, 0.01, 1, 2],
  ],
  Scatter: [
    (ground, where) => (['trees', 'undergrowth', 'stones'] as const).map((tier) => new Scatter(ground)[tier](where)),
    ...[land, area],
  ],
  kindName: [generate.kindName, 3],
  speciesOf: [speciesOf, land.params, 'pine'],
  growTree: [(species, seed) => growTree(species, seed).children, { ...oak, boughs: 2 }, 1],
  buildTree: [buildTree, { ...oak, boughs: 2 }, 1],
  parseLink: [(query) => generate.parseLink(query).edits, 'seed=3'],
  parseWorldFile: [generate.parseWorldFile, '{"format":"vandra-world","version":1}'],
};

test('every exported function is tried here, but for the two with tests of their own', () => {
  const functions = Object.entries(generate).filter(([, value]) => typeof value === 'function');
  expect(functions.map(([name]) => name).filter((name) => !(name in CALLS))).toEqual(['createElevation', 'findView']);
});

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);
}

const ODD = [
  ...[
    undefined,
    null,
    NaN,
    Infinity,
    -Infinity,
    -1,
    0,
    0.5,
    100 / 3,
    1e-320,
    1e5,
    1e17,
    -1e300,
    3n,
    true,
    Symbol('odd'),
  ],
  ...['', '5', 'five', 'constructor', [], [1], {}, Object.create(null), () => 1, new Map(), new Date(0)],
  ...[flat(0), flat(5).fill(NaN), flat(7).fill(Infinity), new BigInt64Array(25), new DataView(new ArrayBuffer(25))],
];

/** Every way to spoil one argument, or one field of a small one. */
function spoilers(good: unknown[]): ((args: unknown[], odd: unknown) => unknown[])[] {
  return good.flatMap((argument, at) => {
    const hasFields = typeof argument === 'object' && !ArrayBuffer.isView(argument);
    const fields = hasFields && argument !== land && argument !== land.params ? Object.keys(argument!) : [];
    return [
      (args: unknown[], odd: unknown) => args.with(at, odd),
      ...fields.map((field) => (args: unknown[], odd: unknown) => args.with(at, { ...args[at]!, [field]: odd })),
    ];
  });
}

test.each(Object.keys(CALLS))('with any arguments, %s gives finite numbers or a refusal of ours', (name) => {
  const [call, ...good] = CALLS[name];
  function attempt(args: unknown[]): boolean {
    let result;
    try {
      result = call(...(args as never[]));
    } catch (error) {
      // A slip of ours would be a TypeError, or a RangeError about an array's length.
      expect(`${(error as Error).name}: ${(error as Error).message}`).toMatch(
        /^(Error: \S.{10,600}|.*use fewer.*)\.$/s,
      );
      return false;
    }
    expect(isFiniteThroughout(result)).toBe(true);
    return true;
  }
  expect(attempt(good)).toBe(true);
  const ways = spoilers(good);
  expect(ways.flatMap((spoil) => ODD.map((odd) => attempt(spoil(good, odd))))).toContain(false);
  const faults = fc.array(fc.tuple(fc.constantFrom(...ways), fc.constantFrom(...ODD)), { minLength: 2, maxLength: 3 });
  check(
    sweep(30, 1000),
    fc.property(faults, (all) => void attempt(all.reduce((args, [spoil, odd]) => spoil(args, odd), good))),
  );
});
