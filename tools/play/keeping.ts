import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { esriOf, lopsided, pngOf, terrainRgb, wordsOf } from '../../__tests__/support/elevation-files.ts';
import { placed } from '../../__tests__/browser/player.ts';
import { dropFile, useMenu } from './controls.ts';
import type { Action, Turn } from './turn.ts';
import type { Kept } from './watch.ts';

/** No more than the browser keeps, so that a saved world always finds its file. */
const ELEVATION_FILES: Record<string, Uint8Array | string> = {
  'peak.png': pngOf(lopsided(65, 49), terrainRgb),
  'alps.asc': esriOf(lopsided(40, 70, 7000)),
  'dune.r16': wordsOf(lopsided(33, 33, 20), false),
};

const keptOn = (page: Page): Promise<Kept> => page.evaluate(() => window.watch.kept());
/** Quality belongs to the device, and stays out of a world file. */
const ofWorld = (kept: Kept): Kept => ({ ...kept, params: { ...kept.params, quality: 'auto' } });

async function save(turn: Turn): Promise<void> {
  let kept: Kept | undefined;
  const [download] = await Promise.all([
    turn.page.waitForEvent('download', (it) => it.suggestedFilename().endsWith('.json')),
    useMenu(turn.page, 'World', 'Save world').then((before) => (kept = before)),
  ]);
  turn.saved.push({ text: await readFile(await download.path(), 'utf8'), kept: kept! });
}

/** Pauses, and stops the page in the first frame in which its address says all that `link()` does. */
async function comeToRest(page: Page) {
  await useMenu(page, 'Explore', 'Explore');
  const rest = await page.waitForFunction(() => {
    const { link, pose, state, scene } = window.vandra;
    const [shown, wanted] = [location.href, link()].map((address) => {
      const query = new URL(address).searchParams;
      for (const name of ['hour', 'clock', 'quality']) query.delete(name);
      return String(query);
    });
    const stored = JSON.parse(localStorage.getItem('vandra.settings') ?? '{}').quality ?? 'auto';
    const quality = new URLSearchParams(location.search).get('quality') ?? stored;
    if (!state.placed || shown !== wanted || quality !== state.params.quality) return undefined;
    scene.getEngine().stopRenderLoop();
    const storage: Record<string, string> = { ...localStorage };
    // The track is written as the page ends.
    delete storage['vandra.trails'];
    return { kept: window.watch.kept(), pose: pose(), storage };
  });
  return (await rest.jsonValue())!;
}

export const KEEPING = {
  elevation: [
    2,
    async (turn) => {
      const name = turn.pick(Object.keys(ELEVATION_FILES));
      await dropFile(turn.page, name, ELEVATION_FILES[name]);
      await turn.page.waitForFunction(
        (file) => window.vandra.state.elevation?.name?.file === file && document.querySelector('dialog dl'),
        name,
      );
    },
  ],
  save: [1, save],
  open: [
    2,
    async (turn) => {
      if (turn.saved.length === 0) await save(turn);
      const { text, kept } = turn.saved[turn.between(0, turn.saved.length - 1)];
      await turn.page.evaluate(() => document.querySelector('.notices')!.replaceChildren());
      await dropFile(turn.page, 'world.json', text);
      await turn.page.getByText('Opened world.json').waitFor({ state: 'attached' });
      expect(ofWorld(await keptOn(turn.page))).toEqual(ofWorld(kept));
    },
  ],
  reload: [
    1,
    async ({ page }) => {
      const { kept, pose, storage } = await comeToRest(page);
      await page.reload();
      await placed(page);
      expect(await keptOn(page)).toEqual(kept);
      expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(storage);
      const { x, z } = (await (await page.waitForFunction(() => window.watch.arrival)).jsonValue())!;
      // The first frame may already slide the player down a cliff.
      expect(Math.hypot(x - pose.x, z - pose.z)).toBeLessThan(5);
    },
  ],
} satisfies Record<string, Action>;
