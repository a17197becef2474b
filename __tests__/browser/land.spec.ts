import { CLEAR_AIR, expect, NO_PARTS, test } from './hosting.ts';
import { isMagenta, Picture } from './picture.ts';

/** The software renderer may drop a pixel where it cuts a triangle at the picture's edge, so this many are left out. */
const MARGIN = 40;

/** With a level gaze, each column of pixels is one upright slice of the land, which can have no sky beneath it. */
function holesIn(picture: Picture): number {
  const landFrom = new Map<number, number>();
  return picture.where((colour, x, y) => {
    if (x < MARGIN || x >= picture.width - MARGIN || y >= picture.height - MARGIN) return false;
    if (!isMagenta(colour) && !landFrom.has(x)) landFrom.set(x, y);
    return isMagenta(colour) && landFrom.has(x);
  }).length;
}

test('no sky shows below the skyline over steep land, even while tiles swap', { tag: '@sweep' }, async ({ addRig }) => {
  const params = { ...CLEAR_AIR, preset: 'alpine', 'light.shadows': false };
  const rig = await addRig({ ...NO_PARTS, land: true, size: [400, 240], params });
  for (const name of ['cliff', 'summit'] as const) {
    const view = await rig.findView(name);
    for (const turn of [0, 120, 240]) {
      const picture = await rig.picture({ ...view, yaw: view.yaw + turn, pitch: 0 });
      expect(picture.countColours()).toBeGreaterThan(100);
      expect(holesIn(picture), `${name}, turned ${turn}°`).toBe(0);
    }
  }

  // Down from the summit, without ever waiting for the land.
  const flight = await rig.handle.evaluate(async (own) => {
    const { state, heightAt } = own.vandra;
    const { x: startX, z } = own.camera.position;
    const swaps: string[] = [];
    for (let step = 1; swaps.length < 24 && step < 2000; step++) {
      const x = startX + 40 * step;
      const before = state.tiles.shown;
      const ground = Math.max(heightAt(x, z), window.host.standInHeight(state, x, z));
      own.aim({ x, y: ground + 50, z, yaw: 90 + 40 * Math.sin(step) });
      const image = own.photograph();
      if (state.tiles.shown.some((tile) => !before.includes(tile))) swaps.push(image);
      await new Promise(requestAnimationFrame);
    }
    return swaps;
  });
  expect(flight.map((image) => holesIn(new Picture(image)))).toEqual(Array(24).fill(0));
});

test('culling saves most triangles, and changes next to no pixels', { tag: '@sweep' }, async ({ addRig, page }) => {
  const rig = await addRig({ params: { quality: 'medium' } });
  for (const name of ['shore', 'meadow', 'summit'] as const) {
    const culled = await rig.picture(await rig.findView(name));
    const cost = await rig.cost();
    const resume = await page.evaluateHandle(() => window.host.stopCulling());
    const whole = await rig.picture();
    expect(cost.triangles).toBeLessThan(0.5 * (await rig.cost()).triangles);
    await resume.evaluate((undo) => undo());
    expect(whole.countColours()).toBeGreaterThan(1000);
    expect(culled.where(isMagenta).length, `uncovered pixels in ${name}`).toBe(0);
    expect.soft(culled.shareChangedFrom(whole), name).toBeLessThan(0.001);
  }
});

test('in a forest, what is left out behind leaves would hardly have shown', async ({ addRig, page }) => {
  const rig = await addRig({ params: { quality: 'low' } });
  const view = await rig.findView('forest');
  for (const turn of [0, 120, 240]) {
    const culled = await rig.picture({ ...view, yaw: view.yaw + turn });
    const resume = await page.evaluateHandle(() => window.host.stopCulling());
    const whole = await rig.picture();
    await resume.evaluate((undo) => undo());
    expect(whole.countColours()).toBeGreaterThan(1000);
    expect.soft(culled.shareChangedFrom(whole), `turned ${turn}°`).toBeLessThan(0.01);
  }
});

test('the terrain to 8 km takes at most 150,000 triangles at 1280×720', { tag: '@sweep' }, async ({ addRig }) => {
  const params = { quality: 'medium', 'light.shadows': false } as const;
  const rig = await addRig({ ...NO_PARTS, land: true, size: [1280, 720], params });
  expect(await rig.handle.evaluate(() => window.host.QUALITIES.medium.landRange)).toBeGreaterThanOrEqual(8000);
  for (const name of ['shore', 'cliff', 'summit', 'aerial'] as const) {
    const view = await rig.findView(name);
    for (const turn of [0, 90, 180, 270]) {
      await rig.settle({ ...view, yaw: view.yaw + turn });
      const { triangles } = await rig.cost();
      expect(triangles).toBeGreaterThan(0);
      expect.soft(triangles, `${name}, turned ${turn}°`).toBeLessThanOrEqual(150_000);
    }
  }
});
