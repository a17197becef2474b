import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { InternalTexture, InternalTextureSource } from '@babylonjs/core/Materials/Textures/internalTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import { Scene } from '@babylonjs/core/scene.js';
import { expose } from 'comlink';
import { runJob, type JobInput, type JobName } from '../../src/generate/jobs.ts';
import { createLand, type Land } from '../../src/generate/land/land.ts';
import type { Vandra } from '../../src/index.ts';
import type { Params } from '../../src/params/schema.ts';

const spawnWorker = jest.fn();
jest.doMock('../../src/workers/spawn.ts', () => ({ spawnWorker }));
jest.doMock('../../src/workers/files.ts', () => ({}));
const { addWorld } = jest.requireActual('../../src/index.ts');

Logger.LogLevels = Logger.ErrorLogLevel;

const running = new Set<MessagePort>();
afterEach(() => {
  for (const port of running) port.close();
  running.clear();
});

/** The real jobs behind a real channel, in this thread. */
spawnWorker.mockImplementation(() => {
  const { port1, port2 } = new MessageChannel();
  let land: Land;
  const run = (name: JobName, input: JobInput<JobName>, params?: Params) =>
    runJob((land = params ? createLand(params) : land), name, input);
  expose({ run }, port2);
  running.add(port1);
  return Object.assign(port1, { terminate: () => (running.delete(port1), port1.close()) }) as unknown as Worker;
});
Object.defineProperty(globalThis, 'navigator', {
  value: { hardwareConcurrency: 2, userAgent: '' },
  configurable: true,
});

/** NullEngine makes no depth textures, and never forgets a texture. */
class BookkeepingEngine extends NullEngine {
  override _createDepthStencilTexture(): InternalTexture {
    const texture = new InternalTexture(this, InternalTextureSource.DepthStencil);
    this._internalTexturesCache.push(texture);
    return texture;
  }

  override _releaseTexture(texture: InternalTexture): void {
    this._internalTexturesCache = this._internalTexturesCache.filter((other) => other !== texture);
  }
}

function createHost(): Scene {
  const scene = new Scene(new BookkeepingEngine());
  new TargetCamera('host', new Vector3(4100, 60, 4100), scene).maxZ = 300;
  scene.render();
  return scene;
}

/** The length of every list, and the number of listeners to every event, of the scene, its camera and its engine. */
function inventory(scene: Scene): Record<string, number> {
  const owners = { scene, camera: scene.activeCamera!, engine: scene.getEngine() };
  return Object.fromEntries(
    Object.entries(owners).flatMap(([owner, fields]) =>
      Object.entries(fields).flatMap(([name, value]: [string, unknown]) => {
        const list = value instanceof Observable ? value.observers : value;
        const count = Array.isArray(list) ? list.filter((item) => typeof item === 'object' && item).length : 0;
        return count > 0 ? [[`${owner}.${name}`, count]] : [];
      }),
    ),
  );
}

async function renderUntil(scene: Scene, isDone: (frame: number) => boolean): Promise<void> {
  for (let frame = 0; !isDone(frame); frame++) {
    scene.render();
    // This is when Babylon deletes the programs that are no longer used.
    scene.getEngine().endFrame();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const hasGrown = ({ state }: Vandra): boolean => {
  if (state.failure) throw state.failure;
  return state.assets.flora.flora !== undefined && state.tiles.shown[0]?.tile.address.level === 0;
};

test.each([
  ['before its first frame', () => true],
  ['in the middle of its first jobs', (_: Vandra, frame: number) => frame > 1],
  ['with land and trees on show', hasGrown],
])('a world that is disposed %s leaves nothing behind', async (_, isTime) => {
  const scene = createHost();
  const before = inventory(scene);
  const vandra = addWorld(scene, { params: { quality: 'medium' } });
  await renderUntil(scene, (frame) => isTime(vandra, frame));
  expect(inventory(scene)['scene.materials']).toBeGreaterThan(5);
  vandra.set({ seed: 'another' });
  const waiting = vandra.settled();

  vandra.dispose();
  await expect(waiting).rejects.toThrow('disposed');
  await renderUntil(scene, (frame) => frame > 5);
  expect(inventory(scene)).toEqual(before);
  expect(running.size).toBe(0);
  expect(vandra.state.entities.size).toBe(0);
});

test('disposing the scene ends the workers of every world in it', async () => {
  const scene = createHost();
  const worlds = [addWorld(scene), addWorld(scene, { params: { seed: 2 } })];
  expect(running.size).toBe(4);
  scene.dispose();
  expect(running.size).toBe(0);
  for (const world of worlds) await expect(world.settled()).rejects.toThrow('disposed');
});
