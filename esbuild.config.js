// Builds the library and the command line into dist/. The page is webpack's job.
import { rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.glsl': 'text' },
  logLevel: 'warning',
};

/**
 * Puts each worker's whole script inside the module that starts it. Bundlers disagree on how to follow a worker's
 * address into a dependency, and this leaves them nothing to follow.
 */
const inlineWorkers = {
  name: 'inline-workers',
  setup({ onLoad }) {
    onLoad({ filter: /workers[\\/]spawn[\w-]*\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const [address, entry] = /new URL\('(.+?)', import\.meta\.url\)/.exec(source);
      const entryPoints = [resolve(dirname(path), entry)];
      const { outputFiles } = await build({ ...common, entryPoints, minify: true, write: false, external: ['node:*'] });
      const script = `new Blob([${JSON.stringify(outputFiles[0].text)}], { type: 'text/javascript' })`;
      const contents = source.replace(address, () => `(scriptAddress ??= URL.createObjectURL(${script}))`);
      return { loader: 'ts', contents: `let scriptAddress;\n${contents}` };
    });
  },
};

const packaged = { ...common, packages: 'external', splitting: true };
for (const folder of ['lib', 'cli', 'types'])
  rmSync(resolve(import.meta.dirname, 'dist', folder), { recursive: true, force: true });
await Promise.all([
  build({
    ...packaged,
    entryPoints: { index: 'src/index.ts', generate: 'src/generate/index.ts' },
    outdir: 'dist/lib',
    plugins: [inlineWorkers],
  }),
  build({ ...packaged, entryPoints: ['src/cli/main.ts'], outdir: 'dist/cli', platform: 'node' }),
]);
