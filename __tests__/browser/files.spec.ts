import { readFileSync } from 'node:fs';
import { WebIO } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import type { Download, Page } from '@playwright/test';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { esriOf, lopsided, pngOf, terrainRgb } from '../support/elevation-files.ts';
import { chooseInMenu, dialogOn, drop, heightAt, press } from './file-controls.ts';
import { installProbe } from './probe.ts';
import { expect, openWorld, poseOn, settled, test } from './support.ts';

const MOUNTAIN = lopsided(65, 49);
const PNG = pngOf(MOUNTAIN, terrainRgb);
const QUERY = 'quality=low&freeze=1&forest.cover=0';

/** The ground where the north-east sample lies if cells are 30 m. */
const northEast = (page: Page) => heightAt(page, 960, 720);

/** Loads a GLB with another library, and compares its land with the page's round a centre. glTF has north along -z. */
async function expectLandOf(page: Page, glb: Uint8Array, centre: { x: number; z: number }): Promise<void> {
  const document = await new WebIO().registerExtensions([EXTMeshGPUInstancing]).readBinary(glb);
  const node = document
    .getRoot()
    .listNodes()
    .find((one) => one.getName() === 'land')!;
  const [land] = node.getMesh()!.listPrimitives();
  const corners = [...land.getIndices()!.getArray()!].map((vertex) =>
    land.getAttribute('POSITION')!.getElement(vertex, [0, 0, 0]),
  );
  const gaps = await page.evaluate(
    ({ points, x, z }) => points.map(([east, y, south]) => Math.abs(window.vandra.heightAt(x + east, z - south) - y)),
    { points: corners, ...centre },
  );
  expect(gaps.filter((gap) => gap > 0.01).length, 'corners off the land').toBe(0);
  const facingDown = corners.filter(([x, , z], at) => {
    const [second, third] = [corners[at + 1], corners[at + 2]];
    return at % 3 === 0 && (second[2] - z) * (third[0] - x) - (second[0] - x) * (third[2] - z) <= 0;
  });
  expect(facingDown.length, 'faces that are inside out').toBe(0);
  const { data } = decode(land.getMaterial()!.getBaseColorTexture()!.getImage()!);
  expect(new Set(data).size, 'levels of colour').toBeGreaterThan(20);
}

test('a dropped file is walked on, rescaled, kept over a reload, and asked for by its link elsewhere', async ({
  page,
  browser,
}) => {
  await openWorld(page, QUERY);
  await drop(page, { 'peak.png': PNG });
  await expect(dialogOn(page)).toContainText(/Terrain-RGB PNG.*65 × 49.*Samples are \d+ m apart.*only names it/);
  await dialogOn(page).getByLabel('Cell size').fill('30');
  await press(page, 'Apply');
  await expect(dialogOn(page)).toContainText('1920 × 1440 m');
  await dialogOn(page).press('Escape');
  await settled(page);
  expect(await northEast(page)).toBe(MOUNTAIN.samples[64]);
  const pose = await poseOn(page);
  expect(pose.y - (await heightAt(page, pose.x, pose.z))).toBeCloseTo(1.7, 1);

  await expect(page).toHaveURL(/elevation=peak.png&elevation.hash=\w{16}&elevation.cellSize=30&pose=/);
  await page.reload();
  await settled(page);
  expect(await northEast(page)).toBe(MOUNTAIN.samples[64]);

  // A bad file changes nothing.
  await drop(page, { 'cut.asc': esriOf(MOUNTAIN).slice(0, 9000) });
  await expect(dialogOn(page).getByRole('alert')).toContainText('Cannot read cut.asc: it is cut off');
  expect(await northEast(page)).toBe(MOUNTAIN.samples[64]);

  const link = await page.evaluate(() => window.vandra.link());
  await page.close();
  const stranger = await browser.newPage({ viewport: { width: 320, height: 240 } });
  await stranger.addInitScript(installProbe, true);
  await stranger.goto(link);
  await expect(dialogOn(stranger)).toContainText('This world stands on peak.png. A link or a saved world cannot carry');
  const [chooser] = await Promise.all([stranger.waitForEvent('filechooser'), press(stranger, 'Choose the file')]);
  await chooser.setFiles({ name: 'peak (1).png', mimeType: 'image/png', buffer: Buffer.from(PNG) });
  await expect(dialogOn(stranger)).toHaveCount(0);
  await expect.poll(() => northEast(stranger)).toBe(MOUNTAIN.samples[64]);
  expect(await poseOn(stranger)).toMatchObject({ x: expect.closeTo(pose.x, 0), z: expect.closeTo(pose.z, 0) });
  await stranger.close();
});

test(
  'the export dialog can be cancelled, gives a GLB of this land, and gives an R16 that comes back in metres',
  { tag: '@sweep' },
  async ({ page }) => {
    const downloads: Download[] = [];
    page.on('download', (download) => downloads.push(download));
    const saved = async (at: number): Promise<Buffer> => {
      await expect.poll(() => downloads.length).toBeGreaterThan(at);
      return readFileSync(await downloads[at].path());
    };
    const fill = (label: string, value: number) => dialogOn(page).getByLabel(label).fill(String(value));
    await openWorld(page, 'quality=low&freeze=1&pose=500,0,-300,0,0');
    const before = await heightAt(page, 500 + 64, -300 + 32);
    await chooseInMenu(page, 'Export');

    await dialogOn(page).getByLabel('What').selectOption('heightmap.r16');
    await fill('Samples along a side', 9000);
    await press(page, 'Export');
    await expect(dialogOn(page)).toContainText('"Samples along a side" must be a whole number from 2 to 8193');
    await fill('Samples along a side', 8193);
    await press(page, 'Export');
    await expect(dialogOn(page).getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
    await press(page, 'Cancel');
    await expect(dialogOn(page)).toContainText('Cancelled');
    await expect.poll(() => page.workers().filter((worker) => worker.url().includes('vandra-files')).length).toBe(0);

    await dialogOn(page).getByLabel('What').selectOption('terrain.glb');
    await fill('Width, m', 256);
    await fill('Samples along a side', 65);
    await press(page, 'Export');
    const { issues, info } = await validateBytes(new Uint8Array(await saved(0)));
    expect([downloads[0].suggestedFilename(), issues.numErrors, issues.numWarnings]).toEqual([
      expect.stringMatching(/^vandra-7-terrain-500E-300S-256m-\w{6}\.glb$/),
      0,
      0,
    ]);
    expect(info.totalTriangleCount).toBeGreaterThan(100);
    await expectLandOf(page, new Uint8Array(await saved(0)), { x: 500, z: -300 });

    await dialogOn(page).getByLabel('What').selectOption('heightmap.r16');
    await press(page, 'Export');
    const [samples, record] = [await saved(1), await saved(2)];
    await press(page, 'Close');
    await drop(page, { [downloads[2].suggestedFilename()]: record, [downloads[1].suggestedFilename()]: samples });
    await expect.poll(() => heightAt(page, 64, 32)).toBeCloseTo(before, 2);

    await expect(dialogOn(page)).toHaveCount(0);
    await chooseInMenu(page, 'New world');
    expect(await page.evaluate(() => window.vandra.link())).not.toContain('elevation');
  },
);
