import { CHANNELS } from '../../src/generate/land/channels.ts';
import { createGroundPainter } from '../../src/generate/land/ground-colour.ts';
import { groundAt } from '../../src/generate/land/land.ts';
import { paintMap } from '../../src/generate/map.ts';
import { findPlace, landOf, largestGap } from '../support/lands.ts';

const PALETTE = {
  'colour.grass': '#000000',
  'colour.lushGrass': '#000000',
  'colour.upland': '#000000',
  'colour.forest': '#00ff00',
  'colour.sand': '#ffff00',
  'colour.rock': '#ff0000',
  'colour.strata': '#ff0000',
  'colour.snow': '#0000ff',
};

/** The colour of one made-up sample, whose bytes are in the order that the shaders read. */
function colourOf(
  { sand = 0, forest = 0, rock = 0, snow = 0, moisture = 0.525, height = 0, floor = [0, 0, 0, 0] },
  edits = {},
): number[] {
  const bytes = (...values: number[]) => Uint8Array.from(values, (value) => Math.round(255 * value));
  const survey = {
    grid: { x: 0, z: 0, spacing: 1, size: 1 },
    heights: Float32Array.of(height),
    relief: bytes(0.5, 0.5, 0.5, moisture),
    cover: bytes(sand, forest, rock, snow),
    floor: bytes(...floor),
    marks: bytes(1, 1, 1, 1),
  };
  return createGroundPainter(landOf({ ...PALETTE, ...edits }))(survey, 0);
}

test('no two channels share a byte', () => {
  const bytes = Object.values(CHANNELS).map(({ texture, component }) => `${texture} ${component}`);
  expect(new Set(bytes).size).toBe(5);
});

test('snow lies over rock, rock over sand, and sand over the forest floor', () => {
  expect(colourOf({ forest: 1 })).toEqual([0, 0.85, 0]);
  expect(colourOf({ forest: 1, sand: 1 })).toEqual([1, 1, 0]);
  expect(colourOf({ forest: 1, sand: 1, rock: 1 })).toEqual([1, 0, 0]);
  expect(colourOf({ forest: 1, sand: 1, rock: 1, snow: 1 })).toEqual([0, 0, 1]);
});

test('a floor of needles lies over the grass of a wood, partly mossy, and under rock', () => {
  const [needles, edits] = [{ forest: 1, floor: [0, 1, 0, 0] }, { 'colour.needles': '#0000ff' }];
  expect(largestGap(colourOf(needles, edits), [0, 0.45, 0.55])).toBeLessThan(0.002);
  expect(colourOf({ ...needles, rock: 1 }, edits)).toEqual([1, 0, 0]);
});

test('upland begins at 0.3 of the tree line above the sea, and is full at 1.1', () => {
  const edits = { 'colour.upland': '#ff0000', 'forest.treeLine': 1000, 'water.level': 100 };
  const reds = [100, 400, 800, 1200, 2000].map((height) => colourOf({ height }, edits)[0]);
  expect(largestGap(reds, [0, 0, 0.425, 0.85, 0.85])).toBeLessThan(0.002);
});

test('moisture makes grass lush, unless colour may not vary', () => {
  const greens = (variety: number) =>
    [0.2, 0.85].map(
      (moisture) => colourOf({ moisture }, { 'colour.lushGrass': '#00ff00', 'cover.colourNoise': variety })[1],
    );
  expect(largestGap([...greens(1), ...greens(0)], [0, 1, 0.5, 0.5])).toBeLessThan(0.002);
});

test('on the map, a wood has the colour of its floor and is darker than a meadow', () => {
  const land = landOf({ 'colour.forest': '#0000ff' });
  const [wood, meadow] = [1, 0].map((wanted) => {
    const spot = findPlace((x, z) => {
      const { forest, sand, rock, slope, aboveWater } = groundAt(land, x, z);
      return Math.abs(forest - wanted) < 0.1 && sand + rock === 0 && slope < 0.1 && aboveWater > 5;
    });
    return paintMap(land, { ...spot, spacing: 1, size: 1 }).data;
  });
  expect([wood[2] > 2 * wood[1], meadow[1] > meadow[2], meadow[1] > wood[1]]).toEqual([true, true, true]);
});
