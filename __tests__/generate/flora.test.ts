import { createHash } from 'node:crypto';
import { growFlora, LEAF_SHAPES } from '../../src/generate/catalogue/flora.ts';
import { VERTEX } from '../../src/generate/tree/shape.ts';
import { resolveParams } from '../../src/params/schema.ts';
import { SHRUB_NAMES, SPECIES_NAMES } from '../../src/params/species.ts';

const digest = (array: Float32Array | Uint8ClampedArray): string => createHash('sha1').update(array).digest('hex');
const flora = growFlora(resolveParams());

test('every kind has a shape of its own, every species its own bark, and every shape of leaf its own picture', () => {
  expect(SPECIES_NAMES).toEqual(expect.arrayContaining(['oak', 'birch', 'spruce', 'pine', 'willow', 'snag', 'bush']));
  expect(new Set(flora.shapes.map(({ vertices }) => digest(vertices))).size).toBe(flora.kinds.length);
  expect(flora.kinds.length).toBeGreaterThanOrEqual(3 * SPECIES_NAMES.length - 2 * SHRUB_NAMES.length + 4);
  const distinct = [flora.barks, flora.leaves].map(
    (pictures) => new Set(pictures.map(({ data }) => digest(data))).size,
  );
  expect(distinct).toEqual([SPECIES_NAMES.length, LEAF_SHAPES.length]);
});

test('editing one species regrows it and no other', () => {
  const edited = growFlora(resolveParams({ 'species.oak.height': 3.21 }));
  const changed = edited.shapes.flatMap(({ vertices }, kind) =>
    digest(vertices) === digest(flora.shapes[kind].vertices) ? [] : flora.kinds[kind].name,
  );
  expect(changed).toEqual(['oak 1', 'oak 2', 'oak 3']);
});

test.each(['oak', 'birch', 'pine', 'spruce'])('the leaves of a grown %s hang above the head', (species) => {
  const bottoms = flora.shapes.flatMap(({ vertices, indices, woodEnd }, kind) =>
    flora.kinds[kind].name.startsWith(species)
      ? Array.from(indices.subarray(woodEnd), (corner) => {
          const at = corner * VERTEX.stride;
          return vertices[at + 1] - vertices[at + VERTEX.card + 3];
        })
      : [],
  );
  expect(bottoms.reduce((lowest, height) => Math.min(lowest, height))).toBeGreaterThan(2.2);
});
