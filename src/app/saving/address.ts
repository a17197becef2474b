import * as v from 'valibot';
import { formatLink } from '../../params/link.ts';
import type { Edits } from '../../params/schema.ts';
import type { World } from '../../world/world.ts';
import { poseInThisWorld, timeOf, walkerOf } from '../world-state.ts';
import type { Settings } from './settings.ts';
import { recall, remember } from './storage.ts';

/** While the player keeps moving, the address is rewritten only at every so many looks. */
const LOOKS_WHILE_MOVING = 16;

/** The query that the address showed as the page ended, and the one that it should have shown. */
const LAST_MOMENT = v.object({ shown: v.string(), latest: v.string() });

/** The edits that give exactly this picture, hour and clouds included. */
export function presentEdits(world: World): Edits {
  const { hour, clock } = timeOf(world);
  return { ...world.edits, hour: Number(hour.toFixed(5)), clock: Number((clock % 1e7).toFixed(3)) };
}

/** The same, for someone else, whose device has a quality of its own. */
export function sharedEdits(world: World): Edits {
  const edits = { ...presentEdits(world) };
  delete edits.quality;
  return edits;
}

export function linkTo(world: World, edits: Edits, hud = true): string {
  const query = formatLink({ edits, pose: poseInThisWorld(world), elevation: world.elevation?.name, hud });
  return new URL(`?${query}`, location.href).href;
}

/** How the browser came to this page. */
export const navigationType = (): NavigationTimingType =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]).at(0)?.type ?? 'navigate';

/**
 * The query to open. A reload takes the address before the page hears of it, too late to bring it up to date, so the
 * page leaves a note for itself instead.
 */
export function openingQuery(): string {
  const note = recall('lastMoment', LAST_MOMENT, 'sessionStorage');
  remember('lastMoment', null, 'sessionStorage');
  const type = navigationType();
  const isReturn = type === 'reload' || (type === 'back_forward' && note?.shown === location.search);
  return note && isReturn ? note.latest : location.search;
}

/**
 * Gives a function to call a few times a second, which keeps the address up to date. Browsers list even replaced
 * addresses among the pages visited, so it waits for the player to come to rest, and ignores the passing time.
 */
export function followWithAddress(world: World, settings: Settings, hud: boolean): () => void {
  let seen = '';
  let written = '';
  let looks = 0;

  /** Nothing while the address that the page opened with is still being followed. */
  function latestLink(): string | undefined {
    // That address may name a file which a dialog is still asking for.
    const isAsking = written === '' && !world.elevation && document.querySelector('dialog[open]');
    if (!walkerOf(world) || isAsking) return undefined;
    return linkTo(world, world.params.quality === settings.quality ? sharedEdits(world) : presentEdits(world), hud);
  }

  function write(): void {
    const link = latestLink();
    if (!link) return;
    written = seen;
    looks = 0;
    try {
      history.replaceState(null, '', link);
    } catch {
      // A sandboxed frame may not change its address.
    }
  }

  // Reaching for the address bar takes the focus, so what is copied from there is of this moment.
  addEventListener('blur', write);
  // A hidden tab may be discarded, and later opened again from its address.
  document.addEventListener('visibilitychange', () => document.hidden && write());
  addEventListener('pagehide', () => {
    const link = latestLink();
    if (link) remember('lastMoment', { shown: location.search, latest: new URL(link).search }, 'sessionStorage');
  });
  return () => {
    if (!world.placed) return;
    const before = seen;
    seen = linkTo(world, world.edits);
    if (seen !== written && (seen === before || ++looks >= LOOKS_WHILE_MOVING)) write();
  };
}
