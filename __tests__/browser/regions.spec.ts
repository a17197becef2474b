import { generators } from './generators.ts';
import { buttonOn, drag, frames, OPEN_LAND, rowOf, startWalking } from './player.ts';
import { expect, openWorld, test } from './support.ts';

test('the browser plans the very streams, trails and places that Node does, 1,000 km out too', async ({ page }) => {
  await openWorld(page, 'quality=low&freeze=1&seed=77&pose=0,3000,0,0,60,fly');
  const land = generators.createLand({ seed: '77' });
  for (const corner of [-1000, 999_000]) {
    const area = { x: corner, z: -corner, width: 2000 };
    const planned = [land.streams(area), land.trails(area), land.places(area)];
    expect(Math.min(...planned.map((things) => things.length))).toBeGreaterThan(0);
    const inBrowser = await page.evaluate((within) => {
      const own = window.vandra.state.land;
      return JSON.stringify([own.streams(within), own.trails(within), own.places(within)]);
    }, area);
    expect(inBrowser === JSON.stringify(planned)).toBe(true);
  }
});

test("no walk, slider, map or flight plans a region on the page's own thread", async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 640 });
  await startWalking(page, `${OPEN_LAND}&land.outcrops=0&pose=764,0,200,90,0`);
  await page.waitForFunction(() => window.vandra.state.assets.regions.asset!.work.received > 0);
  const planned = await page.evaluateHandle(() => {
    const stacks: string[] = [];
    const cache = Object.getPrototypeOf(window.vandra.state.land.regions);
    const { get } = cache;
    cache.get = function (column: number, row: number) {
      if (!this.has(column, row)) stacks.push(new Error().stack!);
      return get.call(this, column, row);
    };
    return stacks;
  });
  async function goEastTo(east: number): Promise<void> {
    await page.keyboard.down('KeyW');
    await page.waitForFunction((goal) => window.vandra.pose().x > goal, east);
    await page.keyboard.up('KeyW');
  }
  await goEastTo(770);

  await page.keyboard.press('KeyP');
  await buttonOn(page, 'Noise').click();
  const slider = rowOf(page, 'terrain.amplitude').locator('.tp-sldv_t');
  await slider.scrollIntoViewIfNeeded();
  const track = (await slider.boundingBox())!;
  await drag(page, [track.x + 2, track.y + 5], [track.width / 4, 0]);
  expect(await page.evaluate(() => window.vandra.state.revisions.ground)).toBeGreaterThan(0);
  await page.waitForFunction(() => window.vandra.state.ground === window.vandra.state.land);
  await page.keyboard.press('KeyP');

  await page.keyboard.press('KeyM');
  await expect(page.locator('.map')).toBeVisible();
  await page.mouse.click(100, 300);
  await expect(buttonOn(page, /^Travel/)).toBeEnabled();
  await page.keyboard.press('KeyM');

  await page.keyboard.press('KeyF');
  await page.waitForFunction(() => window.vandra.pose().mode === 'fly');
  await page.evaluate(() => (window.vandra.state.nodes.viewer.walker!.flySpeed = 600));
  await goEastTo(2500);
  await frames(page, 2);
  expect(await planned.jsonValue()).toEqual([]);

  await page.evaluate(() => window.vandra.teleport(-9000, 0));
  expect(await planned.jsonValue(), 'a jump does wait for its region').not.toEqual([]);
});
