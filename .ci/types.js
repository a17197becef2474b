// Writes the library's declarations to dist/types.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OUT = 'dist/types';
rmSync(OUT, { recursive: true, force: true });
execSync('npx tsc -p tsconfig.types.json', { stdio: 'inherit' });

// Projects that resolve modules as Node does need an extension on every path.
for (const name of readdirSync(OUT, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const path = join(OUT, name);
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(/((?:from |import ?\(?)['"](?:\.|@babylonjs\/core\/)[^'"]*)/g, '$1.js'),
  );
}
