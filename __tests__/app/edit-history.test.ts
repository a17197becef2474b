import { createEditHistory } from '../../src/app/shaping/edit-history.ts';
import { setTime, timeOf } from '../../src/app/world-state.ts';
import type { Edits } from '../../src/params/schema.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer, teleportPlayer } from '../../src/world/commands/place-player.ts';
import { createWorld, playerPose } from '../../src/world/world.ts';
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

test('going back from another world brings the old one whole, and loses nothing of the new', () => {
  const { world, history } = begin({ 'land.hills': 5, hour: 6 });
  teleportPlayer(world, 70, 80);
  setTime(world, { hour: 15 });
  history.leaveFor({ preset: 'alpine' });
  expect([world.edits['land.hills'], timeOf(world).hour]).toEqual([5, 15]);
  teleportPlayer(world, 5, 6);
  history.edit({ 'land.hills': 9 });
  history.goBack();
  expect([world.edits, playerPose(world)!.x]).toEqual([{ 'land.hills': 5, hour: 6 }, 70]);
  history.goForward();
  expect([world.edits, playerPose(world)!.x]).toEqual([{ 'land.hills': 9, hour: 6, preset: 'alpine' }, 5]);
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
