import type { ParamValues } from '../index';
import type { Pose } from '../params/link';
import type { Edits } from '../params/schema';
import { parseEdits } from '../params/validate';
import { editWorld } from '../world/systems/edit-world';
import { placePlayer } from '../world/systems/place-player';
import { poseOf } from '../world/walker';
import type { World } from '../world/world';

/** A step that left for another world also keeps where the player stood. */
interface Step {
  edits: Edits;
  pose?: Pose;
}

/** The player's edits, with undo. Quality suits the device rather than the world, and is never undone. */
export interface EditHistory {
  /** Throws on a bad value, and then changes nothing. All the edits of one drag are one step. */
  edit(values: ParamValues, dragging?: boolean): void;
  /** Replaces all edits. */
  replace(edits: Edits, options?: { leaving: boolean }): void;
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
}

const LONGEST_HISTORY = 200;

export function createEditHistory(world: World): EditHistory {
  const past: Step[] = [];
  const future: Step[] = [];
  let inDrag = false;

  function present(withPose: boolean): Step {
    const { walker } = world.nodes.viewer;
    return { edits: world.edits, pose: withPose && walker ? poseOf(walker) : undefined };
  }
  function record(withPose: boolean): void {
    if (past.push(present(withPose)) > LONGEST_HISTORY) past.shift();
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
    to.push(present(step.pose !== undefined));
    restore(step.edits, {});
    if (step.pose) placePlayer(world, step.pose);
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
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
  };
}
