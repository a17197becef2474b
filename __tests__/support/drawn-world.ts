import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { runJob } from '../../src/generate/jobs.ts';
import { createLand, type Land } from '../../src/generate/land/land.ts';
import type { Edits, Params } from '../../src/params/schema.ts';
import { followPlayer } from '../../src/render/camera.ts';
import { createViews } from '../../src/render/views.ts';
import type { Parts } from '../../src/world/components.ts';
import { countWork, stepWorld } from '../../src/world/frame.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import type { JobRunner } from '../../src/world/streaming/work.ts';
import { createWorld } from '../../src/world/world.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A world with its views on an engine that draws nothing, and its jobs in this thread. Place the player first. */
export function drawnWorld(edits: Edits, parts: Partial<Parts> = {}) {
  const lands = new Map<Params, Land>();
  const jobs: JobRunner = {
    run: async (name, input, params) => {
      if (!lands.has(params)) lands.set(params, createLand(params));
      return runJob(lands.get(params)!, name, input);
    },
  };
  const engine = new NullEngine();
  // A NullEngine has no depth textures, so a plain one stands in.
  engine.createDepthStencilTexture = () => engine.createRawTexture(null, 1, 1, 5, false, false, 1);
  const scene = new Scene(engine);
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  const world = createWorld(jobs, edits, parts);
  const views = createViews(scene, world, true);

  function drawFrame(seconds: number): void {
    stepWorld(world, createIntent(), seconds);
    followPlayer(world, world.nodes.viewer.walker!, camera);
    views.sync(camera);
    scene.render();
  }

  async function settle(): Promise<void> {
    for (let quiet = 0; quiet < 20; quiet = countWork(world).pending === 0 ? quiet + 1 : 0) {
      drawFrame(0.25);
      await nextTask();
      if (world.failure) throw world.failure;
    }
  }
  return { scene, camera, world, views, drawFrame, settle };
}
