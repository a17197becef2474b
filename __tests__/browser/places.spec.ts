// Which ground opens, what else changes with it, and the way back.
import { copyFileSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { esriOf, lopsided } from '../support/elevation-files.ts';
import { chooseInMenu, dialogOn, drop, heightAt, press } from './file-controls.ts';
import { ALOFT, downloadFrom, paramOn, placed, visit } from './player.ts';
import { expect, poseOn, test } from './support.ts';

const FOLDER = '__tests__/formats/files';
/** Exported by 0.1.0, with water at 12 m. */
const OLD = { samples: readFileSync(`${FOLDER}/old.r16`), record: readFileSync(`${FOLDER}/old.r16.json`, 'utf8') };
/** Its middle sample, at the origin. */
const OLD_MIDDLE = 87.20654 + (OLD.samples.readUInt16LE(2 * (8 * 17 + 8)) / 65535) * 147.78986;
const [LOW, HIGH] = [900, 1500].map((peak) => {
  const raster = lopsided(41, 41, peak);
  return { text: esriOf(raster), middle: raster.samples[20 * 41 + 20], northWest: raster.samples[0] };
});

const linkOn = (page: Page) => page.evaluate(() => window.vandra.link());
const expectMiddle = (page: Page, metres: number) => expect.poll(() => heightAt(page, 0, 0)).toBeCloseTo(metres, 2);

async function expectAt(page: Page, x: number, z: number): Promise<void> {
  await expect.poll(() => poseOn(page)).toMatchObject({ x: expect.closeTo(x, 0), z: expect.closeTo(z, 0) });
}

async function openGrid(page: Page, { text, middle }: typeof LOW): Promise<void> {
  await drop(page, { 'hill.asc': text });
  await expectMiddle(page, middle);
  await expect(dialogOn(page)).toContainText('41 × 41');
  await placed(page);
}

test('two exports have two names, and each opens its own ground even under the names of one', async ({ page }) => {
  await visit(page, ALOFT);
  const saved: Promise<[string, Buffer]>[] = [];
  page.on('download', (file) => saved.push(file.path().then((path) => [file.suggestedFilename(), readFileSync(path)])));
  const middles = [await heightAt(page, 0, 0), await heightAt(page, 3000, 0)];
  await chooseInMenu(page, 'Export');
  await dialogOn(page).getByLabel('What').selectOption('heightmap.r16');
  await dialogOn(page).getByLabel('Samples along a side').fill('17');
  await dialogOn(page).getByLabel('Centre, m east').fill('');
  await press(page, 'Export');
  await expect(dialogOn(page)).toContainText('"Centre, m east" must be a number');
  for (const [at, east] of ['0', '3000'].entries()) {
    await dialogOn(page).getByLabel('Centre, m east').fill(east);
    await press(page, 'Export');
    await expect.poll(() => saved.length).toBe(2 * at + 2);
  }
  const files = await Promise.all(saved);
  expect(new Set(files.map(([name]) => name)).size).toBe(4);
  const [first, firstRecord, second, secondRecord] = files.map(([, bytes]) => bytes);

  // Export is still open, and must not stay so over another place.
  await drop(page, { 'a.r16': first, 'a.r16.json': firstRecord });
  await expectMiddle(page, middles[0]);
  await expect(dialogOn(page)).toHaveCount(0);
  await drop(page, { 'a.r16 (1).json': secondRecord, 'a (1).r16': second });
  await expectMiddle(page, middles[1]);
  await drop(page, { 'a.r16.json': firstRecord });
  await expectMiddle(page, middles[0]);
  await drop(page, { 'a.r16': second, 'a.r16.json': firstRecord });
  await expect(dialogOn(page)).toContainText('differs from that export');

  await drop(page, { 'bare.r16': second });
  await expect(dialogOn(page)).toContainText('going by its length');
  await drop(page, { 'c.r16.json': String(firstRecord).replace(/"hash": "\w+"/, '"hash": "0123456789abcdef"') });
  await expect(dialogOn(page)).toContainText('This .json needs its elevation file');
});

test("0.1.0's R16 changes only the ground, its link needs no record, and its water stays behind", async ({
  page,
  context,
}) => {
  await visit(page, `${ALOFT}&seed=mine&preset=highlands&terrain.amplitude=41`);
  const water = await paramOn(page, 'water.level');
  await drop(page, { 'old.r16': Buffer.alloc(OLD.samples.length, 7) });
  await expect(dialogOn(page)).toContainText('first row is north');
  await drop(page, { 'old.r16 (1).json': OLD.record, 'old (1).r16': OLD.samples });
  await expectMiddle(page, OLD_MIDDLE);
  const params = await page.evaluate(() => window.vandra.state.params);
  expect(params).toMatchObject({ seed: 'mine', preset: 'highlands', 'terrain.amplitude': 41, 'water.level': 12 });
  const link = new URL(await linkOn(page));
  link.searchParams.set('pose', '40,900,-70,0,0,fly');

  await expect(dialogOn(page)).toHaveCount(0);
  await chooseInMenu(page, 'New world');
  await expect.poll(() => paramOn(page, 'water.level')).toBe(water);

  const answers: Parameters<typeof drop>[1][] = [
    { 'b.r16': OLD.samples },
    { 'old.r16': OLD.samples, 'old.r16.json': OLD.record },
  ];
  for (const files of answers) {
    await (
      await context.newCDPSession(page)
    ).send('Storage.clearDataForOrigin', { origin: link.origin, storageTypes: 'indexeddb' });
    await page.goto(link.href);
    await expect(dialogOn(page)).toContainText('This world stands on old (1).r16');
    await drop(page, files);
    await expectMiddle(page, OLD_MIDDLE);
    await expectAt(page, 40, -70);
    expect(await paramOn(page, 'water.level')).toBe(12);
  }
});

test(
  'a link and a saved world know their file by content, even without crypto.subtle',
  { tag: '@sweep' },
  async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, 'subtle'));
    await visit(page, ALOFT);
    await openGrid(page, LOW);
    const link = await linkOn(page);
    await dialogOn(page).press('Escape');
    const world = await downloadFrom(page, () => chooseInMenu(page, 'Save world'));
    await openGrid(page, HIGH);
    await drop(page, { 'world.json': world.bytes });
    await expectMiddle(page, LOW.middle);
    await openGrid(page, HIGH);
    await page.goto(link);
    await expectMiddle(page, LOW.middle);

    // Two kept files have this name, so it would be a guess.
    await visit(page, `${ALOFT}&elevation=hill.asc`);
    await drop(page, { 'other.asc': LOW.text });
    await expect(dialogOn(page).getByRole('alert')).toContainText('is named other.asc');

    await visit(page, `${ALOFT}&elevation=hill.asc&elevation.hash=0123456789abcdef`);
    await drop(page, { 'hill.asc': HIGH.text });
    await expect(dialogOn(page).getByRole('alert')).toContainText('has other contents');
    expect(await linkOn(page)).not.toContain('elevation');
    await press(page, 'Use it anyway');
    await expectMiddle(page, HIGH.middle);
  },
);

