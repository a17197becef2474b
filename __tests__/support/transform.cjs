// Jest runs CommonJS, so this gives it our TypeScript, our shaders and the packages that ship only ES modules.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Jest loads a transform as CommonJS.
const { transformSync } = require('esbuild');

const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
const LOADERS = { ts: 'ts', glsl: 'text' };
/** esbuild exports through getters, which slow the generators' inner loops. Our source has no cycles, so it needs none. */
const PLAIN_EXPORTS = 'module.exports = { __esModule: true, ...module.exports };';

module.exports = {
  process: (source, sourcefile) =>
    transformSync(source, {
      sourcefile,
      loader: LOADERS[sourcefile.split('.').at(-1)],
      format: 'cjs',
      target: 'es2022',
      tsconfigRaw,
      supported: { 'dynamic-import': false },
      footer: sourcefile.endsWith('.ts') ? PLAIN_EXPORTS : '',
      sourcemap: true,
      logLevel: 'error',
    }),
};
