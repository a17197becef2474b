import type { Scene } from '@babylonjs/core/scene.js';
import type { Page } from '@playwright/test';
import { BOULDER, expect, kindOf, PLAIN, plantAt, test } from './hosting.ts';
import { Picture } from './picture.ts';
import { openWorld, poseOn, settled } from './support.ts';

test.use({ viewport: { width: 320, height: 180 } });

async function pictureOn(page: Page): Promise<Picture> {
  await settled(page);
  return new Picture(await page.evaluate(() => window.probe.photograph(window.vandra.scene)));
}

/** Runs in the page. */
async function loseAndRestore({ scene }: { scene: Scene }): Promise<void> {
  const engine = scene.getEngine();
  const loser = engine.getRenderingCanvas()!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
  await new Promise((lost) => (engine.onContextLostObservable.addOnce(lost), loser.loseContext()));
  // The browser allows it only once the event has been dealt with.
  setTimeout(() => loser.restoreContext());
  await new Promise((restored) => engine.onContextRestoredObservable.addOnce(restored));
}

test(
  'the picture is the same after the context is lost, and from addWorld on a plain engine',
  { tag: '@sweep' },
  async ({ page, addRig }) => {
    await openWorld(page, 'view=shore&quality=medium&freeze=1&hud=0');
    const original = await pictureOn(page);
    expect(original.countColours()).toBeGreaterThan(1000);

    await (await page.evaluateHandle(() => window.vandra)).evaluate(loseAndRestore);
    expect.soft((await pictureOn(page)).shareChangedFrom(original), 'restored').toBeLessThan(0.001);

    const pose = await poseOn(page);
    const { fov, minZ, maxZ, y } = await page.evaluate(() => {
      const { fov, minZ, maxZ, position } = window.vandra.scene.activeCamera!;
      return { fov, minZ, maxZ, y: position.y };
    });
    const rig = await addRig({ range: maxZ, finish: true, params: { quality: 'medium' } });
    await rig.handle.evaluate((own, near) => (own.camera.minZ = near), minZ);
    expect((await rig.picture({ ...pose, y, fov })).shareChangedFrom(original)).toBeLessThan(0.005);
  },
);

test('shadows, which are kept from frame to frame, come back after the context is lost', async ({ addRig }) => {
  const rig = await addRig({
    water: false,
    sky: false,
    range: 200,
    planted: [plantAt(kindOf('oak'), 4160, 0, 4160)],
    params: PLAIN,
  });
  const open = await rig.picture({ x: 4160, y: 2, z: 4175, yaw: 180, pitch: -20 }, { 'light.shadows': false });
  const shaded = await rig.picture(undefined, { 'light.shadows': true });
  expect(shaded.shareChangedFrom(open)).toBeGreaterThan(0.01);
  await rig.handle.evaluate(loseAndRestore);
  expect((await rig.picture()).shareChangedFrom(shaded)).toBeLessThan(0.001);
});

test(
  'two worlds share a page, and one that is disposed leaves the other as it was',
  { tag: '@sweep' },
  async ({ addRig, page }) => {
    const first = await addRig({ range: 1500, params: { seed: 'first' } });
    const view = await first.findView('shore');
    const alone = await first.picture(view);
    const second = await addRig({ range: 1500, params: { seed: 'second', hour: 17.5, style: 'smooth' } });
    const other = await second.picture(await second.findView('shore'));
    expect(other.shareChangedFrom(alone)).toBeGreaterThan(0.5);
    expect((await first.picture()).shareChangedFrom(alone, 0)).toBe(0);

    await first.handle.evaluate((own) => own.vandra.dispose());
    const emptied = new Picture(await first.handle.evaluate((own) => own.photograph()));
    expect(emptied.countColours()).toBe(1);
    expect((await second.picture()).shareChangedFrom(other, 0)).toBe(0);
    await second.handle.evaluate((own) => own.vandra.dispose());
    await expect.poll(() => page.workers().length).toBe(0);
    // Each scene keeps a uniform buffer of its own.
    const nothing = { Buffer: 2, Texture: 0, Framebuffer: 0, Renderbuffer: 0, VertexArray: 0, Program: 0 };
    await expect(async () => {
      // Babylon deletes programs at the end of a later frame.
      await Promise.all([first.cost(), second.cost()]);
      expect(await page.evaluate(() => window.probe.live())).toEqual(nothing);
    }).toPass({ timeout: 20_000 });
  },
);

