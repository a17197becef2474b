import type { Page } from '@playwright/test';

type Files = Record<string, Uint8Array | string>;

export const dialogOn = (page: Page) => page.locator('dialog');
export const press = (page: Page, name: string) => dialogOn(page).getByRole('button', { name, exact: true }).click();
export const heightAt = (page: Page, x: number, z: number) =>
  page.evaluate(([x, z]) => window.vandra.heightAt(x, z), [x, z]);

export async function drop(page: Page, files: Files): Promise<void> {
  const listed = Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...Buffer.from(bytes)] }));
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, listed);
}

export async function chooseInMenu(page: Page, name: string): Promise<void> {
  if (!(await page.locator('.screen.menu').isVisible())) await page.keyboard.press('Escape');
  await page.locator('.screen.menu').getByText('World', { exact: true }).click();
  await page.getByRole('button', { name, exact: true }).click();
}
