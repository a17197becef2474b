import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { Decimation } from '../../src/generate/tiles/decimate.ts';
import { TILE_CELLS } from '../../src/generate/tiles/tile.ts';
import { martiniTriangles } from '../../__tests__/support/martini.ts';
import type { ContenderName, Timing } from './contender.ts';
import { atLeast, atMost, figure, type Row } from './report.ts';
import { DECIMATED_SIZE, patches, PLACES } from './workloads.ts';

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const BUNDLE = pathTo('../../node_modules/.cache/vandra-bench/contender.mjs');

/** Each contender has its own process: sharing one lets the first spoil the engine's guesses for the next. */
function time(name: ContenderName): Timing {
  return JSON.parse(execFileSync(process.execPath, [BUNDLE, name], { encoding: 'utf8' }));
}

const msEach = ({ ms, units }: Timing): number => ms / units;

function noiseRows(): Row[] {
  const rate = (timing: Timing): number => 1 / msEach(timing) / 1000;
  const [ours, theirs] = [rate(time('noise')), rate(time('noisejs'))];
  const job = 'Six octaves on a grid, samples/s';
  return [{ job, ours: figure(ours, 'M'), peer: 'noisejs', theirs: figure(theirs, 'M'), ...atLeast(ours / theirs, 3) }];
}

function meshRows(): Row[] {
  const ours = time('mesh').ms;
  const against = (peer: string, { ms }: Timing, budget: number): Row => ({
    job: '400×400 mesh with normals',
    ours: figure(ours, 'ms'),
    peer,
    theirs: figure(ms, 'ms'),
    ...atLeast(ms / ours, budget),
  });
  return [
    against('noisejs, CreateGround, ComputeNormals', time('createGround'), 8),
    against('noisejs, typed arrays, ComputeNormals', time('typedArrays'), 3),
  ];
}

function decimationRows(): Row[] {
  const [ours, theirs] = [msEach(time('decimation')), msEach(time('martini'))];
  const all = patches();
  let [kept, needed] = [0, 0];
  for (const { heights, bound } of all) {
    kept += new Decimation(heights, DECIMATED_SIZE, bound).triangles().length / 3 / all.length;
    needed += martiniTriangles(heights, DECIMATED_SIZE, bound) / all.length;
  }
  const row = (job: string, mine: number, its: number, unit: string, budget: number): Row => ({
    job,
    ours: figure(mine, unit),
    peer: 'martini',
    theirs: figure(its, unit),
    ...atMost(mine / its, budget),
  });
  return [row('Decimating 65×65', ours, theirs, 'ms', 2.5), row('Triangles at one true error', kept, needed, '', 0.75)];
}

function treeRows(): Row[] {
  // A quarter of our time can go on page faults for fresh buffers, by how one process's allocator happens to stand.
  const rounds = [0, 1, 2].map(() => [1 / msEach(time('trees')), 1 / msEach(time('ezTree'))]);
  const [ours, theirs] = [0, 1].map((side) => Math.max(...rounds.map((round) => round[side])));
  const job = 'Tree triangles per ms';
  return [{ job, ours: figure(ours), peer: 'ez-tree', theirs: figure(theirs), ...atLeast(ours / theirs, 10) }];
}

function tileRows(what: string, name: ContenderName): Row[] {
  const ms = msEach(time(name));
  const quarter = ms / (TILE_CELLS / 64) ** 2;
  return [
    { job: `A ${TILE_CELLS + 1}×${TILE_CELLS + 1} tile, ${what}`, ours: figure(ms, 'ms') },
    { job: 'The same, for each 65×65', ours: figure(quarter, 'ms'), budget: '≤ 5 ms', holds: quarter <= 5 },
  ];
}

/** What streams, trails and places cost, against the same seed without them. */
function planRows(): Row[] {
  const row = (job: string, name: ContenderName, peer: string, theirs: number, budget: number): Row => {
    const ours = msEach(time(name));
    const [scale, unit] = theirs < 0.1 ? [1000, 'µs'] : [1, 'ms'];
    return {
      job,
      ours: figure(scale * ours, unit),
      peer,
      theirs: figure(scale * theirs, unit),
      ...atMost(ours / theirs, budget),
    };
  };
  const [tile, height, fill] = (['unplannedTiles', 'unplannedHeights', 'unplannedFill'] as const).map((name) =>
    msEach(time(name)),
  );
  return [
    row('A finished tile, with its plans cached', 'plantedTiles', 'version 1', tile, 1.3),
    row('`heightAt`, with its plans cached', 'heights', 'version 1', height, 1.3),
    row('`heightAt` in a new region, on a new land', 'firstRegion', "version 1's fill of 513²", fill, 2),
    row('The same, for each of ten in a row', 'regionsInRow', "version 1's fill of 513²", fill, 2),
  ];
}

function rangeRows(): Row[] {
  const [near, far] = [time('terrainTo8km'), time('terrainTo16km')].map(({ ms, units }) => ({
    ms: ms / PLACES,
    units,
  }));
  const row = (job: string, part: keyof Timing, unit: string): Row => ({
    job,
    ours: figure(far[part], unit),
    peer: 'the same to 8 km',
    theirs: figure(near[part], unit),
    ...atMost(far[part] / near[part], 1.25),
  });
  return [row('Terrain triangles all round, to 16 km', 'units', ''), row('Building that terrain', 'ms', 'ms')];
}

export function benchGeneration(): Row[] {
  // Bundled as the site is. tsx names every closure at run time, which would slow our side down.
  const entryPoints = [pathTo('contender.ts')];
  buildSync({ entryPoints, outfile: BUNDLE, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
  return [
    ...noiseRows(),
    ...meshRows(),
    ...decimationRows(),
    ...treeRows(),
    ...tileRows('bare', 'bareTiles'),
    ...tileRows('with plants', 'plantedTiles'),
    ...planRows(),
    ...rangeRows(),
  ];
}
