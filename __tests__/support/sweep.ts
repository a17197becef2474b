// Long sweeps run small under `npm test`, and in full with SWEEP=full, as the same tests.
const IS_FULL = process.env.SWEEP === 'full';

/** How many runs, or how large an input. */
export const sweep = <Size>(small: Size, full: Size): Size => (IS_FULL ? full : small);

/** All of the cases in a full sweep, and otherwise every `stride`th, from the `first`. */
export const thinned = <Case>(cases: readonly Case[], stride: number, first = 0): Case[] =>
  cases.filter((_, at) => IS_FULL || at % stride === first % stride);
