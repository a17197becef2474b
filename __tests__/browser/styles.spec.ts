import type { Page } from '@playwright/test';
import { ALOFT, buttonOn, startWalking } from './player.ts';
import { expect, test } from './support.ts';

test.use({ viewport: { width: 1000, height: 640 } });

/** Every selector in the page's own sheets, with those that are nested written out. */
const selectorsOn = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const within = (rules: CSSRuleList, parent: string): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSMediaRule) return within(rule.cssRules, parent);
        if (!(rule instanceof CSSStyleRule)) return [];
        const selector = rule.selectorText.replaceAll('&', `:is(${parent})`);
        return [...(rule.style.length > 0 ? [selector] : []), ...within(rule.cssRules, selector)];
      });
    return [...document.styleSheets].flatMap(({ href, cssRules }) => (href ? within(cssRules, '') : []));
  });

/** The selectors that match something at or below `roots`. */
const matching = (page: Page, selectors: string[], roots: string): Promise<string[]> =>
  page.evaluate(
    ([all, scope]) =>
      all.filter((selector) => [...document.querySelectorAll(selector)].some((it) => it.closest(scope))),
    [selectors, roots] as const,
  );

test("the page's rules reach neither the inspector nor a window that copies them, and the workshop is in sight", async ({
  page,
}) => {
  await startWalking(page, ALOFT);
  await page.keyboard.press('KeyI');
  const inspector = page.locator('#babylon-inspector-container');
  await expect(inspector.getByRole('treeitem').first()).toBeVisible();
  const selectors = await selectorsOn(page);
  expect(selectors.length).toBeGreaterThan(100);
  const inPanes = await matching(page, selectors, '#babylon-inspector-container, body > div');
  expect(inPanes.filter((selector) => !selector.endsWith('[hidden]'))).toEqual([]);

  // An editor's window, at its worst: every tag and class of this page, in a body that is not ours.
  await page.keyboard.press('KeyH');
  await expect(page.locator('.help')).toBeVisible();
  const copy = await page.context().newPage();
  await copy.setContent((await page.locator('body').innerHTML()).replace(/<(img|script)[^>]*>/g, ''));
  expect(await matching(copy, selectors, 'html')).toEqual([]);
  await copy.close();

  await page.keyboard.press('KeyB');
  await expect(page.locator('.workshop')).toBeVisible();
  await expect(inspector).toBeHidden();
  await buttonOn(page, 'Close').click();
  await expect(inspector.getByRole('treeitem').first()).toBeVisible();
});
