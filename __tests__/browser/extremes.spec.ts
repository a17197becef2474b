import type { Edits } from '../../src/params/schema.ts';
import { EXTREME_WORLDS } from '../support/extreme-worlds.ts';
import { endsOf } from '../support/extremes.ts';
import { installWatch } from '../../tools/play/watch.ts';
import { expect, openWorld, settled, test } from './support.ts';

test.use({ viewport: { width: 320, height: 180 } });
test.beforeEach(({ page }) => page.addInitScript(installWatch));

test(
  'each parameter of the picture, at either end, gives the GPU finite numbers',
  { tag: '@sweep' },
  async ({ page }) => {
    const ends = endsOf((_, { invalidates }) => invalidates === 'uniforms');
    expect(ends.length).toBeGreaterThan(60);
    await openWorld(page, 'quality=medium&view=shore&hud=0');
    await page.evaluate((all: Edits[]) => {
      const { set, state, scene } = window.vandra;
      const usual: Record<string, unknown> = state.params;
      for (const edits of all) {
        set(edits);
        window.probe.render(scene);
        set(Object.fromEntries(Object.keys(edits).map((name) => [name, usual[name]])));
      }
    }, ends);
    await settled(page);
  },
);

test('worlds with every parameter at an end settle, and are drawn', { tag: '@sweep' }, async ({ page }) => {
  await openWorld(page, 'quality=low&hud=0&pose=0,0,0,0,0');
  for (const name of ['all lowest', 'all highest', 'mix 1']) {
    await page.evaluate((edits) => window.vandra.set(edits), EXTREME_WORLDS[name]);
    await settled(page);
    expect((await page.evaluate(() => window.probe.render(window.vandra.scene))).triangles).toBeGreaterThan(100);
  }
});
