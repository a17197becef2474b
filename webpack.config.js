import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { EsbuildPlugin } from 'esbuild-loader';
import webpack from 'webpack';

const here = (path) => resolve(import.meta.dirname, path);

/** The inspector's editors for things that this world does not have. They would quadruple the build's time. */
const UNUSED_EDITORS = ['gui-editor', 'node-geometry-editor', 'node-particle-editor', 'node-render-graph-editor'];

/** What both the page and its workers run, chiefly the generators, is downloaded once. index.html names the file. */
const SHARED = {
  name: 'shared',
  filename: 'shared.js',
  chunks: ({ name }) => name === 'main' || name === 'vandra',
  minChunks: 2,
  // Even where the two use different parts of a module.
  usedExports: false,
  priority: 1,
};

/** Puts public/ beside the bundles, and rebuilds when it changes. */
function copyPublic(compiler) {
  compiler.hooks.thisCompilation.tap('copyPublic', (compilation) => {
    compilation.contextDependencies.add(here('public'));
    compilation.hooks.processAssets.tap('copyPublic', () => {
      for (const name of readdirSync(here('public'))) {
        compilation.emitAsset(name, new webpack.sources.RawSource(readFileSync(here(`public/${name}`))));
      }
    });
  });
}

export default (_, { mode = 'production' }) => ({
  mode,
  entry: './src/app/main.ts',
  output: { path: here('dist/app'), filename: 'main.js', chunkFilename: '[name].[contenthash:8].js', clean: true },
  resolve: {
    alias: Object.fromEntries(UNUSED_EDITORS.map((name) => [`@babylonjs/${name}`, false])),
  },
  module: {
    rules: [
      { test: /\.ts$/, loader: 'esbuild-loader', options: { target: 'es2022' } },
      { test: /\.glsl$/, type: 'asset/source' },
    ],
  },
  // The glTF library can also write to Node's disk, which the page never asks of it.
  plugins: [new webpack.IgnorePlugin({ resourceRegExp: /^node:/ }), copyPublic],
  optimization: {
    minimizer: [new EsbuildPlugin({ target: 'es2022' })],
    splitChunks: { cacheGroups: { shared: SHARED } },
  },
  cache: { type: 'filesystem', buildDependencies: { config: [import.meta.filename] } },
  devtool: mode === 'development' ? 'eval-cheap-module-source-map' : false,
  performance: false,
  stats: 'errors-warnings',
  devServer: { host: '127.0.0.1', hot: false, static: false },
});
