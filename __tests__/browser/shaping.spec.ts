import type { Page } from '@playwright/test';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import * as player from './player.ts';
import { buttonOn, editsOn, enter, frames, hourOn, isCaptured, paramOn, rowOf, startWalking } from './player.ts';
import { expect, poseOn, settled, test } from './support.ts';

test.use({ viewport: { width: 1000, height: 640 } });

const namesOn = (page: Page): Promise<string[]> =>
  page.locator('[data-parameter]').evaluateAll((rows) => rows.map((row) => row.dataset.parameter!).sort());
const parametersLike = (page: Page, pattern: RegExp): Promise<string[]> =>
  page.evaluate(
    (like) =>
      Object.keys(window.vandra.state.params)
        .filter((name) => like.test(name))
        .sort(),
    pattern,
  );

test('the panel edits every parameter, the land follows a slider, and edits can be undone', async ({ page }) => {
  await startWalking(page);
  await settled(page);
  await page.keyboard.press('KeyP');
  await expect(rowOf(page, 'seed')).toBeVisible();
  expect(await isCaptured(page)).toBe(false);
  expect(await namesOn(page)).toEqual(await parametersLike(page, /^(?!species\.|version$)/));

  await buttonOn(page, 'Noise').click();
  const amplitude = rowOf(page, 'terrain.amplitude');
  await amplitude.hover();
  await expect(amplitude).toContainText('Amplitude (m)');
  await expect(page.locator('.explanation')).toContainText('first octave');
  const watch = await page.evaluateHandle(() => {
    const seen = { fewestTiles: Infinity };
    const { scene, state } = window.vandra;
    scene.onAfterRenderObservable.add(() => (seen.fewestTiles = Math.min(seen.fewestTiles, state.tiles.shown.length)));
    return seen;
  });
  const initial = await paramOn(page, 'terrain.amplitude');
  await amplitude.locator('.tp-sldv_t').hover();
  await page.mouse.down();
  const track = (await amplitude.locator('.tp-sldv_t').boundingBox())!;
  await page.mouse.move(track.x + track.width / 4, track.y + 5, { steps: 5 });
  // The land comes while the button is still down.
  await page.waitForFunction(() => window.vandra.state.tiles.shown.some(({ tile }) => tile.revision > 0));
  await page.mouse.up();
  await settled(page);
  const dragged = await paramOn(page, 'terrain.amplitude');
  expect(dragged).not.toBe(initial);
  expect(Number(await amplitude.getByRole('textbox').inputValue())).toBe(dragged);
  expect((await watch.jsonValue()).fewestTiles).toBeGreaterThan(0);
  expect(
    await page.evaluate(({ vandra: { state } } = window) =>
      state.tiles.shown.every(({ tile }) => tile.revision === state.revisions.ground),
    ),
  ).toBe(true);

  await buttonOn(page, 'Undo').click();
  await expect(amplitude.getByRole('textbox')).toHaveValue(String(initial));
  await expect(buttonOn(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('Control+Shift+KeyZ');
  expect(await paramOn(page, 'terrain.amplitude')).toBe(dragged);

  await buttonOn(page, 'Colours').click();
  await enter(page, 'colour.snow', 'FF00ff');
  await frames(page, 2);
  const isMagenta = await page.evaluate(() =>
    (window.vandra.scene.materials as NodeMaterial[]).some((material) =>
      material.getInputBlocks?.().some(({ value }) => value?.r === 1 && value.g === 0 && value.b === 1),
    ),
  );
  expect(isMagenta).toBe(true);

  await buttonOn(page, 'Reset').click();
  expect(await page.evaluate(() => window.vandra.state.edits)).toEqual({ quality: 'low' });
  await page.keyboard.press('Control+KeyZ');
  expect(await paramOn(page, 'colour.snow')).toBe('#ff00ff');

  const { x, z } = await poseOn(page);
  await rowOf(page, 'seed').getByRole('textbox').pressSequentially('wwww', { delay: 30 });
  expect(await poseOn(page)).toMatchObject({ x, z });
});

test('a tree from the workshop shows in each stage, and grows in the world and in its link', async ({ page }) => {
  await startWalking(page);
  await page.keyboard.press('KeyB');
  await page.getByLabel('Species').selectOption('birch');
  expect(await namesOn(page)).toEqual(await parametersLike(page, /^species\.birch\./));
  for (const [key, value] of Object.entries({ roots: 0, roundness: 1, boughs: 7, forks: 0, leaves: 2 }))
    await enter(page, `species.birch.${key}`, String(value));
  // Each segment is six quads, and each leaf cluster one.
  const segments = 8 + 7 * 2;
  const triangles = 12 * segments + 2 * 7 * 2;
  const stage = (name: string) => buttonOn(page, new RegExp(`^${name}`));
  await expect(stage('Near')).toContainText(`${triangles.toLocaleString('en')} triangles`);
  await expect(stage('Skeleton')).toContainText(`${segments} lines`);

  /** The triangles that the camera draws of the tree; lines count as such too. */
  const drawn = () =>
    page.evaluate(() => {
      const { data, length } = window.vandra.scene.getEngine().scenes.at(-1)!.getActiveMeshes();
      const parts = data.slice(0, length).filter(({ name }) => /^(birch|skeleton)/.test(name));
      return parts.reduce((sum, mesh) => sum + mesh.getTotalIndices() / (mesh.name === 'skeleton' ? 2 : 3), 0);
    });
  for (const name of ['Skeleton', 'Prisms', 'Middle', 'Near', 'Far']) {
    await stage(name).click();
    const count = Number((await stage(name).innerText()).replace(/\D/g, ''));
    // An impostor is no mesh of its own kind.
    await expect.poll(drawn).toBe(name === 'Far' ? 0 : count);
  }

  const inStudio = <Value>(read: string) => page.evaluate<Value>(`vandra.scene.getEngine().scenes.at(-1).${read}`);
  const alpha = await inStudio<number>('activeCamera.alpha');
  await player.drag(page, [300, 200], [120, 0]);
  await expect.poll(() => inStudio('activeCamera.alpha')).toBeLessThan(alpha - 0.1);
  await stage('Skeleton').click();
  const bones = () => inStudio<string>('getMeshByName("skeleton")?.getVerticesData("position").join()');
  await expect.poll(bones).toBeDefined();
  const first = await bones();
  const colours = await inStudio<number[]>('getMeshByName("skeleton").getVerticesData("color")');
  const linesOf = new Map<string, number>();
  for (let at = 0; at < 8 * segments; at += 8) {
    const colour = [0, 1, 2].map((channel) => colours[at + channel]).join();
    linesOf.set(colour, (linesOf.get(colour) ?? 0) + 1);
  }
  expect(
    [...linesOf.values()].sort((a, b) => a - b),
    'the trunk in one colour, and the boughs in another',
  ).toEqual([8, 7 * 2]);
  await buttonOn(page, 'Another').click();
  await expect.poll(bones).not.toBe(first);

  await enter(page, 'species.birch.twigs', '8');
  await enter(page, 'species.birch.forks', '3');
  await expect(page.getByRole('alert')).toContainText('Birch would have');
  await expect(rowOf(page, 'species.birch.forks').getByRole('textbox')).not.toHaveValue('3');
  await buttonOn(page, 'Undo').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await buttonOn(page, 'Close').click();
  await settled(page);
  const grown = await page.evaluate(() =>
    window.vandra.state.assets.flora.flora!.shapes.map(({ indices }) => indices.length / 3),
  );
  expect(grown).toContain(triangles);
  await expect(page).toHaveURL(/species\.birch\.boughs=7/);
  expect(await page.evaluate(() => window.vandra.scene.getEngine().scenes.length)).toBe(1);
  await player.walkAhead(page);
});

test('a drag past what a tree may be says so once, until a value is accepted', async ({ page }) => {
  await startWalking(page, `${player.ALOFT}&species.oak.boughs=3&species.oak.forks=3&species.oak.twigs=5`);
  await page.keyboard.press('KeyB');
  const track = (await rowOf(page, 'species.oak.boughs').locator('.tp-sldv_t').boundingBox())!;
  await player.drag(page, [track.x + 2, track.y + 5], [track.width, 0]);
  await expect(page.getByRole('alert')).toHaveText([/^Oak would have \d+ triangles/]);
  await enter(page, 'species.oak.boughs', '4');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the panel keeps up with the hour, and its fields, lists and Reset lose nothing', async ({ page }) => {
  await startWalking(page, `${player.ALOFT}&freeze=0&sky.dayMinutes=4&species.oak.height=9`);
  await page.keyboard.press('KeyP');

  await test.step('the hour', async () => {
    await expect
      .poll(async () => Number(await rowOf(page, 'hour').getByRole('textbox').inputValue()))
      .toBeGreaterThan(8.4);
    await rowOf(page, 'freeze').locator('label').click();
    const hour = await hourOn(page);
    const track = (await rowOf(page, 'hour').locator('.tp-sldv_t').boundingBox())!;
    await player.drag(page, [track.x + track.width - 20, track.y + 5], [10, 0]);
    expect(await hourOn(page)).toBeGreaterThan(20);
    await buttonOn(page, 'Undo').click();
    expect(await hourOn(page)).toBe(hour);
  });

  await test.step('walking on from a list', async () => {
    await rowOf(page, 'preset').getByRole('combobox').press('ArrowDown');
    for (const key of ['KeyD', 'KeyA']) {
      const { x } = await poseOn(page);
      await page.keyboard.down(key);
      await page.waitForFunction(
        ([from, way]) => way * (window.vandra.pose().x - from) > 1,
        [x, key === 'KeyD' ? 1 : -1],
      );
      await page.keyboard.up(key);
      expect(await paramOn(page, 'preset')).toBe('alpine');
    }
  });

  await test.step('the water level, by slider and by keys', async () => {
    await buttonOn(page, 'Water').click();
    const level = rowOf(page, 'water.level');
    await level.locator('.tp-sldv_k').scrollIntoViewIfNeeded();
    const knob = (await level.locator('.tp-sldv_k').boundingBox())!;
    await player.drag(page, [knob.x + knob.width, knob.y + knob.height / 2], [5, 0]);
    const dragged = (await paramOn(page, 'water.level')) as number;
    expect(dragged).toBeGreaterThan(0);
    expect(dragged).toBeLessThan(5);

    const field = level.getByRole('textbox');
    const shown = async () => [Number(await field.inputValue()), await paramOn(page, 'water.level')];
    await enter(page, 'water.level', '12.345');
    await field.pressSequentially('6');
    await field.press('Control+KeyZ');
    expect(await shown()).toEqual([12.345, 12.345]);
    await field.press('Control+KeyZ');
    await expect.poll(shown).toEqual([dragged, dragged]);
    await enter(page, 'water.level', 'deep');
    await expect(page.getByRole('alert')).toContainText('Level must be a number from -500');
    expect(await shown()).toEqual([dragged, dragged]);
  });

  await buttonOn(page, 'Reset').click();
  await expect(page.getByRole('status')).toContainText('Undo takes that back');
  expect(await editsOn(page)).toEqual({ quality: 'low', preset: 'alpine', 'species.oak.height': 9 });
});
