import { createEditHistory } from '../../src/app/shaping/edit-history.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer, teleportPlayer } from '../../src/world/commands/place-player.ts';
import { createWorld } from '../../src/world/world.ts';
import { SlowJobRunner } from '../support/job-runner.ts';

function begin() {
  const world = createWorld(new SlowJobRunner(1));
  return { world, history: createEditHistory(world, ({ pose }) => placePlayer(world, pose!)) };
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
