import { decode } from 'fast-png';
import * as player from './player.ts';
import { buttonOn, frames, isCaptured, OPEN_LAND, openMenu, paramOn, startWalking, visit } from './player.ts';
import { expect, poseOn, setSkipDraws, settled, test } from './support.ts';

test.use({ viewport: { width: 800, height: 600 } });

test('the title leads to the walk, and the menu pauses it and works by keyboard', async ({ page }) => {
  await visit(page, `${OPEN_LAND}&freeze=0`);
  const clock = () => page.evaluate(() => window.vandra.state.time.clock);
  await expect(page.getByRole('heading', { name: 'Vandra' })).toBeVisible();
  await expect.poll(clock).toBeGreaterThan(await clock());
  await page.mouse.click(400, 300);
  await expect.poll(() => isCaptured(page)).toBe(true);
  await player.walkAhead(page);

  // This is what the browser does on Escape.
  await page.evaluate(() => document.exitPointerLock());
  await expect(buttonOn(page, 'Walk on')).toBeFocused();
  await settled(page);
  await frames(page, 5);
  const drawn = () => page.evaluate(() => window.vandra.scene.getFrameId());
  const paused = [await drawn(), await clock(), await poseOn(page)];
  await page.keyboard.down('KeyW');
  await frames(page, 20);
  await page.keyboard.up('KeyW');
  expect([await drawn(), await clock(), await poseOn(page)]).toEqual(paused);

  for (const key of ['Tab', 'Tab', 'Tab', 'Space', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  const slider = page.getByRole('slider', { name: 'Field of view' });
  await expect(slider).toBeFocused();
  await expect(slider).toHaveCSS('outline-style', 'solid');
  await expect.poll(() => page.evaluate(() => (window.vandra.scene.activeCamera!.fov * 180) / Math.PI)).toBeCloseTo(57);
  expect(await drawn()).toBeGreaterThan(paused[0] as number);
  await buttonOn(page, 'Walk on').press('Enter');
  await player.walkAhead(page);
});

test('the menu makes new worlds, and jumps to each kind of view', async ({ page }) => {
  await startWalking(page, 'quality=low&freeze=1');
  for (const view of ['shore', 'meadow', 'forest', 'tree', 'cliff', 'summit', 'underwater', 'aerial']) {
    await openMenu(page, 'Explore');
    const before = await poseOn(page);
    await buttonOn(page, new RegExp(`^${view}$`, 'i')).click();
    await expect(page.locator('.menu')).toHaveCount(0);
    const after = await poseOn(page);
    expect(after).not.toEqual(before);
    if (view === 'aerial' || view === 'underwater') expect(after.mode).toBe(view === 'aerial' ? 'fly' : 'swim');
  }
  await openMenu(page, 'World');
  await buttonOn(page, 'New world').click();
  const seed = page.getByLabel('Seed');
  await expect(seed).not.toHaveValue('7');
  expect(await paramOn(page, 'seed')).toBe(await seed.inputValue());

  // Its letters are also the keys for the map, the inspector and walking.
  await seed.clear();
  await seed.pressSequentially('<img src=x> was');
  await seed.press('Enter');
  await page.getByLabel('Preset').press('ArrowDown');
  expect(await player.editsOn(page)).toMatchObject({ freeze: true });
  expect([await paramOn(page, 'seed'), await paramOn(page, 'preset')]).toEqual(['<img src=x> was', 'alpine']);
  await expect(page.locator('body')).toHaveAttribute('data-open', 'menu screen');

  await seed.clear();
  await seed.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Seed must be');
  await buttonOn(page, 'Undo').click();
  await expect(page.getByLabel('Preset')).toHaveValue('default');
  await expect(page.getByRole('alert')).toHaveCount(0);

  // On a slow device an edit and a refusal fall between the same two frames.
  await seed.evaluate((field: HTMLInputElement) => {
    for (field.value of ['fjord', '']) field.dispatchEvent(new Event('change'));
    return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
  await expect(page.getByRole('alert')).toContainText('Seed must be');
});

test('where the mouse cannot be captured, dragging looks round, as the settings say', async ({ page }) => {
  await page.addInitScript(() => (Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused'))));
  await startWalking(page, player.ALOFT);
  async function dragLook(): Promise<number[]> {
    const before = await poseOn(page);
    await player.drag(page, [400, 300], [100, -40]);
    await frames(page, 2);
    const after = await poseOn(page);
    return [player.turnBetween(before.yaw, after.yaw), after.pitch - before.pitch];
  }
  const [turn, tilt] = await dragLook();
  expect(Math.min(turn, tilt)).toBeGreaterThan(5);

  await buttonOn(page, 'Menu').click();
  await buttonOn(page, 'Settings').click();
  await page.getByLabel('Sensitivity').fill('2');
  await page.getByLabel('Invert look').check();
  await page.keyboard.press('Escape');
  expect(await dragLook()).toEqual([expect.closeTo(2 * turn), expect.closeTo(-2 * tilt)]);
});

test('the head bobs, unless the system asks for less motion', async ({ page }) => {
  async function widestBob(): Promise<number> {
    await startWalking(page);
    await page.keyboard.down('KeyW');
    return page.evaluate(async () => {
      const { state, pose } = window.vandra;
      const from = pose();
      let widest = 0;
      while (Math.hypot(pose().x - from.x, pose().z - from.z) < 3) {
        await new Promise(requestAnimationFrame);
        widest = Math.max(widest, Math.abs(state.headBob));
      }
      return widest;
    });
  }
  expect(await widestBob()).toBeGreaterThan(0.005);
  await page.keyboard.up('KeyW');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await widestBob()).toBe(0);
});

test('on AZERTY, keys work by position, and help shows letters that are asked for or learned', async ({ page }) => {
  await page.addInitScript(() => {
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => layout } });
  });
  await visit(page, player.ALOFT);
  await page.keyboard.press('KeyH');
  const row = (name: string) => page.getByRole('listitem').filter({ hasText: name }).locator('kbd');
  await expect(row('Walk')).toHaveText(['Z', 'Q', 'S', 'D']);
  const keys = await page.context().newCDPSession(page);
  await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyM', key: ',' });
  await expect(page.getByRole('region', { name: 'Map' })).toBeVisible();
  await page.keyboard.press('KeyH');
  await expect(row('Map')).toHaveText(',');
  await page.keyboard.press('KeyH');
  const forward = (type: 'keyDown' | 'keyUp') => () =>
    keys.send('Input.dispatchKeyEvent', { type, code: 'KeyW', key: 'z' });
  await player.walkWith(page, forward('keyDown'), forward('keyUp'));
});

test('the photo key saves the landscape, at 4K or at the size of the window', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await startWalking(page);
  await settled(page);
  const photo = () => player.downloadFrom(page, () => page.keyboard.press('KeyO'));
  const large = await photo();
  expect([large.bytes.readUInt32BE(16), large.bytes.readUInt32BE(20)]).toEqual([3840, 2160]);
  expect(large.name).toMatch(/^vandra-7-\d+\.png$/);
  await expect(page.locator('main canvas')).toHaveAttribute('width', '320');

  await openMenu(page, 'Settings');
  await page.getByLabel('Photo size').selectOption('window');
  await buttonOn(page, 'Walk on').focus();
  await setSkipDraws(page, false);
  const { width, height, data, channels } = decode((await photo()).bytes);
  expect([width, height]).toEqual([320, 180]);
  // The open menu would darken all of it.
  const greens = data.filter((_, at) => at % channels === 1);
  expect(new Set(greens).size).toBeGreaterThan(40);
  expect([...greens].reduce((sum, green) => sum + green) / greens.length).toBeGreaterThan(100);
});

test('with hud=0 nothing covers the world, and keys work without a click', async ({ page }) => {
  await visit(page, `${OPEN_LAND}&hud=0&hour=99`);
  await player.walkAhead(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyL');
  expect(await paramOn(page, 'light.lantern')).toBe(true);
  await expect(page.locator('body > *')).toHaveCount(1);
});

test('the statistics count what WebGL is given, and an idle overlay or a hidden tab does nothing', async ({ page }) => {
  await startWalking(page, 'quality=low&freeze=1');
  await settled(page);
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.locator('.compass .mark').first()).toBeAttached();
  const watchIdle = () =>
    page.evaluate(async () => {
      const seen = { changes: 0, draws: 0, triangles: 0 };
      const changes = { subtree: true, childList: true, attributes: true };
      new MutationObserver(() => seen.changes++).observe(document.body, changes);
      const gl = WebGL2RenderingContext.prototype;
      gl.drawElements = (_mode, count) => gl.drawElementsInstanced(0, count, 0, 0, 1);
      gl.drawElementsInstanced = (_mode, count, _type, _offset, instances) => {
        seen.draws += 1 / 30;
        seen.triangles += (count * instances) / 3 / 30;
      };
      for (let frame = 0; frame < 30; frame++)
        await new Promise((drawn) => window.vandra.scene.onAfterRenderObservable.addOnce(drawn));
      return { ...seen };
    });
  // The compass's places, and a banner for one, come in their own time after the view has settled.
  let idle = await watchIdle();
  await expect.poll(async () => (idle = await watchIdle()).changes).toBe(0);

  await page.keyboard.press('KeyN');
  const reading = async (name: string) =>
    parseFloat((await page.locator(`.stats dt:text-is("${name}") + dd`).innerText()).replaceAll(',', ''));
  await expect.poll(async () => (await reading('Draws')) / idle.draws).toBeCloseTo(1, 1);
  await expect.poll(async () => (await reading('Triangles')) / idle.triangles).toBeCloseTo(1, 1);
  expect(await reading('Tiles')).toBeGreaterThan(10);
  expect(await reading('Frame')).toBeGreaterThan(1);
  await expect.poll(() => reading('Queue')).toBe(0);

  const drawn = () => page.evaluate(() => window.vandra.scene.getFrameId());
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  const before = await drawn();
  await frames(page, 10);
  expect(await drawn()).toBe(before);
  await settled(page);
});

test('a falling player stays put while a setting is changed in the menu', async ({ page }) => {
  await startWalking(page, `${OPEN_LAND}&pose=0,9000,0,0,0`);
  await openMenu(page, 'Settings');
  await frames(page, 2);
  const paused = await poseOn(page);
  await page.getByLabel('Field of view').fill('70');
  await frames(page, 10);
  expect(await poseOn(page)).toEqual(paused);
});

test('code that cannot be fetched is said to be so in plain words, and can be tried again', async ({
  page,
  problems,
}) => {
  await startWalking(page, player.ALOFT);
  await settled(page);
  await page.route('**/*.js', (route) => route.abort());
  await page.keyboard.press('KeyM');
  await expect(page.getByRole('alert')).toHaveText(
    /^The map could not open. Part of Vandra could not be downloaded\D*$/,
  );
  await page.unroute('**/*.js');
  await page.keyboard.press('KeyM');
  await expect(page.locator('.map')).toBeVisible();
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes('ERR_FAILED')));
});
