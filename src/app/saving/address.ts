import { formatLink } from '../../params/link.ts';
import type { Edits } from '../../params/schema.ts';
import { playerPose, type World } from '../../world/world.ts';
import type { Game } from '../game.ts';

/** While the player keeps moving, the address is rewritten only at every so many looks. */
const LOOKS_WHILE_MOVING = 16;

/** The edits that give exactly this picture, hour and clouds included. */
export function presentEdits({ edits, time }: World): Edits {
  return { ...edits, hour: Number(time.hour.toFixed(5)), clock: Number((time.clock % 1e7).toFixed(3)) };
}

/** The same, for someone else, whose device has a quality of its own. */
export function sharedEdits(world: World): Edits {
  const edits = { ...presentEdits(world) };
  delete edits.quality;
  return edits;
}

export function linkTo(world: World, edits: Edits, hud = true): string {
  const query = formatLink({ edits, pose: playerPose(world), elevation: world.elevation?.name, hud });
  return new URL(`?${query}`, location.href).href;
}

/**
 * Gives a function to call a few times a second, which keeps the address up to date. Browsers list even replaced
 * addresses among the pages visited, so it waits for the player to come to rest, and ignores the passing time.
 */
export function followWithAddress({ world, settings, hud }: Game): () => void {
  let seen = '';
  let written = '';
  let looks = 0;

  function write(): void {
    // The address that the page opened with may name a file which a dialog is still asking for.
    const isAsking = written === '' && !world.elevation && document.querySelector('dialog[open]');
    if (!world.placed || isAsking) return;
    written = seen;
    looks = 0;
    const edits = world.params.quality === settings.quality ? sharedEdits(world) : presentEdits(world);
    try {
      history.replaceState(null, '', linkTo(world, edits, hud));
    } catch {
      // A sandboxed frame may not change its address.
    }
  }

  // Reaching for the address bar takes the focus, so what is copied from there is of this moment.
  addEventListener('blur', write);
  return () => {
    if (!world.placed) return;
    const before = seen;
    seen = linkTo(world, world.edits);
    if (seen !== written && (seen === before || ++looks >= LOOKS_WHILE_MOVING)) write();
  };
}
