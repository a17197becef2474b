import type { ParamValues } from '../../index.ts';
import { FITTED } from '../../params/elevation.ts';
import type { Edits } from '../../params/schema.ts';
import { parseEdits } from '../../params/validate.ts';
import { editWorld } from '../../world/commands/edit-world.ts';
import type { World } from '../../world/world.ts';
import type { Destination } from '../files/page.ts';
import { poseInThisWorld, setTime, TIME_NAMES, timeOf, type Time } from '../world-state.ts';

/** What a step changed, as it was before. An edit has no place, and a jump within one world has no edits. */
interface Step {
  edits?: Edits;
  /** The day runs on from the hour in the edits, so they alone would not bring it back. */
  time?: Partial<Time>;
  place?: Destination;
  /** What a jump to another world changed: its seed or preset, or every edit, as a world file does. */
  swaps?: 'seed' | 'all';
}

/** The player's edits and jumps, with undo. Quality suits the device rather than the world, and is never undone. */
export interface EditHistory {
  /** Throws on a bad value, and then changes nothing. All the edits of one drag are one step. */
  edit(values: ParamValues, dragging?: boolean): void;
  /** The same for a seed or a preset, and goes to that world's start, off any real place. */
  leaveFor(values: ParamValues): void;
  /** Replaces all edits. With `leaving`, they are another world's, and the caller goes there next. */
  replace(edits: Edits, options?: { leaving: boolean }): void;
  /** Call just before a jump, so that there is a way back to this spot. */
  leave(): void;
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
  /** Takes back the latest jump. Edits made since then stay, unless they belong to the world file or the real place that is left. */
  goBack(): void;
  goForward(): void;
  canGoBack(): boolean;
  canGoForward(): boolean;
  /** Counts the jumps that were made, and not those that were taken back. */
  jumps(): number;
}

const LONGEST_HISTORY = 200;

/** The edits that say which procedural world it is. */
const IDENTITY = ['seed', 'preset', 'version'];

/** `edits`, with those of some names as `earlier` has them. */
const restore = (edits: Edits, names: readonly string[], earlier: Edits): Edits =>
  Object.fromEntries([
    ...Object.entries(edits).filter(([name]) => !names.includes(name)),
    ...Object.entries(earlier).filter(([name]) => names.includes(name)),
  ]);

/** If `goTo` takes a while to arrive, it gives a promise of that. */
export function createEditHistory(world: World, goTo: (place: Destination) => unknown): EditHistory {
  const past: Step[] = [];
  const future: Step[] = [];
  let inDrag = false;
  let jumps = 0;
  /** Where the player is on the way to, while its file is being read. */
  let pending: Destination | undefined;

  const here = (): Destination => pending ?? { pose: poseInThisWorld(world), elevation: world.elevation?.name };

  function go(place: Destination): void {
    const arrival = goTo(place);
    pending = arrival instanceof Promise ? place : undefined;
    void Promise.resolve(arrival).finally(() => {
      if (pending === place) pending = undefined;
    });
  }

  /** The edits as they were before a step of the past. */
  const editsBefore = (at: number): Edits => past.slice(at).find(({ edits }) => edits)?.edits ?? world.edits;

  /** The edits without the water level and bands that were set on a real place, which suit no other ground. */
  function editsOffPlace(): Edits {
    if (!here().elevation) return world.edits;
    const entered = past.findLastIndex(({ place }) => place && !place.elevation);
    return restore(world.edits, FITTED, entered < 0 ? {} : editsBefore(entered));
  }

  function record(step: Step): void {
    if (past.push(step) > LONGEST_HISTORY) past.shift();
    future.length = 0;
    inDrag = false;
    if (step.place) jumps++;
  }

  /** Applies edits, and gives the step that takes them back. */
  function apply({ quality: _quality, ...edits }: Edits, touched: Edits): Step {
    const before = { edits: world.edits, params: world.params, time: timeOf(world) };
    const { quality } = world.edits;
    editWorld(world, quality ? { ...edits, quality } : edits, touched);
    const set = TIME_NAMES.filter((name) => name in touched || world.params[name] !== before.params[name]);
    return { edits: before.edits, time: Object.fromEntries(set.map((name) => [name, before.time[name]])) };
  }

  function add(touched: Edits, base = world.edits): Step {
    const edits = { ...base, ...touched };
    // An old version is kept for the sake of one world's ground. Another world has nothing to keep.
    if ((['seed', 'preset'] as const).some((name) => name in touched && touched[name] !== world.params[name]))
      delete edits.version;
    return apply(edits, touched);
  }

  function retrace(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    inDrag = false;
    const place = step.place && here();
    to.push({ ...(step.edits && apply(step.edits, step.time ?? {})), place, swaps: step.swaps });
    setTime(world, step.time ?? {});
    if (step.place) go(step.place);
  }

  /** Moves the jump at `at` behind the edits that followed it, as if those had been made before it. */
  function postpone(at: number): void {
    const earlier = editsBefore(at);
    const [jump, ...later] = past.splice(at);
    // The edits to a world file become one step with the jump, so going forward brings them all back.
    if (jump.swaps === 'all') return void past.push(jump);
    const isOtherGround = jump.place!.elevation?.hash !== here().elevation?.hash;
    const names = [...(jump.swaps ? IDENTITY : []), ...(isOtherGround ? FITTED : [])];
    past.push(...later.map((step) => ({ ...step, edits: restore(step.edits!, names, earlier) })), {
      ...jump,
      edits: names.length > 0 ? restore(world.edits, names, earlier) : undefined,
      time: later.some(({ time }) => time?.hour !== undefined) ? {} : jump.time,
    });
  }

  const canGoForward = (): boolean => future.at(-1)?.place !== undefined;

  return {
    edit(values, dragging = false) {
      const continues = inDrag;
      inDrag &&= dragging;
      const step = add(parseEdits(values, world.edits));
      if (!continues) record(step);
      inDrag = dragging;
    },
    leaveFor(values) {
      const place = here();
      record({ ...add(parseEdits(values, world.edits), editsOffPlace()), place, swaps: 'seed' });
      go({});
    },
    replace(edits, options) {
      const place = options?.leaving ? here() : undefined;
      record({ ...apply(edits, place ? edits : {}), place, swaps: place && 'all' });
    },
    leave: () => record({ place: here() }),
    undo: () => retrace(past, future),
    redo: () => retrace(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    goBack() {
      const at = past.findLastIndex(({ place }) => place);
      if (at < 0) return;
      postpone(at);
      retrace(past, future);
    },
    goForward() {
      if (canGoForward()) retrace(future, past);
    },
    canGoBack: () => past.some(({ place }) => place),
    canGoForward,
    jumps: () => jumps,
  };
}
