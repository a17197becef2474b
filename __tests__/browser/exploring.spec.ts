import type { Page } from '@playwright/test';
import type { Landmark } from '../../src/generate/viewpoints/landmarks.ts';
import { dropFile } from '../../tools/play/controls.ts';
import { esriOf, lopsided } from '../support/elevation-files.ts';
import { generators } from './generators.ts';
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

test(
  'the compass leads to a summit, which has a cairn, is announced and is remembered',
  { tag: '@sweep' },
  async ({ page }) => {
    await visit(page, player.ALOFT);
    const summit = await nearest(page, 'summit');
    await startWalking(page, `${player.OPEN_LAND}&pose=${summit.x - 100},4000,${summit.z},90,0,fly`);
    await expect(page.locator('.compass p')).toHaveText(`${summit.name} · 100 m`);
    const east = (await page.locator('.compass .point').getByText('E', { exact: true }).first().boundingBox())!;
    expect(Math.abs(east.x + east.width / 2 - 400)).toBeLessThan(1);

    await openMap(page);
    // On its name, below its sign.
    await page.mouse.click(420 + 100 / (await mapScale(page)), 322);
    await buttonOn(page, `Travel to ${summit.name} · 100 m`).click();
    expect(await poseOn(page)).toMatchObject({ x: summit.x, z: summit.z, mode: 'walk' });
    await expect(page.getByRole('region', { name: 'Discovery' })).toContainText(summit.name);

    const found = await page.waitForFunction(({ x, z }) => {
      const { tiles, catalogue } = window.vandra.state;
      const [cairn] = catalogue.variantsOf('cairn');
      const plants = tiles.shown.flatMap(({ ground }) => ground!.plants);
      return plants.find((plant) => plant.kind === cairn && Math.hypot(plant.x - x, plant.z - z) < 10.1);
    }, summit);
    const stone = (await found.jsonValue())!;
    const yaw = (Math.atan2(stone.x - summit.x, stone.z - summit.z) * 180) / Math.PI;
    await startWalking(page, `${player.OPEN_LAND}&pose=${summit.x},0,${summit.z},${yaw},0`);
    await page.waitForFunction(() =>
      window.vandra.scene.meshes.some(
        (mesh) => mesh.name.startsWith('cairn') && mesh.isEnabled() && mesh.hasThinInstances,
      ),
    );
    await page.evaluate(() => window.vandra.teleport(0, 0));
    await openMenu(page, 'Explore');
    await page.getByRole('button', { name: summit.name }).click();
    expect(await poseOn(page)).toMatchObject({ x: summit.x, z: summit.z });
  },
);

test('the map shows water and the track, pans, zooms and travels', async ({ page }) => {
  await startWalking(page, player.ALOFT);
  const lake = await nearest(page, 'lake');
  await startWalking(page, `${player.OPEN_LAND}&pose=${lake.x - 150},4,${lake.z + 60},90,0,fly`);
  await page.keyboard.down('KeyW');
  await page.waitForFunction((x) => window.vandra.pose().x > x, lake.x - 80);
  await page.keyboard.up('KeyW');
  await expect(page.getByRole('region', { name: 'Discovery' })).toContainText(lake.name);
  await page.evaluate(({ x, z }) => window.vandra.teleport(x + 100, z + 60), lake);
  await frames(page, 20);
  await page.reload();
  await player.placed(page);
  await openMap(page);
  const initial = await mapScale(page);
  await buttonOn(page, 'Zoom in').click();
  expect(await mapScale(page)).toBeCloseTo(initial / 2, 1);
  await page.keyboard.press('+');
  expect(await mapScale(page)).toBeCloseTo(initial / 4, 1);
  await page.keyboard.press('-');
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
  expect(await redness(400 - 210 / scale, 300), 'what was flown, before the reload').toBeGreaterThan(60);
  expect(await redness(400 - 50 / scale, 300), 'what was jumped').toBeLessThan(-40);
  expect(await redness(400, 300)).toBeGreaterThan(60);

  const from = await poseOn(page);
  await player.drag(page, [500, 200], [-150, 100]);
  await page.mouse.click(400, 300);
  await buttonOn(page, /^Travel there/).click();
  const to = await poseOn(page);
  expect([(to.x - from.x) / scale, (to.z - from.z) / scale]).toEqual([expect.closeTo(150, 0), expect.closeTo(100, 0)]);
  await expect(page.locator('.map')).toHaveCount(0);
});

test('the map shows the way to a place, the compass leads there, and it is announced and listed', async ({ page }) => {
  const land = generators.createLand(generators.parseLink(player.OPEN_LAND).edits);
  const sites = [...land.regions!.within({ x: -1536, z: -1536, width: 1536 })].flatMap(({ plan }) => plan.sites);
  const hut = sites.find(({ kind }) => kind === 'hut')!;
  const away = (point: { x: number; z: number }): number => Math.hypot(point.x - hut.stand.x, point.z - hut.stand.z);
  const points = land.regions!.at(hut.x, hut.z).plan.trails.flatMap((trail) => trail.points);
  const [{ x, z }] = points.filter((point) => away(point) > 60 && away(point) < 120);
  await startWalking(page, `${player.OPEN_LAND}&pose=${x},0,${z},0,0`);
  await openMap(page);
  const scale = await mapScale(page);
  await page.mouse.click(400 + (hut.x - x) / scale, 300 - (hut.z - z) / scale);
  await buttonOn(page, 'Show the way').click();
  await buttonOn(page, 'Stop guiding').click();
  await expect(buttonOn(page, 'Show the way')).toBeVisible();
  await page.keyboard.press('g');
  await buttonOn(page, /^Walk there · \d+ m$/).click();
  await expect(page.locator('.compass p')).toContainText(`To ${hut.name} · `);
  await expect(page.locator('.compass .pointer')).toBeVisible();

  await page.evaluate((stand) => window.vandra.teleport(stand.x, stand.z), hut.stand);
  await expect(page.getByRole('status')).toHaveText(`You have reached ${hut.name}.`);
  await expect(page.locator('.compass .pointer')).toBeHidden();
  await expect(page.getByRole('region', { name: 'Discovery' })).toContainText(hut.name);
  await page.evaluate(() => window.vandra.teleport(0, 0));
  await openMenu(page, 'Explore');
  await page.getByRole('button', { name: hut.name }).click();
  const { yaw, ...pose } = await poseOn(page);
  expect(pose).toMatchObject(hut.stand);
  const toHut = (Math.atan2(hut.x - pose.x, hut.z - pose.z) * 180) / Math.PI;
  expect(player.turnBetween(yaw, toHut)).toBeCloseTo(0);
});

