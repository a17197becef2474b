import type { Page } from '@playwright/test';
import type { Point } from '../../src/generate/land/noise.ts';
import { generators } from './generators.ts';
import { frames, isCaptured, OPEN_LAND, startWalking, turnBetween, waitToStop, walkAhead } from './player.ts';
import { expect, openWorld, poseOn, settled, test } from './support.ts';

const { createLand, findView, Scatter, speciesOf, tileWidth } = generators;
const EYE_HEIGHT = 1.7;
const land = createLand();

const teleport = (page: Page, x: number, z: number): Promise<void> =>
  page.evaluate((to) => window.vandra.teleport(to.x, to.z), { x, z });

async function holdUntil(page: Page, key: string, isDone: (goal: Point) => boolean, goal = { x: 0, z: 0 }) {
  await page.keyboard.down(key);
  await page.waitForFunction(isDone, goal);
  await page.keyboard.up(key);
}

/** A corner of four tiles that suits, from a spiral that is searched outward. */
function findCorner(suits: (x: number, z: number) => boolean): Point {
  for (let index = 0; index < 20_000; index++) {
    const [x, z] = [Math.sin, Math.cos].map((wave) => Math.round(0.5 * Math.sqrt(index) * wave(index * 2.4)));
    if (suits(x * tileWidth(0), z * tileWidth(0))) return { x: x * tileWidth(0), z: z * tileWidth(0) };
  }
  throw new Error('This world has no such place.');
}

function plantsRound(x: number, z: number, reach: number) {
  const area = { x: x - reach, z: z - reach, width: 2 * reach };
  const scatter = new Scatter(land);
  return [...scatter.trees(area), ...scatter.crags(area), ...scatter.undergrowth(area)];
}

const isEasyGoing = (x: number, z: number): boolean =>
  land.heightAt(x, z) > 2 &&
  [-5, 0, 5].every((step) => !land.waterAt(x + step, z + step)) &&
  [-5, 5].every((step) => Math.abs(land.heightAt(x + step, z + step) - land.heightAt(x, z)) < 1) &&
  [-5, 5].every((step) => Math.abs(land.heightAt(x + step, z - step) - land.heightAt(x, z)) < 1);

test('with real keys and mouse, one crosses tile borders, jumps, is stopped by a trunk and swims', async ({ page }) => {
  const corner = findCorner((x, z) => isEasyGoing(x, z) && plantsRound(x, z, 8).length === 0);
  await startWalking(page, `quality=low&freeze=1&pose=${corner.x - 3},0,${corner.z - 2},45,0`);
  await expect.poll(() => isCaptured(page)).toBe(true);
  await settled(page);

  await test.step('walking', async () => {
    await holdUntil(
      page,
      'KeyW',
      ({ x, z }) => window.vandra.pose().x > x + 0.5 && window.vandra.pose().z > z + 0.5,
      corner,
    );
    await waitToStop(page);
    const { x, y, z, mode } = await poseOn(page);
    expect(mode).toBe('walk');
    expect(y - land.heightAt(x, z)).toBeCloseTo(EYE_HEIGHT, 2);
  });

  await test.step('jumping', async () => {
    const { y } = await poseOn(page);
    const jump = await page.evaluateHandle(() => {
      const seen = { highest: -Infinity };
      const { scene } = window.vandra;
      scene.onAfterRenderObservable.add(() => (seen.highest = Math.max(seen.highest, scene.activeCamera!.position.y)));
      return seen;
    });
    await page.keyboard.press('Space');
    await expect.poll(() => jump.evaluate(({ highest }) => highest)).toBeGreaterThan(y + 0.6);
    await expect.poll(async () => (await poseOn(page)).y).toBeCloseTo(y, 2);
    expect(await jump.evaluate(({ highest }) => highest)).toBeLessThan(y + 1.5);
  });

  await test.step('meeting a trunk', async () => {
    const wood = findView(land, 'forest');
    const tree = new Scatter(land)
      .trees({ x: wood.x - 200, z: wood.z - 200, width: 400 })
      .find(({ x, z }) => isEasyGoing(x, z) && plantsRound(x, z, 5).length === 1)!;
    await teleport(page, tree.x - 2, tree.z - 2);
    const start = await poseOn(page);
    await page.keyboard.down('KeyW');
    await page.waitForFunction(({ x }) => window.vandra.pose().x > x + 0.5, start);
    // Stopped means no further in twenty frames, with the key still down.
    let before = start;
    await expect(async () => {
      before = await poseOn(page);
      await frames(page, 20);
      expect((await poseOn(page)).x).toBeCloseTo(before.x, 3);
    }).toPass({ timeout: 30_000 });
    await page.keyboard.up('KeyW');
    const trunk = speciesOf(land.params, land.catalogue.kinds[tree.kind].species!).thickness * tree.scale;
    const gap = Math.hypot(before.x - tree.x, before.z - tree.z) - trunk;
    expect(gap).toBeGreaterThan(0.15);
    expect(gap).toBeLessThan(0.7);
  });

  await test.step('swimming and diving', async () => {
    const isDeep = (x: number, z: number): boolean => [0, 4, 8].every((step) => land.heightAt(x + step, z + step) < -3);
    const lake = findCorner(isDeep);
    await teleport(page, lake.x, lake.z);
    await walkAhead(page);
    expect(await poseOn(page)).toMatchObject({ mode: 'swim', y: expect.closeTo(0.3, 0) });
    await holdUntil(page, 'KeyC', () => window.vandra.scene.activeCamera!.position.y < -0.5);
    await holdUntil(page, 'Space', () => window.vandra.scene.activeCamera!.position.y > 0);
  });

  await test.step('looking round', async () => {
    const before = await poseOn(page);
    await page.mouse.move(560, 20, { steps: 8 });
    await expect.poll(async () => turnBetween(before.yaw, (await poseOn(page)).yaw)).toBeGreaterThan(5);
    expect((await poseOn(page)).pitch).toBeGreaterThan(before.pitch + 1);
  });
});

