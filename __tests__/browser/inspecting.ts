// Babylon's inspector and material editor, worked as a person does.
import type { Locator, Page } from '@playwright/test';
import { expect } from './support.ts';

export class Inspector {
  readonly panes: Locator;

  constructor(private readonly page: Page) {
    this.panes = page.locator('#babylon-inspector-container');
  }

  static async open(page: Page): Promise<Inspector> {
    await page.keyboard.press('KeyI');
    const inspector = new Inspector(page);
    await expect(inspector.items('Nodes')).toBeVisible();
    return inspector;
  }

  async select(name: string | RegExp): Promise<void> {
    await this.filter(name instanceof RegExp ? name.source.replace('^', '') : name);
    await this.items(name).first().click();
  }

  /** A node or a mesh may have the same name, and comes earlier in the tree. */
  async selectMaterial(name: string): Promise<void> {
    await this.filter('');
    for (const section of ['Nodes', 'Textures']) await this.items(section).press('ArrowLeft');
    await this.items('Materials').press('ArrowRight');
    await this.items(name).click();
  }

  /** Those of the selected thing, with every section opened. */
  async switches(): Promise<Locator[]> {
    await expect(this.panes.getByRole('button', { name: 'General' })).toBeVisible();
    const closed = this.panes.locator('.fui-AccordionHeader__button[aria-expanded=false]');
    await closed.evaluateAll((all: HTMLElement[]) => all.forEach((header) => header.click()));
    await expect(closed).toHaveCount(0);
    // The page hides those that cannot work, a moment after they appear.
    await expect(this.panes.getByText('Render Vertex Normals')).toBeHidden();
    return this.panes.getByRole('switch').all();
  }

  async openWindow(button: string): Promise<Page> {
    const opening = this.page.waitForEvent('popup');
    await this.panes.getByRole('button', { name: button, exact: true }).click();
    const popup = await opening;
    await expect(popup.locator('canvas').first()).toBeAttached();
    return popup;
  }

  async editMaterial(name: string): Promise<Page> {
    await this.selectMaterial(name);
    const editor = await this.openWindow('Edit');
    await expect(editor.getByText('vertex output').first()).toBeAttached();
    return editor;
  }

  private items(name: string | RegExp): Locator {
    return this.panes.getByRole('treeitem', { name, exact: true });
  }

  private filter(text: string): Promise<void> {
    return this.panes.getByPlaceholder('Filter').first().fill(text);
  }
}

/** A window tidies up when a person closes it, which Playwright skips unless it is asked. */
export async function closeWindow(popup: Page): Promise<void> {
  await Promise.all([popup.waitForEvent('close'), popup.close({ runBeforeUnload: true })]);
}
