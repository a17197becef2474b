// Faults of timing, each at the moment that random play would meet only by luck.
import type { Page } from '@playwright/test';
import { lopsided, pngOf, terrainRgb } from '../support/elevation-files.ts';
import { backToWalk, dropFile, loseContext, openOverlay, useMenu } from '../../tools/play/controls.ts';
import { GL_MISUSE, installWatch } from '../../tools/play/watch.ts';
import { ALOFT, frames, placed, visit } from './player.ts';
import { expect, settled, test } from './support.ts';

test.use({ sharingSites: [] });

const fileOn = (page: Page) => page.evaluate(() => window.vandra.state.elevation?.name?.file);

async function importPeak(page: Page): Promise<void> {
  await dropFile(page, 'peak.png', pngOf(lopsided(33, 33), terrainRgb));
  await expect(page.locator('dialog')).toContainText('keeps the file over a reload');
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installWatch);
  await visit(page, ALOFT);
});

test('an imported place is kept over a reload while its dialog is still open', async ({ page }) => {
  await importPeak(page);
  await expect(page).toHaveURL(/elevation=peak.png/);
  await page.reload();
  await placed(page);
  expect(await fileOn(page)).toBe('peak.png');
});

test(
  'an imported place that undo is still fetching does not come back after redo',
  { tag: '@sweep' },
  async ({ page }) => {
    await importPeak(page);
    await backToWalk(page);
    await useMenu(page, 'World', 'New world');
    await backToWalk(page);
    await openOverlay(page, 'panel', 'KeyP');
    await page.locator('.undo button:enabled', { hasText: 'Undo' }).evaluate(async (undo: HTMLButtonElement) => {
      const redo = undo.nextElementSibling as HTMLButtonElement;
      const { get } = IDBObjectStore.prototype;
      await new Promise((answered) => {
        IDBObjectStore.prototype.get = function (key) {
          redo.disabled = false;
          redo.click();
          const request = get.call(this, key);
          request.addEventListener('success', answered);
          return request;
        };
        undo.click();
      });
    });
    await frames(page, 2);
    await expect.poll(() => page.workers().filter((worker) => worker.url().includes('vandra-files'))).toEqual([]);
    await settled(page);
    expect(await fileOn(page)).toBeUndefined();
  },
);

test('nothing is drawn on a lost context, and one that stays lost is explained', async ({ page }) => {
  await settled(page);
  await backToWalk(page);
  await page.evaluate(() => {
    const engine = window.vandra.scene.getEngine();
    engine.getRenderingCanvas()!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
    // Babylon has yet to hear of it.
    for (const frame of engine.activeRenderLoops) frame();
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyO' }));
  });
  await expect(settled(page)).rejects.toThrow('has not given it back');
  await expect(page.getByRole('alert')).toContainText('switched off the graphics');
  await expect(settled(page)).rejects.toThrow('WebGL context');
});

test('tiles that are first seen after a lost context has come back are drawn', async ({ page, problems }) => {
  page.on('console', (message) => GL_MISUSE.test(message.text()) && problems.push(message.text()));
  await settled(page);
  await loseContext(page);
  await page.evaluate(() => Object.assign(window.vandra.state.nodes.viewer.walker!, { yaw: 180, pitch: -45 }));
  await settled(page);
});

test('a worker that throws is replaced', async ({ page }) => {
  await settled(page);
  for (const worker of page.workers()) {
    await Promise.all([
      worker.waitForEvent('close'),
      worker.evaluate(() => void setTimeout(() => reportError(new Error('Out of order')))).catch(() => undefined),
    ]);
  }
  await page.evaluate(() => window.vandra.set({ seed: 'another' }));
  await settled(page);
});
