import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { emptyContact, touch } from '../../src/generate/catalogue/collider.ts';
import { surroundingsOf, teleportPlayer } from '../../src/world/commands/place-player.ts';
import { removeEntity } from '../../src/world/entities.ts';
import { drawnWorld } from '../support/drawn-world.ts';
import { rollStones } from './examples/rolling-stone.ts';

test('a new entity with a model is drawn, mirrored in a node and solid, wherever its system moves it', async () => {
  const { scene, world, drawFrame, settle } = drawnWorld({ preset: 'classic', quality: 'low', 'water.level': -100 });
  teleportPlayer(world, 20, 30, 0);
  world.farLimit = 200;
  await settle();
  const mesh = scene.getMeshByName('boulder 1 body') as Mesh;
  const isSolid = (x: number, z: number): boolean =>
    surroundingsOf(world)
      .obstaclesNear(x, z)
      .some((solid) => touch(solid, { x, z }, emptyContact()).gap < 0);
  expect(mesh.isEnabled()).toBe(false);

  // A quarter of a lap of 8 m radius at 2 m/s brings it due north of the player, and a little more goes on east.
  for (const [seconds, x, z] of [
    [2 * Math.PI, 20, 38],
    [0.4, 20 + 8 * Math.sin(0.1), 30 + 8 * Math.cos(0.1)],
  ]) {
    rollStones(world, seconds);
    drawFrame(0);
    const near = [expect.closeTo(x, 3), expect.closeTo(z, 3)];
    const { position } = scene.getTransformNodeByName('rolling stone')!;
    expect([position.x, position.z]).toEqual(near);
    expect([isSolid(x, z), isSolid(x + 2, z), isSolid(x - 2, z)]).toEqual([true, false, false]);
    const m = mesh._thinInstanceDataStorage.matrixData!;
    expect([mesh.thinInstanceCount, m[12], m[14]]).toEqual([1, ...near]);
  }

  removeEntity(world.entities, world.entities.with('rolling').first!);
  drawFrame(0);
  expect([mesh.isEnabled(), scene.getTransformNodeByName('rolling stone'), isSolid(20, 38)]).toEqual([
    false,
    null,
    false,
  ]);
  scene.dispose();
});
