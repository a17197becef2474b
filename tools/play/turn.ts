import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { createRandom } from '../../src/generate/random.ts';
import type { Kept } from './watch.ts';

/** What an action has to work with. */
export class Turn {
  /** From 0 up to 1. */
  readonly random: () => number;
  /** The worlds that have been saved so far. */
  readonly saved: { text: string; kept: Kept }[] = [];
  /** Every action so far, with what was chosen for it. */
  readonly log: string[] = [];

  constructor(
    readonly page: Page,
    seed: number,
  ) {
    this.random = createRandom(seed);
  }

  /** Adds to the present action's line in the log. */
  note<Value>(value: Value): Value {
    this.log[this.log.length - 1] += ` ${JSON.stringify(value)}`;
    return value;
  }

  pick<Option>(options: readonly Option[]): Option {
    return this.note(options[Math.floor(this.random() * options.length)]);
  }

  between(min: number, max: number): number {
    return this.note(Math.round(min + this.random() * (max - min)));
  }

  sample<Value>(arbitrary: fc.Arbitrary<Value>): Value {
    return this.note(fc.sample(arbitrary, { seed: this.random() * 2 ** 31, numRuns: 1, unbiased: true })[0]);
  }
}

/** How often it is chosen against the others, and what it does. */
export type Action = [weight: number, act: (turn: Turn) => Promise<unknown>];
