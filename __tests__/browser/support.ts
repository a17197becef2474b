import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type {} from '../../src/app/handle.ts';
import type { Pose } from '../../src/params/link.ts';
import { installProbe, type SkipDraws } from './probe.ts';
import { shareWork } from './shared-work.ts';
import { serveSite } from './site.ts';

interface Fixtures {
  /** `test.use({ skipDraws: false })` is for tests that read pixels. `setSkipDraws` changes it in a running page. */
  skipDraws: SkipDraws;
  /**
   * Console errors, uncaught errors and requests to other hosts. Any that remain when a test ends fail it, so a test
   * that expects one takes it out.
   */
  problems: string[];
  /** The sites whose workers may be spared what an earlier test's have made. A test of the workers themselves gives none. */
  sharingSites: string[];
}

/** Tests in a row with the same options use one context, which holds the work that they share. */
interface LastContext {
  options?: string;
  context?: BrowserContext;
  keepers: Page[];
}

export const test = base.extend<Fixtures, { site: string; lastContext: LastContext }>({
  site: [
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  skipDraws: [true, { option: true }],
  sharingSites: ({ site }, use) => use([site]),
  lastContext: [
    async ({}, use) => {
      const last: LastContext = { keepers: [] };
      await use(last);
      await last.context?.close();
    },
    { scope: 'worker' },
  ],
  context: async ({ browser, lastContext: last, sharingSites, skipDraws, viewport, hasTouch, permissions }, use) => {
    const options = JSON.stringify([sharingSites, skipDraws, viewport, hasTouch, permissions]);
    if (options !== last.options) {
      await last.context?.close();
      // It is given the options of the test that is running.
      last.context = await browser.newContext();
      last.keepers = await shareWork(last.context, sharingSites);
      await last.context.addInitScript(installProbe, skipDraws);
      last.options = sharingSites.length > 0 ? options : undefined;
    }
    const { context, keepers } = last as Required<LastContext>;
    await use(context);

    // Nothing else is left for the next test.
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    context.removeAllListeners('weberror').removeAllListeners('console');
    for (const page of context.pages()) if (!keepers.includes(page)) await page.close();
    for (const keeper of keepers) {
      const session = await context.newCDPSession(keeper);
      await session.send('Storage.clearDataForOrigin', { origin: new URL(keeper.url()).origin, storageTypes: 'all' });
      await session.detach();
    }
  },
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('weberror', (error) => problems.push(String(error.error().stack)));
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      await context.route(
        (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
        (route) => {
          problems.push(`Request to another host: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** Frames are few meanwhile, as more would only take the cores from the workers that are waited for. */
export const settled = (page: Page): Promise<void> =>
  page.evaluate(() => {
    const engine = window.vandra.scene.getEngine();
    engine.maxFPS = 15;
    return window.vandra.settled().finally(() => (engine.maxFPS = undefined));
  });

export const poseOn = (page: Page): Promise<Pose> => page.evaluate(() => window.vandra.pose());

export async function setSkipDraws(page: Page, skip: boolean): Promise<void> {
  await page.evaluate((value) => (window.skipDraws = value), skip);
}

/** Opens the page with a query such as `seed=3&hud=0`, and waits until its view is drawn. */
export async function openWorld(page: Page, query: string): Promise<void> {
  await page.goto(`?${query}`);
  await settled(page);
}
