import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { runJob } from '../../src/generate/jobs.ts';
import { followPlayer } from '../../src/render/camera.ts';
import { stepWorld } from '../../src/world/frame.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { teleportPlayer } from '../../src/world/commands/place-player.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { range } from '../support/lands.ts';
import { drawnHeight } from '../support/meshes.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

test('while workers are slow, the camera stays above coarse ground after a teleport, and old ground after a reseed', async () => {
  let hasWorked = false;
  // The root beneath the player arrives, and nothing after it.
  const world: World = createWorld({
    run(name, input, _, { priority }) {
      if (name !== 'tile' || priority > -99.9 || hasWorked) return new Promise(() => {});
      hasWorked = true;
      return Promise.resolve(runJob(world.land, name, input));
    },
  });
  const camera = new TargetCamera('eye', Vector3.Zero(), new Scene(new NullEngine()));
  teleportPlayer(world, 4000, 4000);
  for (let frame = 0; frame < 3; frame++) await Promise.resolve(stepWorld(world, createIntent(), 0));
  const { mesh } = world.tiles.shown[0].ground!;

  for (const edits of [{}, { seed: 'another' }]) {
    editWorld(world, edits, edits);
    const visits = range(100).map((step) => {
      const [x, z] = [0.7549, 0.5698].map((stride) => 100 + 8000 * ((step * stride) % 1));
      teleportPlayer(world, x, z);
      followPlayer(world, world.nodes.viewer.walker!, camera);
      const [drawn, walked] = [drawnHeight(mesh, x, z), world.land.heightAt(x, z)];
      return { buried: drawn - walked, clearance: camera.position.y - Math.max(drawn, walked) };
    });
    expect(Math.max(...visits.map(({ buried }) => buried))).toBeGreaterThan(2);
    expect(Math.min(...visits.map(({ clearance }) => clearance))).toBeGreaterThan(0.3);
  }
});
