// ESLint's rule against cycles passes over imports of types.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

test('no file of the source leads back to itself, even through types', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const importsOf = (file: string): string[] =>
    ts
      .preProcessFile(readFileSync(join('src', file), 'utf8'))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName))
      .filter((imported) => files.includes(imported));
  const [done, cycles] = [new Set<string>(), [] as string[]];
  function visit(file: string, path: string[]): void {
    if (path.includes(file)) return void cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...path, file]);
    done.add(file);
  }
  visit(join('app', 'main.ts'), []);
  expect(done.size).toBeGreaterThan(150);
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});
