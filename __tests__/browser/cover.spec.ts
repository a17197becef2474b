import type { ParamValues } from '../../src/index.ts';
import { evaluateGlsl } from './glsl.ts';
import { EVEN_LIGHT, expect, NO_PARTS, PLAIN, test } from './hosting.ts';
import { spreadOf, type Pixel } from './picture.ts';

const BANDS = ['sand', 'grass', 'rock', 'snow'] as const;
type Band = (typeof BANDS)[number];
const COLOURS = {
  sand: ['sand'],
  grass: ['grass', 'lushGrass', 'upland'],
  rock: ['rock', 'strata'],
  snow: ['snow'],
} satisfies Record<Band, string[]>;
const BORDERS = [-20, 0, 20];
const WATER = -40;

/** Smooth hills that reach through all four bands, which are hard, level and plain. */
const HILLS = {
  ...PLAIN,
  seed: 0,
  'terrain.amplitude': 100,
  'terrain.period': 900,
  'terrain.octaves': 1,
  'terrain.damping': 0,
  'water.level': WATER,
  'cover.sand': BORDERS[0] - WATER,
  'cover.rock': BORDERS[1] - WATER,
  'cover.snow': BORDERS[2] - WATER,
  'cover.blend': 0,
  'light.shadows': false,
} satisfies ParamValues;

const painted = (bands: readonly Band[]): ParamValues =>
  Object.fromEntries(
    BANDS.flatMap((band) =>
      COLOURS[band].map((name) => [`colour.${name}`, bands.includes(band) ? '#b0b0b0' : '#000000']),
    ),
  );

test('the ground is four bands by height, whose borders blend and wander and whose colours vary', async ({
  addRig,
}) => {
  const [width, height, scale, centre] = [200, 120, 2.5, 4160];
  const rig = await addRig({ ...NO_PARTS, land: true, size: [width, height], range: 900, params: HILLS });
  const aim = { x: centre, y: 100, z: centre, pitch: -90, parallel: { scale } };
  const pixels = (await rig.picture(aim)).where(() => true);
  const heights = await rig.handle.evaluate(
    ({ vandra }, places) => places.map(([x, z]) => vandra.heightAt(x, z)),
    pixels.map(([x, y]) => [centre + (x + 0.5 - width / 2) * scale, centre + (height / 2 - y - 0.5) * scale]),
  );

  /** Each pixel's share of some bands. The light cancels out between all bands black and all grey. */
  async function shares(params: ParamValues, ...sets: Band[][]): Promise<number[][]> {
    const pictures = [];
    for (const bands of [[], BANDS, ...sets]) pictures.push(await rig.picture(aim, { ...params, ...painted(bands) }));
    const [none, all, ...others] = pictures.map((picture) => (pixel: Pixel) => picture.brightnessAt(...pixel));
    return others.map((some) => pixels.map((pixel) => (some(pixel) - none(pixel)) / (all(pixel) - none(pixel))));
  }
  const above = BORDERS.map((_, border) => BANDS.slice(border + 1));
  const heightsWhere = (values: number[], holds: (value: number, height: number) => boolean): number[] =>
    heights.filter((metres, at) => holds(values[at], metres));
  const astray = (values: number[], border: number): number =>
    heightsWhere(values, (share, metres) => Math.abs(metres - border) > 1 && share > 0.5 !== metres > border).length;
  const mixed = (values: number[]): number => heightsWhere(values, (share) => share > 0.1 && share < 0.9).length;

  const hard = await shares({}, ...above);
  const soft = await shares({ 'cover.blend': 1 }, ...above);
  BORDERS.forEach((border, at) => {
    expect(heights.filter((metres) => Math.abs(metres - border - 10) < 9).length).toBeGreaterThan(500);
    expect(astray(hard[at], border), `on the wrong side of ${border} m`).toBe(0);
    expect(mixed(soft[at]), `blended at ${border} m`).toBeGreaterThan(100 + 3 * mixed(hard[at]));
  });

  // The noise also roughens the normals. Under one tone of light, that shows only on rock, which must vary more.
  const greys = { ...painted(BANDS), 'colour.strata': '#505050' };
  const plain = await rig.picture(aim, { ...EVEN_LIGHT, 'cover.blend': 0, ...greys });
  const varied = await rig.picture(aim, { 'cover.colourNoise': 1 });
  BANDS.forEach((band, at) => {
    const [low, high] = [(BORDERS[at - 1] ?? WATER) + 2, (BORDERS[at] ?? Infinity) - 2];
    const inside = pixels.filter((_, index) => heights[index] > low && heights[index] < high);
    const ratios = inside.map((pixel) => varied.brightnessAt(...pixel) / plain.brightnessAt(...pixel));
    expect.soft(spreadOf(ratios), `variation in ${band}`).toBeGreaterThan(band === 'rock' ? 0.06 : 0.008);
  });

  const wandering = await shares({ 'cover.colourNoise': 0, 'cover.edgeNoise': 1 }, ...above);
  BORDERS.forEach((border, at) => expect(astray(wandering[at], border), `moved from ${border} m`).toBeGreaterThan(200));
});

/** The four shares as cover runs from 0 to 1, with both noises at one value. */
const sharesAt = (noise: number, edgeNoise: number) => ({
  files: ['common/ground'],
  expression: `coverShares(vec4(share), vec4(${noise}), vec4(${noise}), 0.4, float(${edgeNoise}))`,
  samples: 4000,
});

test('bands meet through smoothstep, and noise both moves and widens that', async ({ page }) => {
  async function transitions(noise: number, edgeNoise: number) {
    const samples = await evaluateGlsl(page, sharesAt(noise, edgeNoise));
    return [0, 1, 2, 3].map((band) => {
      const curve = samples.map((sample) => sample[band]);
      const [from, to] = [curve.findIndex((share) => share > 0), curve.findIndex((share) => share === 1)];
      return { curve: curve.slice(from, to), middle: curve.findIndex((share) => share > 0.5) };
    });
  }
  const [plain, low, high] = [await transitions(0.9, 0), await transitions(0.4, 0.5), await transitions(0.6, 0.5)];
  plain.forEach(({ curve, middle }, band) => {
    expect(middle).toBe(2000);
    const gaps = curve.map((share, at) => {
      const t = (at + 0.5) / curve.length;
      return Math.abs(share - (3 * t ** 2 - 2 * t ** 3));
    });
    expect(Math.max(...gaps), 'from smoothstep').toBeLessThan(0.01);
    expect(Math.abs(high[band].middle - low[band].middle), 'moved').toBeGreaterThan(40);
    expect(Math.abs(Math.log(high[band].curve.length / low[band].curve.length)), 'widened').toBeGreaterThan(0.05);
  });
});
