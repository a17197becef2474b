import type { ParamValues } from '../../src/index.ts';
import { BOULDER, EVEN_LIGHT, expect, kindOf, NO_PARTS, PLAIN, plantAt, test, type RemoteRig } from './hosting.ts';
import type { Aim } from './host/rig.ts';
import { gapBetween, isMagenta, mean, type Picture, type Pixel } from './picture.ts';

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
const unit = (vector: number[]): number[] => vector.map((value) => value / Math.hypot(...vector));

function toLightOf(rig: RemoteRig): Promise<number[]> {
  return rig.handle.evaluate(({ vandra }) => {
    const { x, y, z } = vandra.state.entities.with('daylight').first!.daylight.toLight;
    return [x, y, z];
  });
}

test('a toon-lit sphere shows the set number of flat tones, a highlight and an edge', async ({ addRig }) => {
  const [width, height, scale] = [260, 240, 1 / 110];
  const bare = { hour: 8.5, style: 'toon', 'light.threshold': 0.1, 'light.highlight': 1, 'light.edge': 0 } as const;
  const rig = await addRig({ ...NO_PARTS, size: [width, height], range: 1000, params: bare });
  const sunlight = await rig.handle.evaluateHandle((own) => window.host.addSphere(own));
  const setSunlit = (share: number) => sunlight.evaluate((input, value) => void (input.value = value), share);

  // From far to the south, so that every pixel's normal and its angle to the eye are known.
  const shaded = await rig.picture({ x: 0, y: 0, z: -500, parallel: { scale } });
  function normalAt([column, row]: Pixel): number[] {
    const [x, y] = [(column + 0.5 - width / 2) * scale, (height / 2 - row - 0.5) * scale];
    return [x, y, -Math.sqrt(Math.max(0, 1 - x * x - y * y))];
  }
  const sphere = shaded.where((colour) => !isMagenta(colour));
  expect(sphere.length * scale ** 2).toBeCloseTo(Math.PI, 1);
  const toLight = await toLightOf(rig);
  const sunAt = (lit: Picture, pixel: Pixel): number => lit.at(...pixel)[0] - shaded.at(...pixel)[0];
  await setSunlit(1);

  /** Runs of the levels that the sun adds. The sky's light varies smoothly beneath, so rounding widens a tone to two. */
  function tonesOf(lit: Picture): number[][] {
    const levels = [...new Set(sphere.map((pixel) => sunAt(lit, pixel)))].sort((a, b) => a - b);
    const starts = levels.filter((level) => !levels.includes(level - 1));
    return starts.map((start, at) => levels.filter((level) => level >= start && level < (starts[at + 1] ?? 256)));
  }
  for (const steps of [2, 3, 5]) {
    const tones = tonesOf(await rig.picture(undefined, { 'light.steps': steps }));
    expect(tones).toHaveLength(steps);
    for (const levels of tones) expect(levels.length).toBeLessThanOrEqual(2);
  }

  const plain = await rig.picture();
  /** The pixels must be those on one side of a threshold, give or take the width of a ramp's texel. */
  function expectRegion(pixels: Pixel[], beyond: (normal: number[]) => number, slack: number): void {
    const found = new Set(pixels.map(String));
    expect(found.size).toBeGreaterThan(100);
    const isWrong = (pixel: Pixel): boolean =>
      Math.abs(beyond(normalAt(pixel))) > slack && beyond(normalAt(pixel)) > 0 !== found.has(String(pixel));
    expect(sphere.filter(isWrong).length).toBe(0);
  }
  const brighter = (a: Picture, b: Picture) => sphere.filter((pixel) => a.at(...pixel)[0] > b.at(...pixel)[0] + 2);
  expectRegion(brighter(plain, shaded), (normal) => dot(normal, toLight) - 0.1, 0.03);
  const halfway = unit([toLight[0], toLight[1], toLight[2] - 1]);
  const glossy = await rig.picture(undefined, { 'light.highlight': 0.95 });
  expectRegion(brighter(glossy, plain), (normal) => dot(normal, halfway) - 0.95, 0.006);
  const edged = await rig.picture(undefined, { ...bare, 'light.edge': 0.4 });
  expectRegion(brighter(plain, edged), (normal) => 0.4 + normal[2], 0.02);

  expect(tonesOf(await rig.picture(undefined, { style: 'smooth' })).flat().length).toBeGreaterThan(20);
});

