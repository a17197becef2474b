import { readFileSync } from 'node:fs';
import shipped from '../../assets/species.json';

const AREAS = Array.from({ length: 25 }, (_, at) => ({ x: 700 * (at % 5), z: 700 * Math.floor(at / 5), width: 64 }));

/** What the default world plants, and each planted shape, in a release that ships these species. */
async function plantWith(species: object, edits = {}) {
  jest.resetModules();
  jest.doMock('../../assets/species.json', () => species);
  const { createLand, kindName, Scatter } = await import('../../src/generate/index.ts');
  const land = createLand(edits);
  const scatter = new Scatter(land);
  const plants = AREAS.flatMap((area) => [...scatter.trees(area), ...scatter.undergrowth(area)]);
  const kinds = [...new Set(plants.map(({ kind }) => kind))];
  return {
    plants: plants.map((plant) => ({ ...plant, kind: kindName(plant.kind) })),
    shapes: Object.fromEntries(
      kinds.map((kind) => [kindName(kind), land.catalogue.kinds[kind].build().vertices.join()]),
    ),
  };
}

test('the species that docs/architecture.md adds changes no world, until a world asks for it', async () => {
  const [, entry] = /```json\n("maple".*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'))!;
  const extended = { ...shipped, ...JSON.parse(`{${entry}}`) };
  const [before, after] = [await plantWith(shipped), await plantWith(extended)];
  expect(after.plants).toEqual(before.plants);
  expect(Object.keys(before.shapes).filter((name) => after.shapes[name] !== before.shapes[name])).toEqual([]);
  expect(Object.keys((await plantWith(extended, { 'species.maple.abundance': 3 })).shapes)).toContain('maple 1');
});
