import { ACTION_KEYS } from '../../src/app/input/bindings.ts';
import { frames } from '../../__tests__/browser/player.ts';
import { settled } from '../../__tests__/browser/support.ts';
import { loseContext, openOverlay, pressAnyButton } from './controls.ts';
import type { Action, Turn } from './turn.ts';

/** None is square, which the probe would take for a shadow map. */
const WINDOWS = [
  { width: 640, height: 360 },
  { width: 320, height: 568 },
  { width: 901, height: 203 },
  { width: 1024, height: 600 },
];

const pressAnyKey = (turn: Turn) => turn.page.keyboard.press(turn.pick(Object.values(ACTION_KEYS)));

async function playBlind(turn: Turn): Promise<void> {
  await pressAnyKey(turn);
  if (turn.pick([true, false]))
    await turn.page.evaluate((hills) => window.vandra.set({ 'land.hills': hills }), turn.between(0, 400));
  await frames(turn.page, 3);
}

/** Ends a worker that has just been given work, with an error or without a word. */
async function killWorker(turn: Turn): Promise<void> {
  await turn.page.evaluate(
    async ([manner, lakes]) => {
      window.vandra.set({ 'land.lakes': lakes });
      await new Promise(requestAnimationFrame);
      const [worker] = window.watch.workers;
      worker?.terminate();
      if (manner === 'error') worker?.dispatchEvent(new ErrorEvent('error', { message: 'Killed' }));
    },
    [turn.pick(['error', 'error', 'silence']), turn.random()] as const,
  );
  // A job that lost three workers in a row would rightly end the walk.
  await settled(turn.page);
}

export const MEDDLING = {
  key: [6, pressAnyKey],
  button: [8, async (turn) => turn.note(await pressAnyButton(turn.page, turn.random()))],
  resize: [2, (turn) => turn.page.setViewportSize(turn.pick(WINDOWS))],
  inspector: [
    1,
    async (turn) => {
      await openOverlay(turn.page, 'inspector', 'KeyI');
      await frames(turn.page, turn.between(1, 20));
      if (turn.pick(['close', 'close', 'leave open']) === 'close')
        await turn.page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyI' })));
    },
  ],
  context: [1, (turn) => loseContext(turn.page, () => playBlind(turn))],
  worker: [1, killWorker],
  settle: [3, ({ page }) => settled(page)],
  draw: [2, ({ page }) => page.evaluate(() => void window.probe.photograph(window.vandra.scene))],
} satisfies Record<string, Action>;