test('grass is three times as bright in the sun as in its bluer shade, and is blue by night', async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, land: true, range: 200, params: { ...PLAIN, hour: 9 } });
  const colourOf = async (params: ParamValues): Promise<number[]> =>
    (await rig.picture({ x: 4160, y: 5, z: 4160, pitch: -90 }, params)).at(160, 90);
  const green = { 'colour.sand': '#5a9a4c', 'colour.grass': '#5a9a4c', 'colour.lushGrass': '#5a9a4c' };
  const [sun, shade] = [await colourOf(green), await colourOf({ 'light.threshold': 0.8 })];
  const luminance = (colour: number[]): number =>
    dot(
      colour.map((value) => value ** 2.2),
      [0.21, 0.72, 0.07],
    );
  expect(luminance(sun) / luminance(shade)).toBeGreaterThan(3);
  expect(shade[2] / shade[0]).toBeGreaterThan(2 * (sun[2] / sun[0]));
  const night = await colourOf({ hour: 23, 'light.threshold': 0.07 });
  expect(night[2]).toBeGreaterThan(1.2 * night[1]);
});

test('the lantern falls off with the square of the distance', async ({ addRig }) => {
  const scale = 0.2;
  const rig = await addRig({ ...NO_PARTS, land: true, range: 200, params: { ...PLAIN, hour: 0 } });
  const dark = await rig.picture({ x: 4160, y: 1.7, z: 4160, pitch: -90, parallel: { scale } });
  const lit = await rig.picture(undefined, { 'light.lantern': true });
  const gains = [2, 4, 7, 12, 24].map((metres) => {
    const ring = lit.where((_, x, y) => Math.abs(Math.hypot(x - 160, y - 90) * scale - metres) < scale);
    return mean(ring.map((pixel) => lit.brightnessAt(...pixel) - dark.brightnessAt(...pixel)));
  });
  expect(gains[0]).toBeGreaterThan(40);
  gains.slice(1).forEach((gain, at) => expect(gain).toBeLessThan(0.9 * gains[at]));
  expect(gains[4] / gains[3]).toBeGreaterThan(0.15);
  expect(gains[4] / gains[3]).toBeLessThan(0.35);
});

