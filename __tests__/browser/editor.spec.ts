import type { Locator, Page } from '@playwright/test';
import { closeWindow, Inspector } from './inspecting.ts';
import { Picture } from './picture.ts';
import { expect, openWorld, settled, test } from './support.ts';

test.use({ viewport: { width: 900, height: 600 }, skipDraws: 'except shadows' });
test.beforeEach(({ page }) => openWorld(page, 'v=1&seed=23&quality=low&freeze=1&hud=0&pose=-9,6.7,-1594,150,3'));

async function pictureOn(page: Page): Promise<Picture> {
  await settled(page);
  return new Picture(await page.evaluate(() => window.probe.photograph(window.vandra.scene)));
}

/** Resolves when a material has next been built. Call before the edit. */
async function watchBuild(page: Page, name: string): Promise<() => Promise<unknown>> {
  const build = await page.evaluateHandle((wanted) => {
    const { onBuildObservable } = window.vandra.scene.getMaterialByName(wanted);
    return { done: new Promise((built) => onBuildObservable.addOnce(() => built(true))) };
  }, name);
  return () => build.evaluate(({ done }) => done);
}

/** The dot beside a port's name, on the block with this title. */
function portOf(editor: Page, block: string, port: string): Locator {
  const node = editor.locator('[class*=visual]').filter({ has: editor.getByText(block, { exact: true }) });
  return node
    .locator('[class*=portLine]')
    .filter({ has: editor.getByText(port, { exact: true }) })
    .locator('img');
}

test('rewiring the toon frame changes the whole world, and the preview works offline', async ({ page }) => {
  const before = await pictureOn(page);
  const editor = await (await Inspector.open(page)).editMaterial('toon');
  await editor.setViewportSize({ width: 1700, height: 900 });
  await expect(editor.getByText('toon · per pixel')).toBeVisible();
  await editor.evaluate(() => (window.skipDraws = false));
  await expect(async () => {
    const shot = await editor.locator('#preview-canvas').screenshot();
    const preview = new Picture(`,${shot.toString('base64')}`);
    expect(preview.where(([red, , blue]) => red > blue + 60).length).toBeGreaterThan(2000);
  }).toPass();
  await editor.evaluate(() => (window.skipDraws = true));

  // The sun is now stepped by N·H, so it reaches only the highlights.
  const built = await watchBuild(page, 'grass');
  await portOf(editor, 'specular ramp', 'r').dragTo(portOf(editor, 'stepped sun', 'factor'), { force: true, steps: 5 });
  await built();
  await closeWindow(editor);
  const after = await pictureOn(page);
  const darkened = (left: number, top: number): number =>
    after.where((_, x, y) => x > left && y > top && after.brightnessAt(x, y) < before.brightnessAt(x, y) - 15).length;
  expect(darkened(0, 480) / (900 * 120), 'grass').toBeGreaterThan(0.6);
  expect(darkened(650, 100) - darkened(650, 400), 'leaves').toBeGreaterThan(5000);
  const isSky = ([x, y]: number[]): boolean => x < 650 && y < 60;
  expect(after.changesFrom(before).filter(isSky)).toEqual([]);
});

test(
  'a graph that is saved and loaded again draws as before, and still follows the world',
  { tag: '@sweep' },
  async ({ page }) => {
    const evening = async (): Promise<Picture> => {
      await page.evaluate(() => window.vandra.set({ hour: 18, 'meadow.grass': 0 }));
      const picture = await pictureOn(page);
      await page.evaluate(() => window.vandra.set({ hour: 9 }));
      return picture;
    };
    const before = await evening();
    const editor = await (await Inspector.open(page)).editMaterial('terrain');
    for (const frame of ['shape · per vertex', 'surface · per pixel', 'light · per pixel', 'haze · per pixel'])
      await expect(editor.getByText(frame)).toBeAttached();
    await expect(editor.getByText('A skirt round each tile hides the cracks')).toBeAttached();
    const [saved] = await Promise.all([
      editor.waitForEvent('download'),
      editor.getByText('Save', { exact: true }).click(),
    ]);

    const built = await watchBuild(page, 'terrain');
    const [chooser] = await Promise.all([
      editor.waitForEvent('filechooser'),
      editor.getByText('Load', { exact: true }).first().click(),
    ]);
    await chooser.setFiles(await saved.path());
    await built();
    await expect(editor.getByText('surface · per pixel')).toBeAttached();
    await closeWindow(editor);
    expect((await evening()).shareChangedFrom(before)).toBeLessThan(0.0005);
  },
);
