import type { ParamValues } from '../../index.ts';
import type { Edits } from '../../params/schema.ts';
import { parseEdits } from '../../params/validate.ts';
import { editWorld } from '../../world/commands/edit-world.ts';
import { playerPose, type World } from '../../world/world.ts';
import type { Destination } from '../files/files.ts';

/** A step that left for another world also keeps where the player stood. */
interface Step {
  edits: Edits;
  place?: Destination;
}

/** The player's edits, with undo. Quality suits the device rather than the world, and is never undone. */
export interface EditHistory {
  /** Throws on a bad value, and then changes nothing. All the edits of one drag are one step. */
  edit(values: ParamValues, dragging?: boolean): void;
  /** Replaces all edits. */
  replace(edits: Edits, options?: { leaving: boolean }): void;
  /** Call just before a jump, so that Undo comes back to this world and this spot. */
  leave(): void;
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
}

const LONGEST_HISTORY = 200;

export function createEditHistory(world: World, returnTo: (place: Destination) => void): EditHistory {
  const past: Step[] = [];
  const future: Step[] = [];
  let inDrag = false;

  function present(withPlace: boolean): Step {
    const place = { pose: playerPose(world), elevation: world.elevation?.name };
    return { edits: world.edits, place: withPlace ? place : undefined };
  }
  function record(withPlace: boolean): void {
    if (past.push(present(withPlace)) > LONGEST_HISTORY) past.shift();
    future.length = 0;
  }
  function restore({ quality: _quality, ...edits }: Edits, touched: Edits): void {
    const { quality } = world.edits;
    inDrag = false;
    editWorld(world, quality ? { ...edits, quality } : edits, touched);
  }
  function travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(present(step.place !== undefined));
    restore(step.edits, {});
    if (step.place) returnTo(step.place);
  }

  return {
    edit(values, dragging = false) {
      const continues = inDrag;
      inDrag &&= dragging;
      const touched = parseEdits(values, world.edits);
      if (!continues) record(false);
      inDrag = dragging;
      editWorld(world, { ...world.edits, ...touched }, touched);
    },
    replace(edits, options) {
      record(options?.leaving ?? false);
      restore(edits, options?.leaving ? edits : {});
    },
    leave: () => record(true),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
  };
}