test('10,000 km out, a scene looks as it does at the origin, and small steps move it evenly', async ({ addRig }) => {
  // Patterns repeat after 8,192 m.
  const [near, far] = [4160, 4160 + 1221 * 8192];
  const planted = [near, far].flatMap((at) => [
    plantAt(kindOf('oak'), at + 2, 0, at + 12),
    plantAt(kindOf('spruce'), at - 20, 0, at + 90),
    plantAt(BOULDER, at - 2, 0, at + 5),
  ]);
  const rig = await addRig({ water: false, range: 300, largeWorld: true, planted, params: PLAIN });
  const from = (at: number, step = 0) => ({ x: at + 0.013 * step, y: 1.7, z: at + 0.007 * step });
  const home = await rig.picture(from(near));
  expect(home.countColours()).toBeGreaterThan(500);
  expect((await rig.picture(from(far))).shareChangedFrom(home)).toBeLessThan(0.002);

  // Single precision has steps of a metre out here: the picture would stand still, and then leap.
  await rig.handle.evaluate((own) => own.vandra.set({ 'meadow.grass': 1, 'cover.colourNoise': 0.7 }));
  const walk: Picture[] = [];
  for (let step = 0; step < 7; step++) walk.push(await rig.picture(from(far, step)));
  const changes = walk.slice(1).map((picture, step) => picture.shareChangedFrom(walk[step]));
  expect(Math.min(...changes)).toBeGreaterThan(0.005);
  expect(Math.max(...changes)).toBeLessThan(1.3 * Math.min(...changes));
});

test(
  'after 50 km, the same place takes as many meshes, textures, buffers and draws as before',
  { tag: '@sweep' },
  async ({ addRig }) => {
    const rig = await addRig({ range: 400 });
    const shore = await rig.findView('shore');
    async function inventoryAt(x: number): Promise<Record<string, number>> {
      await rig.settle({ ...shore, x });
      return rig.handle.evaluate((own) => {
        const { meshes, transformNodes, geometries, textures, materials } = own.scene;
        const lists = { meshes, transformNodes, geometries, textures, materials };
        let passes = 0;
        own.scene.onBeforeDrawPhaseObservable.addOnce(() => (passes = own.camera.customRenderTargets.length));
        const { draws } = own.render();
        const lengths = Object.entries(lists).map(([name, list]) => [name, list.length]);
        return { ...Object.fromEntries(lengths), ...window.probe.live(), draws, passes };
      });
    }
    const before = await inventoryAt(shore.x);
    expect(before.passes, 'the water is in view').toBe(2);
    for (const kilometres of [8, 17, 25, 17, 8]) await inventoryAt(shore.x + 1000 * kilometres);
    const { VertexArray, ...after } = await inventoryAt(shore.x);
    // Meshes are made when a pass first sees their tile, and that depends a little on the order of arrival.
    expect(Object.keys(after).filter((name) => after[name] > 1.25 * before[name])).toEqual([]);
    // A kind of plant gets its own when it is first drawn, and keeps it.
    expect(VertexArray).toBeLessThan(1.5 * after.meshes);
  },
);

test('far trees stay where they are as the anchor steps', async ({ addRig }) => {
  const planted = [plantAt(kindOf('spruce'), 4096, 0, 4260)];
  const rig = await addRig({ land: false, water: false, sky: false, range: 300, planted, params: PLAIN });
  const before = await rig.picture({ x: 4095.99, y: 5, z: 4160, fov: 0.4 });
  expect(before.countColours()).toBeGreaterThan(20);
  expect((await rig.picture({ x: 4096.01, y: 5, z: 4160, fov: 0.4 })).shareChangedFrom(before)).toBeLessThan(0.005);
});

test("the shadow of a host's mesh goes with it, while the sun stands still", async ({ addRig }) => {
  const rig = await addRig({ water: false, sky: false, range: 200, params: PLAIN });
  const open = await rig.picture({ x: 4160, y: 4, z: 4160, pitch: -80 });
  const roof = await rig.handle.evaluateHandle((own) => own.addMarker([4160, 6, 4160], [30, 1, 30], [1, 1, 1]));
  await expect.poll(async () => (await rig.picture()).shareChangedFrom(open)).toBeGreaterThan(0.9);
  await roof.evaluate((mesh) => mesh.dispose());
  expect((await rig.picture()).shareChangedFrom(open)).toBe(0);
});
