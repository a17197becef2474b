import { generators } from './generators.ts';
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
