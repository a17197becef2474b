import { PAD_BUTTONS, type PadButton } from './bindings.ts';

/** A worn stick rests this far from its middle. */
const DEAD_ZONE = 0.18;
/** An axis that stays centred for this many seconds is a stick's. A trigger only passes through. */
const SETTLING_SECONDS = 0.5;
/** Where pads without the standard mapping have the right stick's axes, likeliest first. The rest may be triggers. */
const RIGHT_STICKS = [
  [3, 4],
  [2, 5],
  [2, 3],
];

/** Each from -1 to 1, and `push` from 0 to 1. */
export interface Stick {
  right: number;
  down: number;
  push: number;
}

export interface PadReading {
  move: Stick;
  turn: Stick;
  held: Set<PadButton>;
}

interface Known {
  id: string;
  /** How long each axis has been centred, or Infinity once it is known to rest there. */
  centredSeconds: number[];
  held: Set<PadButton>;
}

function stickOf(right = 0, down = 0): Stick {
  const length = Math.hypot(right, down);
  const push = Math.min(1, Math.max(0, length - DEAD_ZONE) / (1 - DEAD_ZONE));
  return { right: push && (right / length) * push, down: push && (down / length) * push, push };
}

const isCentred = (axis: number): boolean => Math.abs(axis) < DEAD_ZONE;

function sticksOf({ axes, mapping }: Gamepad, known: Known, seconds: number): [move: Stick, turn: Stick] {
  if (mapping === 'standard') return [stickOf(axes[0], axes[1]), stickOf(axes[2], axes[3])];
  known.centredSeconds = known.centredSeconds.map((before, index) => {
    if (before >= SETTLING_SECONDS) return Infinity;
    return isCentred(axes[index]) ? before + seconds : 0;
  });
  const isStick = (pair: number[]): boolean => pair.every((index) => known.centredSeconds[index] === Infinity);
  const at = (pair: number[] = []): Stick => stickOf(...pair.map((index) => axes[index]));
  return [at([[0, 1]].find(isStick)), at(RIGHT_STICKS.find(isStick))];
}

/** Gives a function that reads the pad which was used last. Pedals, headsets and the like are listed as pads too. */
export function createPadReader(): (pads: (Gamepad | null)[], seconds: number) => PadReading | undefined {
  const slots: (Known | undefined)[] = [];
  let chosen = -1;

  return (pads, seconds) => {
    const readings = pads.map((pad, slot) => {
      if (!pad?.connected) return (slots[slot] = undefined);
      const { id, axes, buttons } = pad;
      if (!slots[slot] || slots[slot].id !== id)
        slots[slot] = { id, centredSeconds: axes.map((axis) => (isCentred(axis) ? Infinity : 0)), held: new Set() };
      const known = slots[slot];
      const [move, turn] = sticksOf(pad, known, seconds);
      const held = new Set(PAD_BUTTONS.filter((_, index) => buttons[index]?.pressed));
      // A switch that is left on is no sign of use.
      const isInUse = move.push > 0 || turn.push > 0 || [...held].some((padButton) => !known.held.has(padButton));
      known.held = held;
      return { move, turn, held, isInUse };
    });
    if (!readings[chosen]?.isInUse && readings.some((reading) => reading?.isInUse))
      chosen = readings.findLastIndex((reading) => reading?.isInUse);
    return readings[chosen];
  };
}
