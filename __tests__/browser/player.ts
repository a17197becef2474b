import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import type { Edits, ParamName } from '../../src/params/schema.ts';
import { expect, poseOn } from './support.ts';

/** The default land, with nothing on it that could stop a step. */
export const OPEN_LAND = 'quality=low&freeze=1&forest.cover=0&meadow.boulders=0&meadow.grass=0';
/** The same from high above, which needs no search for a start and few tiles. */
export const ALOFT = `${OPEN_LAND}&pose=0,4000,0,0,0,fly`;

export const buttonOn = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });
export const rowOf = (page: Page, name: string): Locator => page.locator(`[data-parameter="${name}"]`);
export const editsOn = (page: Page): Promise<Edits> => page.evaluate(() => window.vandra.state.edits);
export const hourOn = (page: Page): Promise<number> => page.evaluate(() => window.vandra.state.time.hour);
/** As the page has learnt it, which is a moment after the browser has done it. */
export const isCaptured = (page: Page): Promise<boolean> =>
  page.evaluate(() => document.body.classList.contains('captured'));
export const paramOn = (page: Page, name: string): Promise<unknown> =>
  page.evaluate((key) => window.vandra.state.params[key as ParamName], name);

/** Resolves once the player stands somewhere, without waiting for the land to be drawn. */
export async function placed(page: Page): Promise<void> {
  await page.waitForFunction(() => window.vandra?.state.placed && window.vandra.state.nodes.viewer.walker);
}

export async function visit(page: Page, query = OPEN_LAND): Promise<void> {
  await page.goto(`?${query}`);
  await placed(page);
}

export async function startWalking(page: Page, query = OPEN_LAND): Promise<void> {
  await visit(page, query);
  await buttonOn(page, 'Click to walk').click();
}

export async function openMenu(page: Page, tab: 'Explore' | 'World' | 'Settings'): Promise<void> {
  await page.keyboard.press('Escape');
  await buttonOn(page, tab).click();
}

/** Types a value into a parameter's field in the panel or the workshop. */
export async function enter(page: Page, name: string, value: string): Promise<void> {
  const field = rowOf(page, name).getByRole('textbox').first();
  await field.fill(value);
  await field.press('Enter');
}

/** Starts the page with the settings and discoveries that 0.1.0 stored: a summit and a lake of the default world. */
export async function storeAsVersion1(page: Page): Promise<void> {
  const stored: object = JSON.parse(await readFile('__tests__/app/version-1/local-storage.json', 'utf8'));
  await page.addInitScript((items) => localStorage.length || Object.assign(localStorage, items), stored);
}

export async function frames(page: Page, count: number): Promise<void> {
  await page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export async function waitToStop(page: Page): Promise<void> {
  const speed = await page.evaluate(async () => {
    // Many seconds of the player's time, however slowly frames come.
    for (let frame = 0; ; frame++) {
      const { x, z } = window.vandra.state.nodes.viewer.walker!.velocity;
      if (Math.hypot(x, z) < 1e-4 || frame === 900) return Math.hypot(x, z);
      await new Promise(requestAnimationFrame);
    }
  });
  expect(speed, 'speed of a player who should have stopped').toBeLessThan(1e-4);
}

/** Holds a control until the player has gone a metre, lets go, and waits for them to stop. */
export async function walkWith(page: Page, hold: () => Promise<unknown>, release: () => Promise<unknown>) {
  const from = await poseOn(page);
  await hold();
  await page.evaluate(async ({ x, z }) => {
    const gone = (): number => Math.hypot(window.vandra.pose().x - x, window.vandra.pose().z - z);
    for (let frame = 0; gone() <= 1 && frame < 900; frame++) await new Promise(requestAnimationFrame);
  }, from);
  await release();
  await waitToStop(page);
  const to = await poseOn(page);
  const yaw = (from.yaw * Math.PI) / 180;
  expect((to.x - from.x) * Math.sin(yaw) + (to.z - from.z) * Math.cos(yaw), 'metres walked ahead').toBeGreaterThan(0.8);
}

export const walkAhead = (page: Page): Promise<void> =>
  walkWith(
    page,
    () => page.keyboard.down('KeyW'),
    () => page.keyboard.up('KeyW'),
  );

/** Degrees clockwise from one heading to another, the short way round. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

export async function drag(page: Page, [x, y]: number[], [right, down]: number[]): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}

export async function downloadFrom(
  page: Page,
  start: () => Promise<unknown>,
): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
