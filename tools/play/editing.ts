import { expect } from '@playwright/test';
import { FIELDS, SCHEMA } from '../../src/params/schema.ts';
import { editsOn } from '../../__tests__/browser/player.ts';
import { anyValueOf } from '../../__tests__/support/fields.ts';
import { backToWalk, enterValue, openOverlay, useMenu } from './controls.ts';
import type { Action, Turn } from './turn.ts';

const NAMES = [...FIELDS.keys()].filter((name) => name !== 'quality' && name !== 'version');
const OF_TREES = NAMES.filter((name) => name.startsWith('species.'));
const OF_WORLD = NAMES.filter((name) => !OF_TREES.includes(name));

const press = ({ page }: Turn, label: string) =>
  page.locator('.undo button', { hasText: label }).last().dispatchEvent('click');

async function openPanel({ page }: Turn): Promise<void> {
  await backToWalk(page);
  await openOverlay(page, 'panel', 'KeyP');
}

/** Edits a parameter by its control, and checks that undo and redo give exactly what was before and after. */
async function edit(turn: Turn, names: string[]): Promise<void> {
  const name = turn.pick(names);
  const before = await editsOn(turn.page);
  await enterValue(turn.page, name, turn.sample(anyValueOf(FIELDS.get(name)!)));
  const after = await editsOn(turn.page);
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  for (const [label, edits] of Object.entries({ Undo: before, Redo: after })) {
    await turn.page.locator('.undo button:enabled', { hasText: label }).last().dispatchEvent('click');
    expect(await editsOn(turn.page), label).toEqual(edits);
  }
}

export const EDITING = {
  panel: [6, (turn) => openPanel(turn).then(() => edit(turn, OF_WORLD))],
  workshop: [2, (turn) => openOverlay(turn.page, 'workshop', 'KeyB').then(() => edit(turn, OF_TREES))],
  set: [
    4,
    async (turn) => {
      const names = [OF_WORLD, OF_WORLD, OF_TREES].map((group) => turn.pick(group));
      const values = Object.fromEntries(names.map((name) => [name, turn.sample(anyValueOf(FIELDS.get(name)!))]));
      await turn.page
        .evaluate((edits) => window.vandra.set(edits), values)
        .catch((error: Error) => expect(error.message).toMatch(/would have \d+ triangles|seed must be/));
    },
  ],
  undo: [
    3,
    async (turn) => {
      await openPanel(turn);
      for (let left = turn.between(1, 6); left > 0; left--) await press(turn, turn.pick(['Undo', 'Undo', 'Redo']));
    },
  ],
  preset: [3, (turn) => useMenu(turn.page, 'World', 'Preset', turn.pick(SCHEMA.preset.options))],
  seed: [2, (turn) => useMenu(turn.page, 'World', 'Seed', String(turn.sample(anyValueOf(SCHEMA.seed))))],
  quality: [
    2,
    (turn) => useMenu(turn.page, 'Settings', 'Quality', turn.pick(['low', 'low', ...SCHEMA.quality.options])),
  ],
  settings: [1, (turn) => useMenu(turn.page, 'Settings', 'Field of view', String(turn.between(40, 90)))],
} satisfies Record<string, Action>;
