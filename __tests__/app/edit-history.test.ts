import { createEditHistory, type EditHistory } from '../../src/app/shaping/edit-history.ts';
import { setTime, timeOf } from '../../src/app/world-state.ts';
import { createElevation } from '../../src/generate/elevation/fit.ts';
import type { ElevationName } from '../../src/params/elevation.ts';
import type { Edits } from '../../src/params/schema.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer, teleportPlayer } from '../../src/world/commands/place-player.ts';
import { createWorld, playerPose } from '../../src/world/world.ts';
import { lopsided } from '../support/elevation-files.ts';
import { SlowJobRunner } from '../support/job-runner.ts';

function begin(edits: Edits = {}) {
  const world = createWorld(new SlowJobRunner(1), edits);
  return { world, history: createEditHistory(world, ({ pose }) => pose && placePlayer(world, pose)) };
}

test('a drag is one step, and a new edit ends what could be redone', () => {
  const { world, history } = begin();
  for (const hour of [9, 10, 11]) history.edit({ hour }, hour < 11);
  history.edit({ style: 'smooth' });
  history.undo();
  expect(world.edits).toEqual({ hour: 11 });
  history.undo();
  expect([world.edits, history.canUndo()]).toEqual([{}, false]);
  history.redo();
  expect(world.time.hour).toBe(11);
  history.edit({ freeze: true });
  expect(history.canRedo()).toBe(false);
});

test('a refused edit leaves no step', () => {
  const { world, history } = begin();
  expect(() => history.edit({ hour: 25 })).toThrow('hour must be');
  expect([world.edits, history.canUndo()]).toEqual([{}, false]);
});

test('undoing a new world returns to the old spot, at the present quality', () => {
  const { world, history } = begin();
  teleportPlayer(world, 70, 80);
  history.replace({ seed: 'other' }, { leaving: true });
  teleportPlayer(world, 5, 6);
  editWorld(world, { ...world.edits, quality: 'high' }, {});
  history.undo();
  expect(world.edits).toEqual({ quality: 'high' });
  expect(world.nodes.viewer.walker!.feet).toMatchObject({ x: 70, z: 80 });
  history.redo();
  expect(world.nodes.viewer.walker!.feet).toMatchObject({ x: 5, z: 6 });
});

test('undoing an hour returns to the hour that it was, and other edits leave the day running', () => {
  const { world, history } = begin();
  setTime(world, { hour: 15, clock: 40 });
  for (const hour of [20, 21, 22]) history.edit({ hour }, hour < 22);
  history.edit({ style: 'smooth' });
  setTime(world, { hour: 23, clock: 50 });
  history.undo();
  expect(timeOf(world).hour).toBe(23);
  history.undo();
  expect([timeOf(world), world.edits]).toEqual([{ hour: 15, clock: 50 }, {}]);
  history.redo();
  expect(timeOf(world).hour).toBe(23);
});

test('going back takes back the jumps in turn and keeps the edits made since, and going forward returns', () => {
  const { world, history } = begin();
  teleportPlayer(world, 1, 0);
  for (const x of [2, 3]) {
    history.leave();
    teleportPlayer(world, x, 0);
    history.edit({ 'land.hills': x });
  }
  const after = (move: () => void): number[] => (move(), [playerPose(world)!.x, world.params['land.hills']]);
  const { goBack, goForward } = history;
  expect([goBack, goBack, goBack, goForward, goForward, goForward].map(after)).toEqual(
    [2, 1, 1, 2, 3, 3].map((x) => [x, 3]),
  );
});

test('going back from a new seed and preset keeps the edits made since, and each can still be undone', () => {
  const { world, history } = begin({ 'land.hills': 5, hour: 6, version: 1 });
  teleportPlayer(world, 70, 80);
  setTime(world, { hour: 15 });
  history.leaveFor({ seed: 'new', preset: 'alpine' });
  expect([world.edits['land.hills'], timeOf(world).hour]).toEqual([5, 15]);
  teleportPlayer(world, 5, 6);
  history.edit({ 'land.hills': 9 });
  history.goBack();
  expect([world.edits, playerPose(world)!.x]).toEqual([{ 'land.hills': 9, hour: 6, version: 1 }, 70]);
  history.goForward();
  expect([world.edits, playerPose(world)!.x]).toEqual([{ 'land.hills': 9, hour: 6, seed: 'new', preset: 'alpine' }, 5]);
  history.goBack();
  history.undo();
  expect([world.edits, history.canUndo()]).toEqual([{ 'land.hills': 5, hour: 6, version: 1 }, false]);
});

test('going back from a world file brings the old world whole, and going forward all of the new', () => {
  const { world, history } = begin({ 'land.hills': 5 });
  history.replace({ seed: 'saved' }, { leaving: true });
  for (const hills of [8, 9]) {
    history.edit({ 'land.hills': hills });
    history.goBack();
    expect(world.edits).toEqual({ 'land.hills': 5 });
    history.goForward();
    expect(world.edits).toEqual({ seed: 'saved', 'land.hills': hills });
  }
});

/** Like the page, it leaves a real place at once and takes a while to read one. */
function beginWithPlaces(edits: Edits = {}) {
  const world = createWorld(new SlowJobRunner(1), edits);
  const ground = createElevation(lopsided(9, 9), 30, 30);
  const standOn = (name?: ElevationName) => (world.elevation = name && { ...ground, name });
  let latest: unknown;
  const history = createEditHistory(world, async (place) => {
    latest = place;
    if (place.elevation) await Promise.resolve();
    if (latest === place) standOn(place.elevation);
  });
  const open = (file: string) => (history.leave(), standOn({ file, hash: file }));
  const arrived = () => new Promise((done) => setTimeout(() => done(world.elevation?.name?.file)));
  return { world, history, open, arrived };
}

test('a real place that is passed before it has opened stays in the history', async () => {
  const { history, open, arrived } = beginWithPlaces();
  ['a', 'b'].forEach(open);
  history.undo();
  history.goBack();
  expect(await arrived()).toBeUndefined();
  for (const file of ['a', 'b']) {
    history.redo();
    expect(await arrived()).toBe(file);
  }
});

test.each([
  ['going back', (history: EditHistory) => history.goBack(), 'goForward'],
  ['a new seed', (history: EditHistory) => history.leaveFor({ seed: '8' }), 'goBack'],
] as const)("a real place's water level stays with it after %s, and other edits come along", async (_, go, back) => {
  const { world, history, open, arrived } = beginWithPlaces({ 'water.level': 3 });
  open('alps');
  history.edit({ 'water.level': 1500, 'cover.snow': 900, 'land.hills': 9 });
  go(history);
  await arrived();
  expect({ ...world.edits, seed: undefined }).toEqual({ 'water.level': 3, 'land.hills': 9 });
  history[back]();
  expect([await arrived(), world.edits['water.level']]).toEqual(['alps', 1500]);
});

test.each([
  [{ 'land.hills': 3 }, 1],
  [{ seed: '7', preset: 'default' }, 1],
  [{ seed: '8' }, undefined],
  [{ preset: 'alpine' }, undefined],
])('after %j, an old world has the version %p, and Undo gives back its own', (values, version) => {
  for (const change of ['edit', 'leaveFor'] as const) {
    const { world, history } = begin({ version: 1 });
    history[change](values);
    expect(world.edits.version).toBe(version);
    history.undo();
    expect(world.edits).toEqual({ version: 1 });
  }
});
