import { ALOFT, buttonOn, storeAsVersion1, visit } from './player.ts';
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

test('whatever a finger presses is at least 44 px each way', async ({ page }) => {
  await storeAsVersion1(page);
  await visit(page, `v=1&${ALOFT}`);
  const tooSmall = () =>
    page
      .locator('body > section, dialog')
      .locator('button, select, input, .tp-sldv_t')
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.checkVisibility())
          // A checkbox is pressed by its label.
          .map((control) => (control.matches('[type=checkbox]') ? control.closest('label')! : control))
          .filter((control) => {
            const { width, height } = control.getBoundingClientRect();
            return Math.min(width, height) < 43.9;
          })
          .map((control) => control.outerHTML.slice(0, 100)),
      );
  const tour = [
    ['.touch', 'Tap to walk'],
    ['.map', 'Map'],
    ['.finds button', 'Close', 'Menu'],
    ['.slider', 'Settings'],
    ['.undo', 'World'],
    ['dialog', 'Export'],
    ['.sliders', 'Close', 'Shape the world', 'Colours'],
    ['.workshop', 'Tree workshop'],
  ];
  for (const [shows, ...buttons] of tour) {
    for (const name of buttons) await buttonOn(page, name).last().tap();
    await expect(page.locator(shows).first()).toBeVisible();
    await expect.poll(tooSmall, shows).toEqual([]);
  }
});