test('a double click on Map goes nowhere, and each jump offers a way back', async ({ page }) => {
  await player.storeAsVersion1(page);
  await startWalking(page, `v=1&${player.OPEN_LAND}`);
  const home = await poseOn(page);
  await openMenu(page, 'Explore');
  await expect(buttonOn(page, 'Go back')).toBeDisabled();
  await buttonOn(page, 'Map').click();
  await expect(page.locator('.map')).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(buttonOn(page, /^Travel/)).toBeEnabled();
  expect(await poseOn(page)).toEqual(home);

  async function jumpFromMenu(tab: 'Explore' | 'World', name: string | RegExp): Promise<void> {
    await openMenu(page, tab);
    await buttonOn(page, name).click();
    if (tab === 'World') await buttonOn(page, 'Walk on').click();
  }
  const jumps = {
    map: () => page.keyboard.press('Enter'),
    view: () => jumpFromMenu('Explore', 'Summit'),
    list: () => jumpFromMenu('Explore', /^Norrivatn/),
    seed: () => jumpFromMenu('World', 'New world'),
  };
  for (const [name, jump] of Object.entries(jumps)) {
    await jump();
    await expect(page.locator('.prompts').getByRole('button', { name: 'Go back' })).toBeVisible();
    const there = await poseOn(page);
    expect(Math.hypot(there.x - home.x, there.z - home.z), name).toBeGreaterThan(20);
    if (name === 'list') expect(there.mode).toBe('walk');
    await page.keyboard.press('Backspace');
    expect([await poseOn(page), await player.paramOn(page, 'seed')], name).toEqual([home, '7']);
    await jumpFromMenu('Explore', 'Go forward');
    expect(await poseOn(page), name).toMatchObject({ x: expect.closeTo(there.x, 0), z: expect.closeTo(there.z, 0) });
    await jumpFromMenu('Explore', 'Go back');
    await expect(page.locator('.prompts button')).toBeHidden();
  }
});

test('opening a real place, Apply and leaving it each have a way back', async ({ page }) => {
  const standing = () =>
    page.evaluate(() => {
      const { x, z } = window.vandra.pose();
      return [Math.round(x), Math.round(z), window.vandra.heightAt(100, 100)];
    });
  const wayBack = page.locator('.prompts').getByRole('button', { name: 'Go back' });
  await startWalking(page, player.ALOFT);
  const before = [await standing()];

  await dropFile(page, 'alps.asc', esriOf(lopsided(40, 70, 700)));
  await buttonOn(page, 'Walk here').click();
  await expect(wayBack).toBeVisible();
  await page.evaluate(() => window.vandra.teleport(-9000, 40));
  before.push(await standing());

  await openMenu(page, 'World');
  await buttonOn(page, 'Walk a real place').click();
  await page.getByLabel('Cell size').fill('-5');
  await buttonOn(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText(/cell size/i);
  await page.getByLabel('Cell size').fill('90');
  await buttonOn(page, 'Apply').click();
  await expect.poll(async () => (await standing())[2]).not.toBe(before[1][2]);
  await player.placed(page);
  before.push(await standing());

  await buttonOn(page, 'Leave').click();
  await buttonOn(page, 'Walk on').click();
  await expect(wayBack).toBeVisible();
  expect(new Set(before.map(([, , height]) => height)).size).toBe(3);
  for (const spot of before.reverse()) {
    await page.keyboard.press('Backspace');
    await expect.poll(standing).toEqual(spot);
  }
});

test('a kind of view that the world lacks is said to be missing, in a link and in the menu', async ({ page }) => {
  await startWalking(page, `${player.OPEN_LAND}&water.level=-500&view=shore`);
  await expect(page.getByRole('alert')).toHaveText('There is no shore within 10 km.');
  const before = await poseOn(page);
  await openMenu(page, 'Explore');
  await buttonOn(page, 'Underwater').click();
  await expect(page.getByRole('status')).toContainText('There is no water deep enough');
  expect(await poseOn(page)).toEqual(before);
});

test('a cove announces its lake, and a short window shows the list', async ({ page }) => {
  await page.setViewportSize({ width: 760, height: 340 });
  await startWalking(page, `v=1&${player.OPEN_LAND}&pose=64,0.35,-2612,348,0`);
  await expect(page.getByRole('region', { name: 'Discovery' })).toContainText('Norrivatn');
  await openMenu(page, 'Explore');
  await expect(buttonOn(page, /^Norrivatn/)).toBeInViewport({ ratio: 0.99 });
});
