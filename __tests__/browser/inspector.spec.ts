import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { isCaptured, startWalking, walkAhead } from './player.ts';
import { expect, settled, test } from './support.ts';

test.use({ viewport: { width: 1000, height: 640 } });

test('I opens the inspector offline, where a material can be edited, and closes it', async ({ page, problems }) => {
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
    if (index === 0) await expect(inspector.getByText('Names', { exact: true })).toBeHidden();
  }
  await expect(inspector.getByRole('button', { name: 'Manage Extensions' })).toBeHidden();

  for (const name of ['Nodes', 'vandra', 'terrain', /^tile/]) await item(name).press('ArrowRight');
  await inspector.getByRole('treeitem', { level: 6 }).first().click();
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
  expect(problems).toEqual([]);

  const [editor] = await Promise.all([
    page.waitForEvent('popup'),
    inspector.getByRole('button', { name: 'Edit', exact: true }).click(),
  ]);
  await expect(editor.getByText('vertex output').first()).toBeAttached();
  await editor.close();

  await page.keyboard.press('KeyI');
  await expect(inspector).toHaveCount(0);
  expect(await sizes()).toEqual(before);
  await walkAhead(page);
  // The editor's preview, and nothing else, wants a model and a sky from Babylon's site.
  await page.close();
  const isPreview = (problem: string): boolean =>
    /assets\.babylonjs\.com\/(meshes|environments)|ERR_FAILED/.test(problem);
  problems.splice(0, Infinity, ...problems.filter((problem) => !isPreview(problem)));
});
