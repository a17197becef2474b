import type { Page } from '@playwright/test';
import type { Landmark } from '../../src/generate/viewpoints/landmarks.ts';
import * as player from './player.ts';
import { buttonOn, frames, openMenu, startWalking, visit } from './player.ts';
import { expect, poseOn, test } from './support.ts';

test.use({ viewport: { width: 800, height: 600 } });

async function nearest(page: Page, kind: Landmark['kind']): Promise<Landmark> {
  const handle = await page.waitForFunction((wanted) => {
    const { x, z } = window.vandra.pose();
    const away = (landmark: Landmark): number => Math.hypot(landmark.x - x, landmark.z - z);
    const all = window.vandra.state.assets.landmarks.landmarks?.all ?? [];
    return all.filter((landmark) => landmark.kind === wanted).sort((a, b) => away(a) - away(b))[0];
  }, kind);
  return (await handle.jsonValue())!;
}

async function openMap(page: Page): Promise<void> {
  await page.keyboard.press('KeyM');
  await expect(page.locator('.map')).toHaveAttribute('aria-busy', 'false');
}

/** Metres in a pixel, as a person would read it from the scale bar. */
async function mapScale(page: Page): Promise<number> {
  await frames(page, 2);
  const bar = page.locator('.scale');
  const label = await bar.innerText();
  return (parseFloat(label) * (label.endsWith('km') ? 1000 : 1)) / (await bar.boundingBox())!.width;
}

const mapPixel = (page: Page, left: number, top: number): Promise<number[]> =>
  page
    .locator('.map canvas')
    .evaluate(
      (map: HTMLCanvasElement, [x, y]) => [...map.getContext('2d')!.getImageData(x, y, 1, 1).data],
      [left, top],
    );

test('the compass leads to a summit, which has a cairn, is announced and is remembered', async ({ page }) => {
  await visit(page, player.ALOFT);
  const summit = await nearest(page, 'summit');
  await startWalking(page, `${player.OPEN_LAND}&pose=${summit.x - 100},4000,${summit.z},90,0,fly`);
  await expect(page.locator('.compass p')).toHaveText(`${summit.name} · 100 m`);
  const east = (await page.locator('.compass .point').getByText('E', { exact: true }).first().boundingBox())!;
  expect(Math.abs(east.x + east.width / 2 - 400)).toBeLessThan(1);

  await openMap(page);
  await page.mouse.click(400 + 100 / (await mapScale(page)), 300);
  expect(await poseOn(page)).toMatchObject({ x: summit.x, z: summit.z, mode: 'walk' });
  await expect(page.getByRole('region', { name: 'Discovery' })).toContainText(summit.name);

  // This land has no boulders of its own.
  const stone = await page.evaluate(({ x, z }) => {
    return window.vandra.state.assets.landmarks.landmarks!.stones.findLast((s) => Math.hypot(s.x - x, s.z - z) < 5)!;
  }, summit);
  const yaw = (Math.atan2(stone.x - summit.x, stone.z - summit.z) * 180) / Math.PI;
  await startWalking(page, `${player.OPEN_LAND}&pose=${summit.x},0,${summit.z},${yaw},0`);
  await page.waitForFunction(() =>
    window.vandra.scene.meshes.some(
      (mesh) => mesh.name.startsWith('boulder') && mesh.isEnabled() && mesh.hasThinInstances,
    ),
  );
  await page.evaluate(() => window.vandra.teleport(0, 0));
  await openMenu(page, 'Explore');
  await page.getByRole('button', { name: summit.name }).click();
  expect(await poseOn(page)).toMatchObject({ x: summit.x, z: summit.z });
});

test('the map shows water and the trail, pans, zooms and travels', async ({ page }) => {
  await startWalking(page, player.ALOFT);
  const lake = await nearest(page, 'lake');
  for (const east of [-200, 0]) {
    await page.evaluate(({ x, z }) => window.vandra.teleport(x, z), { x: lake.x + east, z: lake.z + 40 });
    await frames(page, 20);
  }
  await expect(page.getByRole('region', { name: 'Discovery' })).toContainText(lake.name);
  await openMap(page);
  const initial = await mapScale(page);
  await buttonOn(page, 'Zoom in').click();
  expect(await mapScale(page)).toBeCloseTo(initial / 2, 1);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, -120);
  await expect.poll(() => mapScale(page)).toBeLessThan(0.45 * initial);
  await expect(page.locator('.map')).toHaveAttribute('aria-busy', 'false');
  const scale = await mapScale(page);
  const redness = async (left: number, top: number) => {
    const [red, , blue] = await mapPixel(page, left, top);
    return red - blue;
  };
  expect(await redness(400 + 50 / scale, 300)).toBeLessThan(-40);
  expect(await redness(400 - 120 / scale, 300)).toBeGreaterThan(60);
  expect(await redness(400, 300)).toBeGreaterThan(60);

  const from = await poseOn(page);
  await player.drag(page, [500, 200], [-150, 100]);
  await page.mouse.click(400, 300);
  const to = await poseOn(page);
  expect([(to.x - from.x) / scale, (to.z - from.z) / scale]).toEqual([expect.closeTo(150, 0), expect.closeTo(100, 0)]);
  await expect(page.locator('.map')).toHaveCount(0);
});
