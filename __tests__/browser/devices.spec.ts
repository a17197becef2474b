import type { Page } from '@playwright/test';
import { PAD_BUTTONS, type PadButton } from '../../src/app/input/bindings.ts';
import { ALOFT, buttonOn, frames, isCaptured, paramOn, startWalking, turnBetween, visit } from './player.ts';
import { waitToStop, walkWith } from './player.ts';
import { expect, poseOn, test } from './support.ts';

type Finger = { id: number; x: number; y: number };

declare global {
  interface Window {
    pad: { connected: boolean; mapping: string; axes: number[]; buttons: { pressed: boolean }[] };
  }
}

const flySpeedOn = (page: Page) => page.evaluate(() => window.vandra.state.nodes.viewer.walker!.flySpeed);
const modeOn = async (page: Page) => (await poseOn(page)).mode;

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('one thumb walks while the other looks, and every control fits either way up', async ({ page }) => {
    const screen = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Finger[]) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    // A finger that leaves while moving is a fling, and the browser spends the next tap on stopping it.
    async function lift(): Promise<void> {
      await frames(page, 10);
      await touch('touchEnd');
    }
    await visit(page);
    await buttonOn(page, 'Tap to walk').tap();
    const stick = (await page.getByLabel('Walking stick').boundingBox())!;
    const thumb = { id: 0, x: stick.x + stick.width / 2, y: stick.y + 4 };
    await walkWith(page, () => touch('touchStart', thumb), lift);

    const before = await poseOn(page);
    await touch('touchStart', thumb);
    await touch('touchStart', thumb, { id: 1, x: 200, y: 300 });
    await touch('touchMove', thumb, { id: 1, x: 300, y: 300 });
    await expect.poll(async () => turnBetween(before.yaw, (await poseOn(page)).yaw)).toBeGreaterThan(15);
    await expect.poll(async () => (await poseOn(page)).x).not.toBeCloseTo(before.x, 1);
    await lift();
    await waitToStop(page);

    const jump = await page.evaluateHandle(() => {
      const seen = { rose: false };
      const { scene, state } = window.vandra;
      scene.onAfterRenderObservable.add(() => (seen.rose ||= state.nodes.viewer.walker!.velocity.y > 1));
      return seen;
    });
    await buttonOn(page, 'Jump or rise').tap();
    await expect.poll(() => jump.evaluate(({ rose }) => rose)).toBe(true);
    await buttonOn(page, 'Fly').tap();
    await expect.poll(() => modeOn(page)).toBe('fly');
    await expect(buttonOn(page, 'Fly')).toHaveAttribute('aria-pressed', 'true');

    async function spread(): Promise<void> {
      await touch('touchStart', { id: 0, x: 170, y: 400 }, { id: 1, x: 220, y: 400 });
      await touch('touchMove', { id: 0, x: 70, y: 400 }, { id: 1, x: 320, y: 400 });
      await lift();
    }
    const flySpeed = await flySpeedOn(page);
    await spread();
    await expect.poll(() => flySpeedOn(page)).toBeGreaterThan(2 * flySpeed);
    await touch('touchStart', thumb);
    await touch('touchMove', { ...thumb, y: thumb.y - 40 });
    await expect(page.locator('.knob')).toHaveClass(/sprinting/);
    // With the thumb still on the stick.
    const map = (await buttonOn(page, 'Map').boundingBox())!;
    const finger = { id: 1, x: map.x + 20, y: map.y + 20 };
    await touch('touchStart', { ...thumb, y: thumb.y - 40 }, finger);
    await touch('touchEnd', finger);
    await expect(page.locator('.map')).toBeVisible();
    await lift();

    const scale = page.locator('.scale');
    await expect(scale).not.toBeEmpty();
    const unpinched = await scale.innerText();
    await spread();
    await expect(scale).not.toHaveText(unpinched);
    await page.getByText('pinch to zoom').tap();
    await frames(page, 2);
    await expect(page.locator('.travel')).toBeDisabled();
    // Over the Menu button, which must not get the tap.
    await page.touchscreen.tap(38, 34);
    await buttonOn(page, /^Travel/).tap();
    await expect(page.locator('body')).toHaveAttribute('data-open', 'walk');
    await expect.poll(() => modeOn(page)).not.toBe('fly');

    for (const size of [page.viewportSize()!, { width: 844, height: 390 }]) {
      await page.setViewportSize(size);
      const controls = await page.locator('.touch :is(.stick, button), .corner button, .compass').all();
      expect(controls).toHaveLength(7);
      for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.99 });
      await buttonOn(page, 'Menu').tap();
      await expect(page.locator('.menu .card')).toBeInViewport({ ratio: 0.99 });
      const lit = await paramOn(page, 'light.lantern');
      await buttonOn(page, 'Lantern').tap();
      await expect.poll(() => paramOn(page, 'light.lantern')).toBe(!lit);
      await expect(buttonOn(page, 'Lantern')).toHaveAttribute('aria-pressed', String(!lit));
      await buttonOn(page, 'Walk on').tap();
    }
  });
});