test('the point sun lights each pixel by N·L and N·H, fades with distance, and follows the viewer', async ({
  addRig,
}) => {
  const [size, scale, eye] = [200, 20, 400];
  const params = { ...PLAIN, ...EVEN_LIGHT, 'light.pointSun': true, 'light.shadows': false };
  // The plain has two triangles a tile, so nothing that is lit per vertex could draw these curves.
  const rig = await addRig({ ...NO_PARTS, land: true, size: [size + 2, size], params });
  // Haze hides the edge of the land, so that is put well out of the picture.
  await rig.handle.evaluate(() => (window.host.QUALITIES.low.landRange = 20_000));
  const above = (x: number, z: number): Aim => ({ x, y: eye, z, pitch: -90, parallel: { scale } });
  const groundAt = ([x, y]: Pixel): number[] => [(x - 0.5 - size / 2) * scale, 0, (size / 2 - y - 0.5) * scale];
  const lit = await rig.picture(above(4160, 4160));
  const all = lit.where(() => true);

  // Where N·L passes a threshold on a plain is a disc, right beneath the light.
  const spot = await rig.picture(undefined, { 'light.threshold': 0.8 });
  const shaded = spot.changesFrom(lit);
  const disc = spot.where((colour, x, y) => gapBetween(colour, lit.at(x, y)) <= 8);
  const [east, north] = [0, 2].map((axis) => mean(disc.map((pixel) => groundAt(pixel)[axis])));
  const toSun = await toLightOf(rig);
  expect(dot(unit([east, north]), unit([toSun[0], toSun[2]])), 'toward the sun').toBeGreaterThan(0.99);
  const light = [east, eye + (toSun[1] * north) / toSun[2], north];
  const toward = (to: number[], pixel: Pixel): number[] => groundAt(pixel).map((part, axis) => to[axis] - part);
  function misplaced(pixels: Pixel[], beyond: (pixel: Pixel) => number, slack: number): number {
    const found = new Set(pixels.map(String));
    expect(found.size).toBeGreaterThan(100);
    return all.filter((pixel) => Math.abs(beyond(pixel)) > slack && beyond(pixel) > 0 !== found.has(String(pixel)))
      .length;
  }
  expect(
    misplaced(disc, (pixel) => unit(toward(light, pixel))[1] - 0.8, 0.015),
    'diffuse',
  ).toBe(0);

  // Outside the disc, the two pictures differ by the light's whole strength.
  const strengthAt = (metres: number): number =>
    mean(
      shaded
        .filter((pixel) => Math.abs(Math.hypot(...toward(light, pixel)) - metres) < 50)
        .map((pixel) => lit.brightnessAt(...pixel) - spot.brightnessAt(...pixel)),
    );
  expect(strengthAt(2200), 'attenuated').toBeLessThan(0.95 * strengthAt(1700));
  expect(strengthAt(2700), 'attenuated').toBeLessThan(0.95 * strengthAt(2200));

  const moved = await rig.picture(above(5437, 3011));
  expect(moved.shareChangedFrom(spot), 'after moving').toBeLessThan(0.001);

  const matt = await rig.picture(undefined, EVEN_LIGHT);
  const highlight = (await rig.picture(undefined, { 'light.highlight': 0.9 })).changesFrom(matt, 2);
  function halfway(pixel: Pixel): number[] {
    const [toLight, toEye] = [light, [0, eye, 0]].map((to) => unit(toward(to, pixel)));
    return unit(toLight.map((part, axis) => part + toEye[axis]));
  }
  expect(
    misplaced(highlight, (pixel) => halfway(pixel)[1] - 0.9, 0.01),
    'specular',
  ).toBe(0);
});

test('a flat tone of light multiplies the texture beneath it', async ({ addRig }) => {
  const params = { ...PLAIN, ...EVEN_LIGHT, hour: 9, 'cover.colourNoise': 1, 'light.shadows': false };
  const rig = await addRig({ ...NO_PARTS, land: true, range: 200, params });
  const lit = await rig.picture({ x: 4160, y: 5, z: 4160, pitch: -90, parallel: { scale: 0.2 } });
  const shaded = await rig.picture(undefined, { 'light.threshold': 0.8 });
  // In green, as the shade shifts the hue of red, and the sun that of blue.
  const byShade = lit.changesFrom(shaded).sort((a, b) => shaded.at(...a)[1] - shaded.at(...b)[1]);
  const [dark, pale] = [byShade.slice(0, 2000), byShade.slice(-2000)].map((pixels) => {
    const [inShade, inSun] = [shaded, lit].map((picture) => picture.meanColour(pixels)[1]);
    return { inShade, gain: inSun - inShade };
  });
  const contrast = pale.inShade / dark.inShade;
  expect(contrast).toBeGreaterThan(1.1);
  expect(pale.gain / dark.gain / contrast).toBeCloseTo(1, 0.5);
});

