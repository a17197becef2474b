// What shows for a while low in the picture, and then leaves. Each gives its element and its step.
import { FLY_SPEEDS } from '../../world/systems/move-player.ts';
import type { World } from '../../world/world.ts';
import type { EditHistory } from '../shaping/edit-history.ts';
import { element, setText } from '../ui/dom.ts';
import { walkerOf } from '../world-state.ts';

/** In seconds. The way back waits a moment, or the second half of a double tap might land on it. */
const WAY_BACK = { from: 0.6, until: 12 };
const SPEED_SECONDS = 2.5;

export interface Prompt {
  element: HTMLElement;
  update(seconds: number): void;
}

/** Shows `goBack` after each jump. */
export function offerWayBack(world: World, history: EditHistory, goBack: HTMLElement): Prompt {
  let jumps = history.jumps();
  let sinceJump = Infinity;
  goBack.hidden = true;
  return {
    element: goBack,
    update(seconds) {
      if (jumps !== history.jumps()) [jumps, sinceJump] = [history.jumps(), 0];
      if (history.canGoForward()) sinceJump = Infinity;
      if (world.placed && !document.querySelector('dialog')) sinceJump += seconds;
      goBack.toggleAttribute('hidden', sinceJump < WAY_BACK.from || sinceJump > WAY_BACK.until);
    },
  };
}

/** Shows the flying speed on taking off, and whenever it is changed. */
export function showFlyingSpeed(world: World): Prompt {
  const reading = element('p', { hidden: true });
  let shown: number | undefined;
  let secondsLeft = 0;
  return {
    element: reading,
    update(seconds) {
      const walker = walkerOf(world);
      const speed = walker?.mode === 'fly' ? walker.flySpeed : undefined;
      secondsLeft = speed === shown ? secondsLeft - seconds : SPEED_SECONDS;
      shown = speed;
      reading.toggleAttribute('hidden', speed === undefined || secondsLeft < 0);
      if (speed === undefined) return;
      const limit = [' · slowest', ' · fastest'][FLY_SPEEDS.findIndex((end) => end === speed)] ?? '';
      setText(reading, `Flying speed ${Number(speed.toPrecision(2))} m/s${limit}`);
    },
  };
}
