import { expect, NO_PARTS, test } from './hosting';

const UPWARD = { x: 0, y: 2, z: 0, pitch: 25 };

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