test('ink and the edge ramp mark the silhouette of a boulder, and leave ground at a grazing angle alone', async ({
  addRig,
}) => {
  const params = { ...PLAIN, ...EVEN_LIGHT, quality: 'low', 'light.ink': 0, 'light.shadows': false } as const;
  const planted = [plantAt(BOULDER, 4160, 0.5, 4168, 1.5)];
  const rig = await addRig({ water: false, sky: false, range: 300, finish: true, planted, params });
  const bare = await rig.picture({ x: 4180, y: 1.7, z: 4160, fov: 0.7 });
  const plain = await rig.picture({ x: 4160, y: 1.7, z: 4160, fov: 0.7 });
  const body = new Set(plain.changesFrom(bare).map(String));
  const isBody = (x: number, y: number): boolean => body.has(`${x},${y}`);
  const isNear = ([x, y]: Pixel, reach: number, holds: typeof isBody): boolean =>
    [-reach, 0, reach].some((right) => [-reach, 0, reach].some((down) => holds(x + right, y + down)));
  const skyline = plain.where((colour, x, y) => !isMagenta(colour) && isBody(x, y) && y < 88 && !isBody(x, y - 1));
  expect(skyline.length).toBeGreaterThan(20);

  for (const [name, value] of [
    ['light.ink', 1],
    ['light.edge', 0.5],
  ] as const) {
    const marked = await rig.picture(undefined, { 'light.ink': 0, 'light.edge': 0, [name]: value });
    const isDarker = (x: number, y: number): boolean => marked.brightnessAt(x, y) < plain.brightnessAt(x, y) - 8;
    const darker = marked.where((_, x, y) => isDarker(x, y));
    const outlined = skyline.filter(([x, y]) => [0, 1, 2, 3].some((down) => isDarker(x, y + down)));
    expect(outlined.length / skyline.length, `outlined by ${name}`).toBeGreaterThan(0.7);
    expect(darker.filter((pixel) => isBody(...pixel)).length / body.size, name).toBeLessThan(0.5);
    // The far edge of the plain is a silhouette too.
    expect(darker.filter((pixel) => pixel[1] > 96 && !isNear(pixel, 3, isBody)).length, `ground under ${name}`).toBe(0);
  }
});

for (const [place, start, largeWorld] of [
  ['near the origin', 4160, false],
  ['1,000 km out', 1_003_584, true],
] as const) {
  test(`a tree's shadow keeps its shape and does not crawl as one walks round it, ${place}`, async ({ addRig }) => {
    const scale = 0.1;
    const planted = [plantAt(kindOf('oak'), start, 0, start, 0.8)];
    const rig = await addRig({ water: false, sky: false, range: 200, largeWorld, planted, params: PLAIN });
    /** Wherever the eye is, it frames the same ground from straight above. It is lower than the crown. */
    function from(turns: number): Aim {
      const [east, north] = [11 * Math.sin(2 * Math.PI * turns), 11 * Math.cos(2 * Math.PI * turns)];
      const parallel = { scale, right: -east, up: 4 - north };
      return { x: start + east, y: 0.6, z: start + north, pitch: -90, parallel };
    }
    const open = await rig.picture(from(0), { 'light.shadows': false });
    const first = await rig.picture(from(0), { 'light.shadows': true });
    const shadow = first.where((_, x, y) => first.brightnessAt(x, y) < 0.85 * open.brightnessAt(x, y));
    expect(shadow.length * scale ** 2).toBeGreaterThan(5);

    // It lies where the sun throws it, from somewhere up the tree.
    const [sunEast, , sunNorth] = await toLightOf(rig);
    const east = (mean(shadow.map(([x]) => x)) - 160) * scale;
    const north = 4 + (90 - mean(shadow.map(([, y]) => y))) * scale;
    expect(dot(unit([east, north]), unit([-sunEast, -sunNorth]))).toBeGreaterThan(0.9);

    const shadowDraws = () => rig.handle.evaluate(() => window.probe.counts.shadowDraws);
    const before = await shadowDraws();
    // The roots are in the picture too, and their own shading depends on the eye.
    const isGround = ([x, y]: Pixel): boolean => Math.hypot((x - 160) * scale, (90 - y) * scale + 4) > 2.5;
    for (const turns of [0.03, 0.17, 0.33, 0.5, 0.71, 0.89]) {
      const moved = (await rig.picture(from(turns))).changesFrom(first).filter(isGround);
      expect(moved.length / shadow.length, `after ${turns} of a turn`).toBeLessThan(0.02);
    }
    expect(await shadowDraws()).toBeGreaterThan(before);
  });
}