test('Escape and a click at once turn nothing, and losing the window or entering a field stops the walk', async ({
  page,
}) => {
  await openWorld(page, `${OPEN_LAND}&hud=0`);
  await page.mouse.click(100, 100);
  await expect.poll(() => isCaptured(page)).toBe(true);
  const { yaw, pitch } = await poseOn(page);
  // Browsers refuse the mouse for a second after Escape, though not when a test sends the key.
  await page.locator('canvas').evaluate((canvas) => {
    canvas.requestPointerLock = () => {
      Reflect.deleteProperty(canvas, 'requestPointerLock');
      return Promise.reject(new DOMException('Too soon after leaving the lock.', 'SecurityError'));
    };
    // A real pointer also jumps to the middle of the window when it is captured.
    const jump = new PointerEvent('pointermove', { movementX: -180, movementY: -120 });
    document.addEventListener('pointerlockchange', () => document.pointerLockElement && dispatchEvent(jump));
  });
  await page.keyboard.press('Escape');
  await expect.poll(() => isCaptured(page)).toBe(false);
  await page.mouse.click(500, 300);
  await page.mouse.click(500, 300);
  await expect.poll(() => isCaptured(page)).toBe(true);
  await frames(page, 5);
  expect(await poseOn(page)).toMatchObject({ yaw, pitch });

  const addField = () => document.body.appendChild(document.createElement('input')).focus();
  for (const leave of [() => dispatchEvent(new Event('blur')), addField]) {
    await page.keyboard.down('KeyW');
    await page.waitForFunction(
      ({ x, z }) => {
        return Math.hypot(window.vandra.pose().x - x, window.vandra.pose().z - z) > 0.5;
      },
      await poseOn(page),
    );
    await page.evaluate(leave);
    await waitToStop(page);
    await page.keyboard.up('KeyW');
  }
  const { x, y, z } = await poseOn(page);
  await page.keyboard.type('wf dw', { delay: 60 });
  await expect(page.locator('input')).toHaveValue('wf dw');
  const still = { x: expect.closeTo(x, 2), y: expect.closeTo(y, 2), z: expect.closeTo(z, 2), mode: 'walk' };
  expect(await poseOn(page)).toMatchObject(still);
});

test('no shader is compiled once the first view has settled', { tag: '@sweep' }, async ({ page }) => {
  // From high above, where there is neither grass nor a tree's mesh nor a boulder to draw.
  await openWorld(page, 'quality=medium&hud=0&pose=0,4000,0,0,80,fly');
  const programs = () => page.evaluate(() => window.probe.counts.programs);
  const atFirst = await programs();
  expect(atFirst).toBeGreaterThan(5);

  const [forest, lake] = [findView(land, 'forest'), findView(land, 'underwater')];
  const events = {
    'entering a forest': () => teleport(page, forest.x, forest.z),
    'switching the style': () => page.keyboard.press('KeyT'),
    'lighting the lantern': () => page.keyboard.press('KeyL'),
    nightfall: () => page.evaluate(() => window.vandra.set({ hour: 23 })),
    swimming: () => teleport(page, lake.x, lake.z),
    diving: () => holdUntil(page, 'KeyC', () => window.vandra.scene.activeCamera!.position.y < 0),
  };
  for (const [name, happen] of Object.entries(events)) {
    await happen();
    await settled(page);
    expect(await programs(), name).toBe(atFirst);
  }
  const { params } = await page.evaluate(() => ({ params: window.vandra.state.params }));
  expect(params).toMatchObject({ style: 'smooth', 'light.lantern': true });
});
