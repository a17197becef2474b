// `npm run bench` runs every part, and `npm run bench -- generation` only that one.
import { cpus } from 'node:os';
import { printRows, type Row } from './report';

const PARTS: Record<string, () => Promise<Row[]>> = {
  generation: async () => (await import('./generation')).benchGeneration(),
  files: async () => (await import('./files')).benchFiles(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) printRows(name, await PARTS[name]());
