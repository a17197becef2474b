export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  transform: { '\\.(m?[jt]s|glsl)$': '<rootDir>/__tests__/support/transform.cjs' },
  // These packages ship only ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!@babylonjs/|@mapbox/|geotiff/node_modules/|fast-png/|iobuffer/|quick-lru/|flatqueue/|property-graph/|ktx-parse/)',
  ],
  // Reading a global inside jest's sandbox is slow, and the generators read these in their inner loops. Tests of
  // running out of memory replace Float32Array, so that one cannot be among them.
  sandboxInjectedGlobals: ['Math', 'Infinity', 'Number', 'Array', 'Object', 'Float64Array', 'Map', 'Set'],
  // Jest would leave one core idle, which of two is half.
  maxWorkers: '100%',
  testSequencer: '<rootDir>/__tests__/support/sequencer.cjs',
  testTimeout: 120_000,
};
