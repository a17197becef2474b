import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import typescript from 'typescript-eslint';

/** What each layer may import, besides itself. */
const LAYERS = {
  params: [],
  generate: ['params'],
  formats: ['params', 'generate'],
  workers: ['params', 'generate', 'formats'],
  world: ['params', 'generate'],
  render: ['params', 'generate', 'world'],
  cli: ['params', 'generate', 'formats'],
  'index.ts': ['params', 'generate', 'formats', 'workers', 'world', 'render'],
  app: ['params', 'generate', 'formats', 'workers', 'world', 'render', 'index.ts'],
};
const zones = Object.entries(LAYERS).map(([layer, allowed]) => ({
  target: `src/${layer}`,
  from: 'src',
  except: [layer, ...allowed],
}));

export default typescript.config(
  { ignores: ['dist', 'shots', 'test-results'] },
  typescript.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression > .property[name=/^_/]',
          message: "Babylon's private members are used only in render/babylon-internals.ts.",
        },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['src/render/babylon-internals.ts'], rules: { 'no-restricted-syntax': 'off' } },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/render/**', 'src/app/**', 'src/index.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@babylonjs/*'], message: 'Only render, index and app use Babylon.' }] },
      ],
    },
  },
);
