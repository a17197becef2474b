import { runJob } from '../../src/generate/jobs.ts';
import { landmarkGrid } from '../../src/generate/viewpoints/landmarks.ts';
import { VIEWS } from '../../src/params/link.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import type { Edits } from '../../src/params/schema.ts';
import { SPECIES_NAMES } from '../../src/params/species.ts';
import { EXTREME_WORLDS } from '../support/extreme-worlds.ts';
import { endsOf } from '../support/extremes.ts';
import { landOf, treeOf } from '../support/lands.ts';
import { thinned } from '../support/sweep.ts';

/** For one case. Processor time is counted, which a busy machine does not stretch. */
const CAP = { cpuSeconds: 20, bytes: 100e6 };

/** The bytes of all arrays in a result, and the paths in it to numbers that are not finite. */
function inspect(value: unknown, path = '', found = { bytes: 0, bad: [] as string[] }): typeof found {
  if (ArrayBuffer.isView(value)) {
    found.bytes += value.byteLength;
    if (value.constructor.name.startsWith('Float') && !(value as Float32Array).every(Number.isFinite))
      found.bad.push(path);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value)) inspect(part, `${path}.${key}`, found);
  } else if (typeof value === 'number' && !Number.isFinite(value)) found.bad.push(path);
  return found;
}

function expectSound(edits: Edits, generate: () => unknown): void {
  const started = process.cpuUsage();
  const { bytes, bad } = inspect(generate());
  const isBounded = process.cpuUsage(started).user / 1e6 < CAP.cpuSeconds && bytes < CAP.bytes;
  expect({ edits, bad: bad.slice(0, 5), isBounded }).toEqual({ edits, bad: [], isBounded: true });
}

test('each parameter of the ground, at either end, gives finite tiles', () => {
  // The likings of every species go through the same code.
  const ends = endsOf((name, { invalidates }) => invalidates === 'ground' && !/^species\.(?!oak)/.test(name));
  expect(ends.length).toBeGreaterThan(60);
  thinned(ends, 10).forEach((edits, index) => {
    const address = { level: index % 3, column: 3, row: -2 };
    expectSound(edits, () => runJob(landOf(edits), 'tile', { address, detail: QUALITIES.low }));
  });
});

test.each(SPECIES_NAMES)('each parameter of the %s, at either end, gives a finite tree', (species) => {
  const ends = endsOf((name, { invalidates }) => invalidates === 'plants' && name.startsWith(`species.${species}.`));
  expect(ends.length).toBeGreaterThan(30);
  for (const edits of thinned(ends, SPECIES_NAMES.length, SPECIES_NAMES.indexOf(species)))
    expectSound(edits, () => treeOf(edits, species));
});

test.each(thinned(Object.keys(EXTREME_WORLDS), 10, 7))('with %s, every job gives finite numbers', (name) => {
  const edits = EXTREME_WORLDS[name];
  const land = landOf(edits);
  const view = VIEWS[Object.keys(EXTREME_WORLDS).indexOf(name) % VIEWS.length];
  expectSound(edits, () => ({
    tiles: [0, 3, 6].map((level) =>
      runJob(land, 'tile', { address: { level, column: 0, row: -1 }, detail: QUALITIES.high }),
    ),
    flora: runJob(land, 'flora', null),
    landmarks: runJob(land, 'landmarks', landmarkGrid(0, 0, 8192)),
    poses: (['start', view] as const).map((sought) => runJob(land, 'view', { name: sought })),
  }));
});
