import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { frames, isCaptured, OPEN_LAND, startWalking, walkAhead } from './player.ts';
import { expect, settled, test } from './support.ts';
import { closeWindow, Inspector } from './inspecting.ts';

test.use({ viewport: { width: 1000, height: 640 } });

test('I opens the inspector offline, where a material can be edited, and closes it', async ({ page }) => {
  await startWalking(page);
  await settled(page);
  const canvas = page.locator('main canvas');
  const sizes = () =>
    canvas.evaluate((it: HTMLCanvasElement) => [it.width, it.height, it.clientWidth, it.clientHeight]);
  const before = await sizes();
  await page.keyboard.press('KeyI');
  const inspector = page.locator('#babylon-inspector-container');
  const item = (name: string | RegExp) => inspector.getByRole('treeitem', { name, exact: true }).first();
  await expect(item('Nodes')).toBeVisible();
  expect(await isCaptured(page)).toBe(false);
  expect(await sizes()).toEqual(before);

  for (const [index, content] of [
    'Texture Channels',
    'Draw Calls',
    'Project File',
    'Record GIF',
    'Use Degrees',
  ].entries()) {
    await inspector
      .getByRole('radio')
      .nth(index + 1)
      .click();
    await expect(inspector.getByText(content)).toBeVisible();
    if (index > 0) continue;
    await expect(inspector.getByText('Names', { exact: true })).toBeAttached();
    await expect(inspector.getByText('Names', { exact: true })).toBeHidden();
  }
  await expect(inspector.getByRole('button', { name: 'Manage Extensions' })).toBeHidden();

  for (const name of ['Nodes', 'vandra', 'water']) await item(name).press('ArrowRight');
  await item('surface').click();
  await expect(inspector.getByText('Vertices', { exact: true })).toBeVisible();
  await item('Nodes').press('ArrowLeft');

  await item('Materials').press('ArrowRight');
  await item('water').click();
  const foam = inspector.getByText('foam', { exact: true }).locator('../..').getByRole('textbox');
  await foam.fill('0.125');
  await foam.press('Enter');
  await settled(page);
  const edited = await page.evaluate(() =>
    (window.vandra.scene.getMaterialByName('water') as NodeMaterial)
      .getInputBlocks()
      .map(({ value }) => value === 0.125),
  );
  expect(edited).toContain(true);

  await page.keyboard.press('KeyI');
  await expect(inspector).toHaveCount(0);
  expect(await sizes()).toEqual(before);
  await walkAhead(page);
});

test('no switch, editor or Dispose button ends the walk', async ({ page }) => {
  await startWalking(page, `${OPEN_LAND}&view=shore`);
  await settled(page);
  const inspector = await Inspector.open(page);
  for (const name of ['Scene', 'surface', 'water']) {
    await (name === 'water' ? inspector.selectMaterial(name) : inspector.select(name));
    const switches = await inspector.switches();
    expect(switches.length).toBeGreaterThan(5);
    for (const toggle of [...switches, ...switches]) {
      await toggle.click();
      await frames(page, 2);
    }
  }
  await expect(page.getByRole('alert')).toHaveCount(0);

  await inspector.select('noise');
  await closeWindow(await inspector.openWindow('Edit Texture'));
  await settled(page);
  await expect(page.getByRole('alert')).toHaveCount(0);

  for (const name of ['Scene', /^eye/, 'surface', 'far terrain', 'vandra']) {
    await inspector.select(name);
    await inspector.panes.getByRole('button', { name: 'Dispose', exact: true }).click();
    await settled(page);
  }
  await expect(page.getByRole('alert').last()).toContainText('drawn afresh');
  expect(await page.evaluate(() => window.probe.render(window.vandra.scene).draws)).toBeGreaterThan(10);
  await page.getByRole('button', { name: 'Close inspector' }).click();
  await walkAhead(page);
});

test('opening and closing the inspector leaves no listeners behind', async ({ page, context }) => {
  await startWalking(page);
  const browser = await context.newCDPSession(page);
  const counts: number[] = [];
  for (let time = 0; time < 6; time++) {
    const { panes } = await Inspector.open(page);
    await page.keyboard.press('KeyI');
    await expect(panes).toHaveCount(0);
    await frames(page, 10);
    await browser.send('HeapProfiler.collectGarbage');
    counts.push((await browser.send('Memory.getDOMCounters')).jsEventListeners);
  }
  // One inspector has about 140, and React keeps the latest for a while.
  expect(Math.min(...counts.slice(-2))).toBeLessThan(counts[0] + 200);
});
