// Seeded random play. The seed fixes the actions; what they meet also depends on timing, and must never matter.
import type { Page } from '@playwright/test';
import { placed } from '../../__tests__/browser/player.ts';
import { settled } from '../../__tests__/browser/support.ts';
import { EDITING } from './editing.ts';
import { KEEPING } from './keeping.ts';
import { MEDDLING } from './meddling.ts';
import { MOVING } from './moving.ts';
import { Turn, type Action } from './turn.ts';
import { GL_MISUSE, installWatch } from './watch.ts';

export const ACTIONS: Record<string, Action> = { ...MOVING, ...EDITING, ...KEEPING, ...MEDDLING };

/** An action that takes this long has hung, even on a busy machine. */
const HUNG_MS = 300_000;
const ACTIONS_REPORTED = 25;

/** The names of all actions, shuffled: first each once, and from then on each as often as its weight. */
function* deal({ random }: Turn): Generator<string, never> {
  for (let deck = Object.keys(ACTIONS); ;) {
    while (deck.length > 0) yield deck.splice(Math.floor(random() * deck.length), 1)[0];
    deck = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
  }
}

async function unlessHung(work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const hung = new Promise((_, reject) => (timer = setTimeout(() => reject(new Error('It never finished.')), HUNG_MS)));
  await Promise.race([work, hung]).finally(() => clearTimeout(timer));
}

/**
 * Plays a page that has the probe, for as long as `goesOn` says. Throws at the first broken invariant, with the last
 * actions. `counts` is told of every action.
 */
export async function play(
  page: Page,
  address: string,
  seed: number,
  goesOn: (step: number) => boolean,
  counts: Record<string, number> = {},
): Promise<void> {
  const turn = new Turn(page, seed);
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(String(error.stack)));
  page.on('console', (message) => {
    if (message.type() === 'error' || GL_MISUSE.test(message.text())) problems.push(message.text());
  });
  // With a listener, a button that asks for a file opens no window.
  page.on('filechooser', () => undefined);
  page.setDefaultTimeout(HUNG_MS);

  async function perform(name: string, act: () => Promise<unknown>): Promise<void> {
    turn.log.push(`${turn.log.length} ${name}`);
    try {
      await unlessHung(act());
      const failure = await page.evaluate(() => window.vandra.state.failure?.stack);
      if (failure) problems.push(failure);
    } catch (error) {
      problems.push(String((error as Error).stack));
    }
    if (problems.length === 0) return;
    const last = turn.log.slice(-ACTIONS_REPORTED);
    throw new Error(
      [`Seed ${seed} failed at ${page.url()}`, ...new Set(problems), 'Last actions:', ...last].join('\n'),
    );
  }

  await page.addInitScript(installWatch);
  await perform('start', () => page.goto(`${address}?quality=low&seed=${seed}`).then(() => placed(page)));
  const names = deal(turn);
  for (let step = 0; goesOn(step); step++) {
    const name = names.next().value;
    counts[name] = (counts[name] ?? 0) + 1;
    await perform(name, () => ACTIONS[name][1](turn));
  }
  await perform('end', () => settled(page));
}
