import { ALOFT, buttonOn, visit } from './player.ts';
import { expect, test } from './support.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

test('on a phone, both panes of the inspector fit, and it opens and closes by touch', async ({ page }) => {
  await visit(page, ALOFT);
  for (const name of ['Tap to walk', 'Menu', 'Settings', 'Inspector']) await buttonOn(page, name).tap();
  const inspector = page.locator('#babylon-inspector-container');
  for (const pane of ['Scene Explorer', 'Properties'])
    await expect(inspector.getByText(pane, { exact: true }).first()).toBeInViewport({ ratio: 0.99 });
  await buttonOn(page, 'Close inspector').tap();
  await expect(inspector).toHaveCount(0);
});

test('a long failure keeps its heading and its button in sight', async ({ page }) => {
  await visit(page, ALOFT);
  await page.evaluate(() => void (window.vandra.state.failure = new Error('A line of a shader log.\n'.repeat(200))));
  await expect(buttonOn(page, 'Try again')).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText('The walk cannot go on')).toBeInViewport({ ratio: 0.99 });
});