test("0.1.0's link opens the file that 0.1.0 kept, also after another has taken its name", async ({ page }) => {
  await visit(page, ALOFT);
  await page.evaluate(async (text) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction('keyval', 'readwrite');
    writing
      .objectStore('keyval')
      .put([{ name: 'hill.asc', bytes: new File([text], 'hill.asc') }], 'vandra-elevation-files');
    await new Promise((written) => (writing.oncomplete = written));
  }, LOW.text);
  const oldLink = 'v=1&quality=low&hour=8.2&clock=3&elevation=hill.asc&elevation.cellSize=30&pose=60,900,-30,10,0,fly';
  for (const isFirst of [true, false]) {
    await visit(page, oldLink);
    await expectMiddle(page, LOW.middle);
    expect(await heightAt(page, -600, 600)).toBe(LOW.northWest);
    await expectAt(page, 60, -30);
    if (isFirst) await openGrid(page, HIGH);
  }
});

test.describe("0.1.0's link to an R16", () => {
  const { file, ...scale } = JSON.parse(OLD.record).elevation;
  const entries = Object.entries(scale).map(([name, value]) => `elevation.${name}=${value}`);
  const link = `v=1&quality=low&elevation=${file}&${entries.join('&')}&pose=40,900,-70,0,0,fly`;
  const expectWater = (page: Page) => expect.poll(() => paramOn(page, 'water.level')).toBe(12);

  test('tells another export by its record, and takes its own record first', async ({ page }) => {
    await visit(page, link);
    await expect(dialogOn(page)).toContainText('This world stands on');
    const other = JSON.stringify({ ...JSON.parse(OLD.record), elevation: { file, ...scale, low: 500, high: 600 } });
    await drop(page, { 'old (1).r16': OLD.samples, 'old.r16 (1).json': other });
    await expect(dialogOn(page).getByRole('alert')).toContainText('another scale');
    await drop(page, { 'old.r16.json': OLD.record });
    await expect(dialogOn(page).getByRole('alert')).toHaveCount(0);
    await drop(page, { 'old.r16': OLD.samples });
    await expectWater(page);
    await expectMiddle(page, OLD_MIDDLE);
    await expectAt(page, 40, -70);
  });

  test('keeps its pose when the record comes second', async ({ page }) => {
    await visit(page, link);
    await expect(dialogOn(page)).toContainText('This world stands on');
    await drop(page, { 'old.r16': OLD.samples });
    await expectMiddle(page, OLD_MIDDLE);
    await drop(page, { 'old.r16.json': OLD.record });
    await expectWater(page);
    await expectAt(page, 40, -70);
  });
});

