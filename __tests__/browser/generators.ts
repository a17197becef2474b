// The generators, for specs that work out an answer in Node. Playwright cannot load the JSON that they import, so
// they are bundled first.
import { buildSync } from 'esbuild';
import type * as Generate from '../../src/generate/index.ts';
import type * as Kinds from '../../src/generate/catalogue/kinds.ts';
import type * as Tiles from '../../src/generate/tiles/tile.ts';

const contents = ['index', 'catalogue/kinds', 'tiles/tile'].map((name) => `export * from './${name}.ts';`).join('');
const [bundle] = buildSync({
  stdin: { contents, resolveDir: 'src/generate' },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;

export const generators: typeof Generate & typeof Kinds & typeof Tiles = await import(
  `data:text/javascript;base64,${Buffer.from(bundle.contents).toString('base64')}`
);
