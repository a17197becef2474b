import { CLEAR_AIR, expect, NO_PARTS, test } from './hosting.ts';
import { gapBetween, isMagenta } from './picture.ts';

const UPWARD = { x: 0, y: 2, z: 0, pitch: 25 };

test('the sky is the same from anywhere, and lies behind the furthest thing that the camera sees', async ({
  addRig,
}) => {
  const rig = await addRig({ ...NO_PARTS, sky: true, params: CLEAR_AIR });
  const home = await rig.picture(UPWARD);
  expect(home.countColours()).toBeGreaterThan(100);
  expect(home.where(isMagenta).length).toBe(0);
  expect((await rig.picture({ ...UPWARD, x: 3000, y: 2500, z: -4000 })).shareChangedFrom(home, 1)).toBe(0);

  await rig.handle.evaluate((own) => {
    const wall = own.addBox([0, 2000, 19_000], [4000, 4000, 1], [1, 0, 0]);
    // Drawn before the sky, as the land is, it has only its depth to keep it in front.
    own.scene.setRenderingOrder(0, (a, b) => Number(b.getMesh() === wall) - Number(a.getMesh() === wall));
  });
  const walled = await rig.picture({ ...UPWARD, pitch: 0 });
  // 4 km at 19 km, where half of the picture's 180 rows span half a radian.
  const side = (90 * 4000) / 19_000 / Math.tan(0.5);
  expect(walled.where((colour) => gapBetween(colour, [255, 0, 0]) === 0).length / side ** 2).toBeCloseTo(1, 1);
});

test('high cloud has soft edges, and both it and the cumulus drift with time', async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, sky: true, params: { hour: 10, 'sky.clouds': 0 } });
  const clear = await rig.picture(UPWARD);
  const atClock = (clock: number) => rig.picture(UPWARD, { 'sky.clouds': 0.7, clock });
  const both = [await atClock(0), await atClock(60)];
  await rig.handle.evaluate(({ scene }) => (scene.getMeshByName('cumulus')!.isVisible = false));
  const high = [await atClock(0), await atClock(60)];
  expect(high[1].shareChangedFrom(high[0], 3), 'high cloud moved').toBeGreaterThan(0.02);
  const cumulus = both.map((picture, at) => new Set(picture.changesFrom(high[at], 20).map(String)));
  const left = [...cumulus[0]].filter((pixel) => !cumulus[1].has(pixel));
  expect(left.length / cumulus[0].size, 'cumulus moved').toBeGreaterThan(0.15);

  // A hard edge would rise from clear sky to full cloud between two pixels.
  const cloudAt = (x: number, y: number): number => gapBetween(high[0].at(x, y), clear.at(x, y));
  const rims = clear.where((_, x, y) => x > 0 && y < 100 && (cloudAt(x, y) === 0) !== (cloudAt(x - 1, y) === 0));
  const thickest = clear.where(() => true).reduce((most, pixel) => Math.max(most, cloudAt(...pixel)), 0);
  expect(rims.length).toBeGreaterThan(50);
  expect(Math.max(...rims.map(([x, y]) => cloudAt(x, y) + cloudAt(x - 1, y))), 'rim').toBeLessThan(0.2 * thickest);
});

test('clouds move, and hold still under freeze', async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, sky: true, params: { hour: 10, 'sky.dayMinutes': 0, 'sky.clouds': 0.6 } });
  async function changeOverTime(params: { freeze: boolean; 'sky.clouds'?: number }): Promise<number> {
    const before = await rig.picture(UPWARD, params);
    await rig.handle.evaluate((own) => Array.from({ length: 80 }, () => own.render()));
    return (await rig.picture()).shareChangedFrom(before, params.freeze ? 0 : undefined);
  }
  expect(await changeOverTime({ freeze: true })).toBe(0);
  expect(await changeOverTime({ freeze: false })).toBeGreaterThan(0.02);
  expect(await changeOverTime({ freeze: false, 'sky.clouds': 0 })).toBe(0);
});

test('stars show only at night, and turn with it', async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, sky: true, params: { 'sky.clouds': 0 } });
  /** Points that outshine the sky on all sides. */
  async function starsAt(hour: number): Promise<string[]> {
    const sky = await rig.picture(UPWARD, { hour });
    const around = (x: number, y: number): number[] =>
      [-3, 3].flatMap((step) => [sky.brightnessAt(x + step, y), sky.brightnessAt(x, y + step)]);
    return sky.where((_, x, y) => sky.brightnessAt(x, y) > Math.max(...around(x, y)) + 25).map(String);
  }
  for (const hour of [7, 12, 17]) expect(await starsAt(hour)).toEqual([]);
  const midnight = await starsAt(0);
  expect(midnight.length).toBeGreaterThan(50);
  const unmoved = (await starsAt(1)).filter((star) => midnight.includes(star));
  expect(unmoved.length).toBeLessThan(midnight.length / 4);
});