test('a world whose ground does not open changes nothing, unless the player goes on without it', async ({ page }) => {
  await visit(page, ALOFT);
  const world = { format: 'vandra-world', version: 2, parameters: { seed: 'saved' }, elevation: { file: 'hill.asc' } };
  await drop(page, { 'world.json': JSON.stringify(world), 'hill.asc': LOW.text.slice(0, 900) });
  await expect(dialogOn(page).getByRole('alert')).toContainText('cut off');
  expect(await paramOn(page, 'seed')).toBe('7');
  await expect(page.locator('body')).not.toContainText('Opened');
  await drop(page, { 'world.json': JSON.stringify(world) });
  await press(page, 'Go on without it');
  await expect.poll(() => paramOn(page, 'seed')).toBe('saved');
  await drop(page, { 'world.json': JSON.stringify({ ...world, parameters: { seed: 'whole' } }), 'hill.asc': LOW.text });
  await expect(page.locator('body')).toContainText('Opened world.json.');
  expect([await paramOn(page, 'seed'), await heightAt(page, 0, 0)]).toEqual(['whole', LOW.middle]);
});

test("the command line's place stays left over a reload", async ({ page }) => {
  const tag = `<meta name="vandra-heightmap" content="${encodeURIComponent('{"name":"hill.asc"}')}">`;
  await page.route('**/heightmap', (route) => route.fulfill({ body: LOW.text }));
  await page.route(/\/\?/, async (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: (await (await route.fetch()).text()).replace('</head>', `${tag}</head>`),
    }),
  );
  await visit(page, ALOFT);
  await expectMiddle(page, LOW.middle);
  await chooseInMenu(page, 'Walk a real place');
  await press(page, 'Leave');
  await page.reload();
  await placed(page);
  expect(await linkOn(page)).not.toContain('elevation');
});

test('a double click opens one Export dialog', async ({ page }) => {
  await visit(page, ALOFT);
  await page.evaluate(() =>
    // The second click comes before the dialog's code has.
    addEventListener('click', ({ target, isTrusted }) => {
      if (isTrusted && target instanceof HTMLElement && target.textContent === 'Export') target.click();
    }),
  );
  await chooseInMenu(page, 'Export');
  await expect(dialogOn(page).first()).toBeVisible();
  expect(await page.locator('dialog[open]').count()).toBe(1);
});

test('the chooser takes a grid with its .prj and a .tfw, and it can be exported after it has moved', async ({
  page,
}, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const paths = ['feet.tfw', 'feet.prj', 'feet.asc'].map((name) => info.outputPath(name));
  for (const path of paths) copyFileSync(`${FOLDER}/feet.${path.endsWith('asc') ? 'asc' : 'prj'}`, path);
  await visit(page, ALOFT);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), chooseInMenu(page, 'Open a file')]);
  await chooser.setFiles(paths);
  await expect(dialogOn(page)).toContainText('cells of 3.05 × 3.05 m');
  renameSync(paths[2], info.outputPath('moved.asc'));
  await dialogOn(page).press('Escape');
  await chooseInMenu(page, 'Export');
  await dialogOn(page).getByLabel('What').selectOption('heightmap.png');
  await dialogOn(page).getByLabel('Region').selectOption('whole');
  await press(page, 'Export');
  await expect(dialogOn(page)).toContainText(/Saved .* 32 × 32 samples .* heights 152.43\d to 283.46\d m/);
});

test('Undo comes back from Leave, Apply and opening, even if the browser keeps no files', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await visit(page, ALOFT.replace('pose=0,', 'pose=700,'));
  const before = await heightAt(page, 0, 0);
  await openGrid(page, HIGH);
  await dialogOn(page).getByLabel('Cell size').fill('0');
  await press(page, 'Apply');
  await expect(dialogOn(page).getByRole('alert')).toContainText('Cell size must be a number from 0.01');
  const opened = await poseOn(page);
  await dialogOn(page).getByLabel('Cell size').fill('');
  await dialogOn(page).getByLabel('Unit of heights').selectOption('Feet');
  await press(page, 'Apply');
  await expectMiddle(page, HIGH.middle * 0.3048);
  await placed(page);
  const applied = await poseOn(page);
  await press(page, 'Leave');
  await expectMiddle(page, before);

  await page.keyboard.press('KeyP');
  for (const [middle, { x, z }] of [
    [HIGH.middle * 0.3048, applied],
    [HIGH.middle, opened],
    [before, { x: 700, z: 0 }],
  ] as const) {
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await expectMiddle(page, middle);
    await expectAt(page, x, z);
  }
});

test('code that cannot be downloaded is explained, and is fetched again later', async ({ page, context, problems }) => {
  await visit(page, ALOFT);
  await page.evaluate(() => window.vandra.settled());
  const chunks = /\.\w{8}\.js$/;
  await context.route(chunks, (route) => route.abort());
  await drop(page, { 'hill.asc': LOW.text });
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await chooseInMenu(page, 'Export');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await context.unroute(chunks);
  await chooseInMenu(page, 'Export');
  await expect(dialogOn(page)).toBeVisible();
  await context.route(chunks, (route) => route.abort());
  await press(page, 'Export');
  await expect(dialogOn(page)).toContainText('could not be downloaded');
  await expect(page.locator('body')).not.toContainText('chunk');
  await context.unroute(chunks);
  await press(page, 'Close');
  await expect(dialogOn(page)).toHaveCount(0);
  // This one needs the most code.
  await drop(page, { 'a.tif': readFileSync(`${FOLDER}/lerc-nan.tif`) });
  await expect(dialogOn(page)).toContainText('32 × 32, 64 without data');
  expect(problems.splice(0).filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
});
