import { VIEWS, WORLD_EXTENT } from '../../src/params/link.ts';
import { frames } from '../../__tests__/browser/player.ts';
import { poseOn } from '../../__tests__/browser/support.ts';
import { backToWalk, openOverlay, useMenu } from './controls.ts';
import type { Action, Turn } from './turn.ts';

const DIRECTIONS = ['KeyW', 'KeyW', 'KeyA', 'KeyS', 'KeyD'];

async function hold(turn: Turn, ...keys: string[]): Promise<void> {
  const { page } = turn;
  await backToWalk(page);
  for (const key of keys) await page.keyboard.down(key);
  await frames(page, turn.between(2, 30));
  for (const key of keys) await page.keyboard.up(key);
}

export const MOVING = {
  walk: [6, (turn) => hold(turn, turn.pick(DIRECTIONS))],
  sprint: [4, (turn) => hold(turn, 'ShiftLeft', turn.pick(DIRECTIONS))],
  jump: [3, (turn) => hold(turn, 'Space', turn.pick(DIRECTIONS))],
  look: [
    3,
    async (turn) => {
      const { width, height } = turn.page.viewportSize()!;
      await backToWalk(turn.page);
      await turn.page.mouse.move(width / 2, height / 2);
      await turn.page.mouse.down();
      await turn.page.mouse.move(width / 2 + turn.between(-150, 150), height / 2 + turn.between(-90, 90), { steps: 2 });
      await turn.page.mouse.up();
    },
  ],
  swim: [
    2,
    async (turn) => {
      await useMenu(turn.page, 'Explore', 'Underwater');
      await turn.page.locator('.chips [aria-busy]').waitFor({ state: 'detached' });
      await hold(turn, 'KeyW', turn.pick(['KeyC', 'Space']));
    },
  ],
  fly: [
    4,
    async (turn) => {
      const { page } = turn;
      await backToWalk(page);
      if ((await poseOn(page)).mode !== 'fly') await page.keyboard.press('KeyF');
      await frames(page, 2);
      await page.evaluate(
        (notches) => {
          const canvas = document.querySelector('main canvas')!;
          for (let notch = 0; notch < Math.abs(notches); notch++)
            canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: -120 * Math.sign(notches) }));
        },
        turn.between(-6, 14),
      );
      await hold(turn, 'ShiftLeft', 'KeyW', turn.pick(['KeyC', 'Space', 'KeyD']));
    },
  ],
  teleport: [
    4,
    (turn) => {
      const reach = turn.pick([300, 20_000, 9_000_000, 2 * WORLD_EXTENT]);
      const to = [0, 1].map(() => Math.max(-WORLD_EXTENT, Math.min(WORLD_EXTENT, turn.between(-reach, reach))));
      return turn.page.evaluate(([x, z]) => window.vandra.teleport(x, z), to);
    },
  ],
  view: [
    2,
    (turn) =>
      useMenu(
        turn.page,
        'Explore',
        turn.pick(VIEWS).replace(/^./, (first) => first.toUpperCase()),
      ),
  ],
  back: [
    2,
    async (turn) => {
      for (let left = turn.between(1, 4); left > 0; left--)
        await useMenu(turn.page, 'Explore', turn.pick(['Go back', 'Go back', 'Go forward']));
    },
  ],
  map: [
    2,
    async (turn) => {
      await openOverlay(turn.page, 'map', 'KeyM');
      for (let press = 0; press < 4; press++) {
        await turn.page.keyboard.press(turn.pick(['ArrowUp', 'ArrowLeft', '+', '-', '-', 'Enter']));
        await frames(turn.page, 2);
      }
    },
  ],
} satisfies Record<string, Action>;
