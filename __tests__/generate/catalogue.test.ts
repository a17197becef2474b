import { solidsOf } from '../../src/generate/catalogue/collider.ts';
import { FAMILIES } from '../../src/generate/catalogue/families.ts';
import { growFlora } from '../../src/generate/catalogue/flora.ts';
import { createCatalogue } from '../../src/generate/catalogue/kinds.ts';
import { kindName } from '../../src/generate/index.ts';
import { layOutAtlas, paintImpostors } from '../../src/generate/textures/impostors.ts';
import { resolveParams } from '../../src/params/schema.ts';
import { range } from '../support/lands.ts';

const { kinds, variantsOf } = createCatalogue(resolveParams());
const UPRIGHT = { x: 10, y: 5, z: 20, kind: 0, turn: 0, scale: 1, tint: 0, lean: 0 };

test('kinds keep their numbers and names', () => {
  expect([0, 4, 20, 21, 23, 24].map(kindName)).toEqual(['oak 1', 'birch 2', 'bush 3', 'boulder 1', 'boulder 3', 'log']);
  expect(['birch', 'boulder', 'log', 'palm'].map(variantsOf)).toEqual([[3, 4, 5], [21, 22, 23], [24], []]);
});

test("a row follows its world's parameters", () => {
  const edits = { 'species.oak.thickness': 1, 'species.oak.height': 9, 'species.birch.storey': 'undergrowth' };
  const [oak, , , birch] = createCatalogue(resolveParams(edits)).kinds;
  expect(solidsOf(oak.collider, { ...UPRIGHT, scale: 2 })).toEqual([{ x: 10, z: 20, radius: 2.4, top: 23 }]);
  expect([solidsOf(birch.collider, UPRIGHT), birch.range, kinds[3].range]).toEqual([[], 200, Infinity]);
});

test('a log is solid from end to end, whichever way it lies and leans', () => {
  const solids = solidsOf(kinds[24].collider, { ...UPRIGHT, turn: 0.25, lean: 0.1 });
  const isSolid = (z: number): boolean =>
    solids.some((solid) => Math.hypot(solid.x - 10.2, solid.z - z) < solid.radius);
  expect(range(48).filter((step) => !isSolid(17.65 + step / 10))).toEqual([]);
  expect([17.4, 22.6].map(isSolid)).toEqual([false, false]);
  // A quarter turn clockwise points its x axis south.
  for (const { z, top } of solids) expect(top).toBeCloseTo(5.48 + 0.1 * (20 - z));
});

describe('the impostor atlas', () => {
  test('gives up to 160 kinds a cell each within 4,096 texels, and refuses more', () => {
    for (let count = 1; count <= 160; count++) {
      const { columns, rows, cells } = layOutAtlas(count);
      const inside = cells.filter(({ column, row }) => column < columns && row < rows);
      expect(new Set(inside.map(({ column, row }) => `${column} ${row}`)).size).toBe(count);
      expect(Math.max(768 * columns, 128 * rows)).toBeLessThanOrEqual(4096);
    }
    expect(() => layOutAtlas(161)).toThrow('161 kinds have an impostor, and the atlas holds 160');
  });

  test('holds each strip where its kind says, with more than fill one column', () => {
    const families = FAMILIES as unknown[];
    families.push(FAMILIES[0]);
    const flora = growFlora(resolveParams());
    families.pop();
    const { width, height, data } = flora.impostors;
    expect([flora.atlas, width, height]).toEqual([{ columns: 2, rows: 24 }, 1536, 3072]);
    for (const kind of [0, 20, kinds.length, kinds.length + 20]) {
      const { impostor, leaves } = flora.kinds[kind];
      const lines = range(128).map((line) => {
        const first = 4 * ((128 * impostor!.row + line) * width + 768 * impostor!.column);
        return new Uint8Array(data.subarray(first, first + 4 * 768));
      });
      const strip = paintImpostors(flora.shapes[kind], flora.leaves[leaves]);
      expect(Buffer.concat(lines).equals(new Uint8Array(strip.data))).toBe(true);
    }
  });
});
