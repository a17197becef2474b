// `npm run bench` runs every part, and `npm run bench -- generation` only that one.
// The part `frame` also takes `--seed 7 --quality low,high --view shore,forest`.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { printRows, type Row } from './report.ts';

const { values, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    quality: { type: 'string', default: 'low,medium,high' },
    view: { type: 'string', default: 'shore,forest,summit' },
  },
});

const PARTS: Record<string, () => Promise<Row[]>> = {
  generation: async () => (await import('./generation.ts')).benchGeneration(),
  files: async () => (await import('./files.ts')).benchFiles(),
  frame: async () => (await import('./frame.ts')).benchFrame(values),
};

const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) printRows(name, await PARTS[name]());
