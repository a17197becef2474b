import type { ParamValues } from '../../index.ts';
import type { Edits } from '../../params/schema.ts';
import { parseEdits } from '../../params/validate.ts';
import { editWorld } from '../../world/commands/edit-world.ts';
import type { World } from '../../world/world.ts';
import type { Destination } from '../files/files.ts';
import { poseInThisWorld, setTime, TIME_NAMES, timeOf, type Time } from '../world-state.ts';

/** What a step changed, as it was before. An edit has no place, and a jump within one world has no edits. */
interface Step {
  edits?: Edits;
  /** The day runs on from the hour in the edits, so they alone would not bring it back. */
  time?: Partial<Time>;
  place?: Destination;
}

/** The player's edits and jumps, with undo. Quality suits the device rather than the world, and is never undone. */
export interface EditHistory {
  /** Throws on a bad value, and then changes nothing. All the edits of one drag are one step. */
  edit(values: ParamValues, dragging?: boolean): void;
  /** The same for a seed or a preset, and goes to that world's start. */
  leaveFor(values: ParamValues): void;
  /** Replaces all edits. With `leaving`, they are another world's, and the caller goes there next. */
  replace(edits: Edits, options?: { leaving: boolean }): void;
  /** Call just before a jump, so that there is a way back to this spot. */
  leave(): void;
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
  /** Takes back the latest jump. Edits made since then stay, unless they belong to another world. */
  goBack(): void;
  goForward(): void;
  canGoBack(): boolean;
  canGoForward(): boolean;
  /** Counts the jumps that were made, and not those that were taken back. */
  jumps(): number;
}

const LONGEST_HISTORY = 200;

export function createEditHistory(world: World, goTo: (place: Destination) => void): EditHistory {
  const past: Step[] = [];
  const future: Step[] = [];
  let inDrag = false;
  let jumps = 0;

  const here = (): Destination => ({ pose: poseInThisWorld(world), elevation: world.elevation?.name });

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

  function add(touched: Edits): Step {
    const edits = { ...world.edits, ...touched };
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
    to.push({ ...(step.edits && apply(step.edits, step.time ?? {})), place });
    setTime(world, step.time ?? {});
    if (step.place) goTo(step.place);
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
      record({ ...add(parseEdits(values, world.edits)), place });
      goTo({});
    },
    replace(edits, options) {
      const place = options?.leaving ? here() : undefined;
      record({ ...apply(edits, place ? edits : {}), place });
    },
    leave: () => record({ place: here() }),
    undo: () => retrace(past, future),
    redo: () => retrace(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    goBack() {
      const at = past.findLastIndex(({ place }) => place);
      if (at < 0) return;
      const [jump, ...later] = past.splice(at);
      // The edits to another world become one step with the jump, so going forward brings them all back.
      past.push(...(jump.edits ? [] : later), jump);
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
