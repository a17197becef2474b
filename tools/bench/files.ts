import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { esriOf, lopsided, pngOf, terrainRgb, wordsOf } from '../../__tests__/support/elevation-files.ts';
import { atMost, figure, type Row } from './report.ts';

/** Samples along a side: a usual size, and one with ten times the samples. */
const [USUAL, LARGE] = [1025, 3242];
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

/** A process starts with its parent's peak memory as its own, so a small one stands between. */
const LAUNCH = `process.exit(child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status)`;

interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** A whole run of the built command, start-up included, as a user would time it. */
function measure(line: string): Cost {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['-e', LAUNCH, '--', '--import', REPORT_USAGE, 'dist/cli/main.js', ...line.split('|')],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

const describe = ({ cpuSeconds, megabytes }: Cost): string =>
  `${figure(cpuSeconds, 's')} CPU, ${figure(megabytes, 'MB')}`;

/** The ratio is that of time or of memory, whichever grew more. */
function growth(job: string, peer: string, usual: Cost, large: Cost): Row {
  const ratio = Math.max(large.cpuSeconds / usual.cpuSeconds, large.megabytes / usual.megabytes);
  return { job, ours: describe(large), peer, theirs: describe(usual), ...atMost(ratio, 10) };
}

function measureIn(folder: string): Row[] {
  const path = (name: string): string => join(folder, name);
  const exporting = (subject: string, name: string, options: string): Cost =>
    measure(`export|${subject}|--out|${path(name)}|${options}`);
  const bySide = (job: string, cost: (side: number) => Cost): Row =>
    growth(`${job}, ${LARGE}²`, `${USUAL}²`, cost(USUAL), cost(LARGE));

  const big = exporting('heightmap', 'big.png', '--size|4096|--resolution|4097');
  const square = exporting('terrain', 'a.glb', '--size|1000');
  const rows: Row[] = [
    {
      job: 'Export a 4,097² PNG',
      ours: `${figure(big.seconds, 's')}, ${figure(big.megabytes, 'MB')}`,
      budget: '≤ 10 s, 500 MB',
      holds: big.seconds <= 10 && big.megabytes <= 500,
    },
    { job: 'Export a 1 km² GLB', ours: figure(square.seconds, 's'), budget: '≤ 5 s', holds: square.seconds <= 5 },
    growth(
      'Export a 10 km² GLB, 4097²',
      '1 km², 1025²',
      square,
      exporting('terrain', 'a.glb', '--size|3162|--resolution|4097'),
    ),
    growth(
      'Export an oak with ten times the boughs',
      'the usual 9',
      exporting('tree', 'a.glb', '--set|species.oak.boughs=9'),
      exporting('tree', 'a.glb', '--set|species.oak.boughs=90'),
    ),
  ];
  for (const extension of ['png', 'r16', 'tif']) {
    rows.push(
      bySide(`Export .${extension}`, (side) =>
        exporting('heightmap', `${side}.${extension}`, `--size|${side - 1}|--resolution|${side}`),
      ),
    );
  }

  for (const side of [USUAL, LARGE]) {
    const raster = lopsided(side, side);
    writeFileSync(path(`${side}.rgb.png`), pngOf(raster, terrainRgb));
    writeFileSync(
      path(`${side}.8-bit.png`),
      pngOf(lopsided(side, side, 130), (level) => [level]),
    );
    writeFileSync(path(`${side}.asc`), esriOf(raster));
    writeFileSync(
      path(`${side}.holes.hgt`),
      wordsOf({ ...raster, samples: raster.samples.map((metres) => (metres > 600 ? -32768 : metres)) }, true),
    );
  }
  // The smallest region of a file makes the command read it, repair it and fit it, and do little else.
  for (const kind of ['png', '8-bit.png', 'rgb.png', 'r16', 'tif', 'holes.hgt', 'asc']) {
    rows.push(
      bySide(`Import .${kind}`, (side) =>
        exporting('heightmap', 'tiny.tif', `--resolution|2|--heightmap|${path(`${side}.${kind}`)}`),
      ),
    );
  }
  return rows;
}

export function benchFiles(): Row[] {
  execFileSync(process.execPath, ['esbuild.config.js']);
  const folder = mkdtempSync(join(tmpdir(), 'vandra-bench-'));
  try {
    return measureIn(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