test('a gamepad starts the walk, moves, looks, and works the menu, the map and the panel', async ({ page }) => {
  await visit(page);
  await page.evaluate((count) => {
    const buttons = Array.from({ length: count }, () => ({ pressed: false }));
    // A stick at rest is never quite centred.
    window.pad = { connected: true, mapping: 'standard', axes: [0.1, 0, 0, 0.1], buttons };
    const pedals = { connected: true, mapping: '', axes: [0, 1, -1, -1], buttons: [] };
    navigator.getGamepads = () => [pedals, window.pad] as unknown as Gamepad[];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: { ...window.pad, id: 'Pad', index: 1 } }));
  }, PAD_BUTTONS.length);
  const tilt = (axis: number, value: number) => page.evaluate(([at, to]) => (window.pad.axes[at] = to), [axis, value]);
  // Down for exactly one frame, so that it never repeats.
  async function press(...names: PadButton[]): Promise<void> {
    for (const name of names) {
      await page.evaluate(async (index) => {
        await new Promise(requestAnimationFrame);
        window.pad.buttons[index].pressed = true;
        await new Promise(requestAnimationFrame);
        window.pad.buttons[index].pressed = false;
      }, PAD_BUTTONS.indexOf(name));
      await frames(page, 2);
    }
  }

  await press('LB');
  await expect(buttonOn(page, 'Press A to walk')).toBeVisible();
  await press('A');
  await walkWith(
    page,
    () => tilt(1, -1),
    () => tilt(1, 0),
  );
  const { yaw } = await poseOn(page);
  await tilt(2, 0.5);
  await expect.poll(async () => turnBetween(yaw, (await poseOn(page)).yaw), { intervals: [20] }).toBeGreaterThan(5);
  await tilt(2, 0);
  await press('X', 'Y');
  expect([await paramOn(page, 'light.lantern'), await modeOn(page)]).toEqual([true, 'fly']);
  const flySpeed = await flySpeedOn(page);
  await press('RB', 'Down');
  expect(await flySpeedOn(page)).toBeGreaterThan(flySpeed);
  expect(await paramOn(page, 'style')).toBe('smooth');

  await press('Menu', 'Down', 'Right', 'Right', 'A', 'Down', 'Down', 'Right');
  await expect(page.getByLabel('Field of view')).toHaveValue('57');
  await press('B', 'View');
  await expect(page.locator('.map canvas')).toBeFocused();
  const { z } = await poseOn(page);
  await press('Up', 'A');
  expect((await poseOn(page)).z - z).toBeGreaterThan(100);
  await press('Left');
  expect((await poseOn(page)).z).toBeCloseTo(z, 0);

  await press('Menu', 'Down', 'Right', 'A', 'Down', 'Down', 'Down', 'Down', 'Down', 'A');
  await expect(page.locator('.panel header button')).toBeFocused();
  const slider = page.locator('[data-parameter=hour] [tabindex]');
  for (let left = 12; left > 0 && !(await slider.evaluate((it) => it.matches(':focus'))); left--) await press('Down');
  const hour = (await paramOn(page, 'hour')) as number;
  await press('Right', 'Right');
  expect(await paramOn(page, 'hour')).toBeCloseTo(hour + 0.48);
  await press('B');
  await expect(page.locator('.panel')).toHaveCount(0);
});

test('a stray mouse movement turns nothing, and a trackpad sets the flying speed gently and in sight', async ({
  page,
}) => {
  await startWalking(page, ALOFT);
  await expect.poll(() => isCaptured(page)).toBe(true);
  async function turnAfter(movements: number[]): Promise<number> {
    const { yaw } = await poseOn(page);
    await page.evaluate(
      (all) => all.forEach((movementX) => dispatchEvent(new PointerEvent('pointermove', { movementX }))),
      movements,
    );
    await frames(page, 2);
    return turnBetween(yaw, (await poseOn(page)).yaw);
  }
  expect(await turnAfter([0, 2, 3, 1100, 2])).toBeLessThan(1);
  expect(await turnAfter([20, 700, 350, 30])).toBeCloseTo(132);

  for (let step = 0; step < 20; step++) await page.mouse.wheel(0, -15);
  await expect(page.locator('.prompts')).toContainText('Flying speed 80 m/s');
  for (let notch = 0; notch < 10; notch++) await page.mouse.wheel(0, -120);
  await expect(page.locator('.prompts')).toContainText('600 m/s · fastest');
});
