import type { Page } from '@playwright/test';
import { NEWEST_VERSION } from '../../src/params/versions.ts';
import * as player from './player.ts';
import { buttonOn, OPEN_LAND, openMenu, paramOn, startWalking, visit } from './player.ts';
import { expect, poseOn, test } from './support.ts';

test.use({ viewport: { width: 800, height: 600 }, permissions: ['clipboard-read', 'clipboard-write'] });

/** What decides the picture, to the precision of a link. */
const pictureOn = (page: Page) =>
  page.evaluate(() => {
    const { params, time } = window.vandra.state;
    const numbers = [...Object.values(window.vandra.pose()), time.hour, time.clock];
    return { params: { ...params, hour: 0, clock: 0, quality: '' }, numbers };
  });

async function expectPicture(page: Page, { params, numbers }: Awaited<ReturnType<typeof pictureOn>>): Promise<void> {
  const roughly = numbers.map((value) => (typeof value === 'number' ? expect.closeTo(value, 1) : value));
  await expect.poll(() => pictureOn(page)).toEqual({ params, numbers: roughly });
}

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('main canvas', 'drop', { dataTransfer });
}

test('the address follows the walk, and a reload or a copied link gives the same picture', async ({ page }) => {
  await startWalking(page, `${OPEN_LAND}&freeze=0&seed=två+ord`);
  const entries = await page.evaluate(() => history.length);
  await player.walkAhead(page);
  await page.keyboard.press('KeyT');
  await page.evaluate(() => window.vandra.set({ freeze: true }));
  await page.waitForFunction(() => location.href === window.vandra.link());
  expect(await page.evaluate(() => history.length)).toBe(entries);
  const picture = await pictureOn(page);
  await page.reload();
  await player.placed(page);
  await expectPicture(page, picture);

  await openMenu(page, 'World');
  await buttonOn(page, 'Copy link').click();
  await expect(page.getByRole('status')).toHaveText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain('quality');
  await page.goto(link);
  await player.placed(page);
  await expectPicture(page, picture);
});

test('a reload at once returns to the spot, the values and the hour, and another address is its own', async ({
  page,
}) => {
  await startWalking(page, player.ALOFT);
  await expect(page).toHaveURL(/hour=/);
  await page.evaluate(() => {
    // However slow the machine, the address has not caught up when the reload comes.
    history.replaceState = () => undefined;
    window.vandra.set({ hour: 17, 'land.hills': 3 });
  });
  await player.walkAhead(page);
  const picture = await pictureOn(page);
  await page.reload();
  await player.placed(page);
  await expectPicture(page, picture);
  await visit(page, `${player.ALOFT}&preset=Alpine`);
  expect([await paramOn(page, 'preset'), await player.hourOn(page)]).toEqual(['alpine', 8.2]);
});

test('an old world keeps its version until it is moved on, and a link never has the spot of another world', async ({
  page,
}) => {
  async function copiedLink(): Promise<URLSearchParams> {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await buttonOn(page, 'Copy link').click();
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe('');
    return new URL(await read()).searchParams;
  }
  await visit(page, `v=1&${player.ALOFT}`);
  await openMenu(page, 'World');
  await buttonOn(page, 'Move to the newest version').click();
  expect((await copiedLink()).get('v')).toBe(String(NEWEST_VERSION));
  await expect(buttonOn(page, 'Move to the newest version')).toBeHidden();
  await buttonOn(page, 'Undo').click();
  await buttonOn(page, 'Reset').click();
  expect((await copiedLink()).get('v')).toBe('1');
  await expect(page).toHaveURL(/\?v=1&(?!.*forest)/);
  const { bytes } = await player.downloadFrom(page, () => buttonOn(page, 'Save world').click());
  expect(JSON.parse(bytes.toString()).version).toBe(1);

  await page.getByLabel('Seed').fill('typed');
  const link = await copiedLink();
  expect([link.get('seed'), link.get('v')]).toEqual(['typed', String(NEWEST_VERSION)]);
  expect(link.get('pose') ?? '').not.toContain('fly');
});

test('a saved world opens by button and by drop, and a bad file changes nothing', async ({ page }) => {
  await startWalking(page, `${OPEN_LAND}&seed=../saved&hour=17&species.oak.height=9`);
  await openMenu(page, 'World');
  const picture = await pictureOn(page);
  const { name, bytes } = await player.downloadFrom(page, () => buttonOn(page, 'Save world').click());
  expect(name).toMatch(/^vandra-+saved\.json$/);
  const saved = JSON.parse(bytes.toString());
  expect(saved).toMatchObject({ version: NEWEST_VERSION, parameters: { seed: '../saved', 'species.oak.height': 9 } });

  await buttonOn(page, 'New world').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), buttonOn(page, 'Open a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: bytes });
  await expectPicture(page, picture);
  await expect(page.getByLabel('Seed')).toHaveValue('../saved');
  await buttonOn(page, 'New world').click();
  await drop(page, 'renamed.txt', `\ufeff${bytes.toString().replaceAll('\n', '\r\n')}`);
  await expectPicture(page, picture);

  const bad = {
    'hour must be a number from 0 to 24': JSON.stringify({ ...saved, parameters: { seed: 'x', hour: 25 } }),
    'open it in a newer Vandra': JSON.stringify({ ...saved, version: NEWEST_VERSION + 1 }),
    'cut off': bytes.toString().slice(0, 80),
    'not a Vandra world file': '{"name":"a package"}',
  };
  for (const [cause, text] of Object.entries(bad)) {
    await drop(page, '<b>bad.json', text);
    await expect(page.getByRole('alert').last()).toContainText(cause);
  }
  await expect(page.getByRole('alert').last()).toContainText('<b>bad.json');
  await expectPicture(page, picture);
});

test('a bad link opens with its good values, and says what is wrong with the rest', async ({ page }) => {
  await visit(page, `${OPEN_LAND}&seed=good&hour=99&<i>colour=red&pose=12,3`);
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('hour must be a number from 0 to 24');
  await expect(alert).toContainText('There is no parameter named "<i>colour"');
  await expect(alert).toContainText('pose must be x,y,z,yaw,pitch');
  expect(await paramOn(page, 'seed')).toBe('good');
});

test("settings last, and someone else's link overwrites none", async ({ page }) => {
  const anywhere = 'freeze=1&pose=0,4000,0,0,0,fly';
  await visit(page, anywhere);
  await openMenu(page, 'Settings');
  await page.getByLabel('Quality').selectOption('low');
  await page.getByLabel('Field of view').fill('70');
  await visit(page, `${anywhere}&seed=theirs&quality=medium`);
  expect(await paramOn(page, 'quality')).toBe('medium');
  await visit(page, anywhere);
  await openMenu(page, 'Settings');
  await expect(page.getByLabel('Quality')).toHaveValue('low');
  await expect(page.getByLabel('Field of view')).toHaveValue('70');
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'full of rubbish': () => {
    localStorage.setItem('vandra.settings', '{"fieldOfView":"wide"}');
    localStorage.setItem('vandra.discoveries', '[{');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};
for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the game goes on with storage that is ${state}`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await visit(page, player.ALOFT);
    await openMenu(page, 'Settings');
    await page.getByLabel('Invert look').check();
    await buttonOn(page, 'Walk on').click();
    await player.walkAhead(page);
    expect((await poseOn(page)).mode).toBe('fly');
  });
}
