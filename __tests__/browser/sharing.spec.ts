import type { Page } from '@playwright/test';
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
  await expect(page).toHaveURL(await page.evaluate(() => window.vandra.link()));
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

test('a saved world opens by button and by drop, and a bad file changes nothing', async ({ page }) => {
  await startWalking(page, `${OPEN_LAND}&seed=../saved&hour=17&species.oak.height=9`);
  await openMenu(page, 'World');
  const picture = await pictureOn(page);
  const { name, bytes } = await player.downloadFrom(page, () => buttonOn(page, 'Save world').click());
  expect(name).toMatch(/^vandra-+saved\.json$/);
  const saved = JSON.parse(bytes.toString());
  expect(saved).toMatchObject({ version: 1, parameters: { seed: '../saved', 'species.oak.height': 9 } });

  await buttonOn(page, 'New world').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), buttonOn(page, 'Open a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: bytes });
  await expectPicture(page, picture);
  await buttonOn(page, 'New world').click();
  await drop(page, 'renamed.txt', `\ufeff${bytes.toString().replaceAll('\n', '\r\n')}`);
  await expectPicture(page, picture);

  const bad = {
    'hour must be a number from 0 to 24': JSON.stringify({ ...saved, parameters: { seed: 'x', hour: 25 } }),
    'open it in a newer Vandra': JSON.stringify({ ...saved, version: 2 }),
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
