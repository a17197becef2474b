// The world in other people's scenes, and on other releases of Babylon.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { GL_MISUSE } from '../../tools/play/watch.ts';
import type { RigOptions } from './host/rig.ts';
import type { SettingName } from './host/settings.ts';
import { expect, openRig, serveHost, test, type RemoteRig } from './hosting.ts';
import type { Picture } from './picture.ts';

/** At eye level by a lake, with grass, a boulder, near and far trees, a mountain and clouds in view. */
const SHORE = { x: -9, y: 6.7, z: -1594, yaw: 150, pitch: 3 };
const WORLD: RigOptions = { range: 2500, params: { seed: 23, version: 1 } };
const INKED: RigOptions = { range: 800, finish: true, params: { ...WORLD.params, quality: 'medium' } };

test.beforeEach(({ page, problems }) => {
  page.on('console', (message) => GL_MISUSE.test(message.text()) && problems.push(message.text()));
});

/** The picture, and the share of it that differs from `plain` outside the minimap's corner. */
async function applySetting(rig: RemoteRig, name: SettingName, plain: Picture): Promise<[Picture, number]> {
  await rig.handle.evaluate((own, setting) => window.host.SETTINGS[setting](own), name);
  const picture = await rig.picture();
  const { width, height } = picture;
  const changes = picture
    .changesFrom(plain)
    .filter(([x, y]) => name !== 'a minimap' || x < 0.75 * width || y >= height / 4);
  return [picture, changes.length / (width * height)];
}

const ANY: SettingName[] = [
  'an HDR pipeline',
  'a reversed depth buffer',
  'aggressive performance',
  'a minimap',
  'a new camera in place of the old',
  'right-handed axes',
];
const BARE: SettingName[] = ['SSAO', 'a glow layer', 'a depth renderer', 'order-independent transparency'];

for (const [options, names] of [
  [WORLD, [...ANY, ...BARE]],
  [INKED, ['an HDR pipeline', 'a reversed depth buffer', 'a new camera in place of the old']],
] as const) {
  for (const name of names) {
    test(`with ${name}, the ${options.finish ? 'inked ' : ''}picture is that of a plain scene`, async ({ addRig }) => {
      const rig = await addRig(options);
      const plain = await rig.picture(SHORE);
      expect(plain.countColours()).toBeGreaterThan(1000);
      const [picture, changed] = await applySetting(rig, name, plain);
      // A pipeline blends the clouds' soft rims, and smoothed edges, in linear light.
      expect(changed).toBeLessThan(name !== 'an HDR pipeline' ? 0.003 : options.finish ? 0.03 : 0.01);
      if (name !== 'a minimap') return;
      const corner = picture.where((_, x, y) => x >= 0.75 * picture.width && y < picture.height / 4);
      const isLand = ([red, green, blue]: number[]): boolean => green > red && green > blue + 20;
      const isWater = ([red, , blue]: number[]): boolean => blue > red + 40;
      for (const holds of [isLand, isWater])
        expect(corner.filter((pixel) => holds(picture.at(...pixel))).length / corner.length).toBeGreaterThan(0.1);
    });
  }
}

test('with SSAO from the first frame, the picture is that of a plain scene', async ({ addRig }) => {
  const [plain, rig] = [await addRig(WORLD), await addRig(WORLD)];
  await rig.handle.evaluate((own) => window.host.SETTINGS.SSAO(own));
  expect((await rig.picture(SHORE)).shareChangedFrom(await plain.picture(SHORE))).toBeLessThan(0.003);
});

test('in a right-handed scene, north is -z for heightAt too', async ({ addRig }) => {
  const rig = await addRig(WORLD);
  const heightAt = (z: number) => rig.handle.evaluate((own, at) => own.vandra.heightAt(300, at), z);
  const [north, south] = [await heightAt(700), await heightAt(-700)];
  expect(north).not.toBe(south);
  await rig.handle.evaluate((own) => (own.scene.useRightHandedSystem = true));
  expect(await heightAt(-700)).toBe(north);
});

const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const OLDEST = peerDependencies['@babylonjs/core'].replace('^', '');
const NEWEST = '9.37.1';

/** Downloads a release once, and gives its folder. */
function installBabylon(version: string): string {
  const project = resolve(`node_modules/.cache/babylon-${version}`);
  const core = `${project}/node_modules/@babylonjs/core`;
  if (existsSync(`${project}/package-lock.json`)) return core;
  mkdirSync(project, { recursive: true });
  writeFileSync(`${project}/package.json`, '{}');
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund @babylonjs/core@${version}`, { cwd: project });
  return core;
}

async function pictureOnRelease(page: Page, version: string): Promise<Picture> {
  const site = await serveHost(installBabylon(version));
  try {
    const rig = await openRig(page, site.url, INKED);
    expect(await page.evaluate(() => window.host.version)).toBe(version);
    return await rig.picture(SHORE);
  } finally {
    site.close();
  }
}

test('the oldest Babylon that we allow, and a newer one, draw the same at eye level', async ({ page, addRig }) => {
  const usual = await (await addRig(INKED)).picture(SHORE);
  const bare = await (await addRig({ ...INKED, plants: false })).picture(SHORE);
  expect(usual.shareChangedFrom(bare), 'plants fill the view').toBeGreaterThan(0.3);
  for (const version of [OLDEST, NEWEST])
    expect((await pictureOnRelease(page, version)).shareChangedFrom(usual), version).toBeLessThan(0.002);
});
