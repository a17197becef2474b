import { growFlora } from '../../src/generate/catalogue/flora.ts';
import { IMPOSTOR_TEXELS, IMPOSTOR_VIEWS, SIDE_VIEWS } from '../../src/generate/textures/impostors.ts';
import { CARD_CORNERS, LEAF_TEXELS, paintLeaves } from '../../src/generate/textures/leaves.ts';
import { resolveParams } from '../../src/params/schema.ts';
import { SPECIES_FIELDS } from '../../src/params/species.ts';
import { range } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';

describe.each(SPECIES_FIELDS.leafShape.options)('a cluster of %s leaves', (shape) => {
  const [a, b, d, c] = CARD_CORNERS[shape];
  const isOnCard = (u: number, v: number): boolean =>
    [a, b, c, d].every(([x, y], at, corners) => {
      const [nextX, nextY] = corners[(at + 1) % 4];
      return (nextX - x) * (v - y) - (nextY - y) * (u - x) > 0;
    });

  test.each(range(sweep(2, 8)))('fills its card, and is not cut off by it (seed %i)', (seed) => {
    const { data } = paintLeaves(shape, seed);
    const texels = range(LEAF_TEXELS ** 2).map((at) => ({
      isLeaf: data[4 * at + 3] > 127,
      isShown: isOnCard(((at % LEAF_TEXELS) + 0.5) / LEAF_TEXELS, (Math.floor(at / LEAF_TEXELS) + 0.5) / LEAF_TEXELS),
    }));
    const leaves = texels.filter(({ isLeaf }) => isLeaf);
    expect(leaves.length).toBeGreaterThan(0.38 * texels.filter(({ isShown }) => isShown).length);
    expect(leaves.filter(({ isShown }) => !isShown).length).toBeLessThan(0.01 * leaves.length);
  });
});

test('the bands of an impostor hold all of every side view, and less than its box', () => {
  const { impostors, silhouettes, kinds } = growFlora(resolveParams({ seed: '9' }));
  const size = IMPOSTOR_TEXELS;
  let area = 0;
  silhouettes.forEach(({ heights, halfWidths, opacity }, kind) => {
    const strip = kinds[kind].impostor!;
    let painted = 0;
    let outside = 0;
    for (const row of range(size)) {
      const height = (row + 0.5) / size;
      const band = heights.findLastIndex((edge) => edge <= height);
      const along = (height - heights[band]) / (heights[band + 1] - heights[band]);
      const halfWidth = (1 - along) * halfWidths[band] + along * halfWidths[band + 1];
      area += halfWidth / size / silhouettes.filter(Boolean).length;
      for (let column = 0; column < SIDE_VIEWS * size; column++) {
        if (
          impostors.data[
            4 * ((strip.row * size + row) * impostors.width + strip.column * IMPOSTOR_VIEWS * size + column) + 3
          ] === 0
        )
          continue;
        painted++;
        outside += Number(Math.abs((2 * ((column % size) + 0.5)) / size - 1) > halfWidth);
      }
    }
    expect(outside).toBe(0);
    expect(opacity.reduce((sum, share) => sum + share) / opacity.length).toBeCloseTo(
      painted / SIDE_VIEWS / size ** 2,
      3,
    );
  });
  expect(area).toBeLessThan(0.8);
});
