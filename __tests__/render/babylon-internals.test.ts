// Each of these fails when a release of Babylon renames or drops a private member that we rely on.
import '@babylonjs/core/Rendering/depthPeelingSceneComponent.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Effect } from '@babylonjs/core/Materials/effect.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { bindDepths, restoreLargeWorld, suspendHostEffects, texelsOf } from '../../src/render/babylon-internals.ts';
import { createGeometry, POSITIONS } from '../../src/render/meshes.ts';
import { createTexture } from '../../src/render/textures.ts';
import { drawnWorld, nextTask } from '../support/drawn-world.ts';

const createScene = (options = {}): Scene => new Scene(new NullEngine(), options);

test('samplers are precise, shadow maps are compared, and a saved graph holds no texture', async () => {
  const terrain = drawnWorld({}).scene.getMaterialByName('terrain') as NodeMaterial;
  while (terrain.buildIsInProgress) await nextTask();
  const fragment = terrain.compiledShaders
    .split('// Fragment shader')[1]
    .match(/^(precision|uniform) .*sampler.*/gm)!
    .join('\n');
  expect(fragment).toMatch(/precision highp sampler2D;[^]*uniform +sampler2D noise;/);
  expect(fragment).toMatch(/uniform +sampler2DShadow nearShadow;/);
  expect(terrain.serialize().blocks.filter(({ texture }) => texture)).toEqual([]);
});

test("a geometry's vertices are not searched for their bounds", () => {
  const scene = createScene();
  const mesh = new Mesh('', scene);
  createGeometry(scene, '', POSITIONS, Float32Array.of(5, 5, 5), new Uint16Array(3)).applyToMesh(mesh);
  expect(mesh.getBoundingInfo().maximum.asArray()).toEqual([0, 0, 0]);
});

test("depths are bound to an effect's sampler, and a raw texture keeps its bytes", () => {
  const scene = createScene();
  const data = Uint8Array.of(1, 2, 3, 4);
  const texture = createTexture(scene, '', { width: 1, height: 1, data }, 'map').getInternalTexture()!;
  expect(texelsOf(texture)).toEqual(data);

  const effect = new Effect({ vertexSource: '', fragmentSource: '' }, [], [], ['colours', 'depths'], scene.getEngine());
  Object.assign(effect, { _samplers: { depths: 1 } });
  const bind = jest.spyOn(scene.getEngine(), '_bindTexture');
  bindDepths(effect, 'depths', texture);
  expect(bind.mock.calls[0].slice(0, 2)).toEqual([1, texture]);
});

test("a host's linear output and depth peeling are suspended without any material hearing of it", () => {
  const scene = createScene();
  scene.imageProcessingConfiguration.applyByPostProcess = scene.useOrderIndependentTransparency = true;
  const heard = jest.spyOn(scene, 'markAllMaterialsAsDirty');
  scene.imageProcessingConfiguration.onUpdateParameters.add(() => scene.markAllMaterialsAsDirty(0));
  const effects = () => [scene.imageProcessingConfiguration.applyByPostProcess, scene.useOrderIndependentTransparency];
  const resume = suspendHostEffects(scene);
  expect(effects()).toEqual([false, false]);
  resume();
  expect([effects(), heard.mock.calls]).toEqual([[true, true], []]);
});

test("large-world rendering survives the end of another engine's last scene", () => {
  const scene = createScene({ useFloatingOrigin: true });
  new FreeCamera('', new Vector3(1000, 0, 0), scene);
  function sentX(): number {
    scene.render();
    let x = NaN;
    const effect = Object.create(Effect.prototype);
    effect._pipelineContext = { setMatrix: (_: string, matrix: Matrix) => (x = matrix.m[12]) };
    effect.setMatrix('world', Matrix.Translation(1002, 0, 0));
    return x;
  }
  restoreLargeWorld(scene);
  expect(sentX()).toBe(2);
  createScene().dispose();
  expect(sentX()).toBe(1002);
  restoreLargeWorld(scene);
  expect(sentX()).toBe(2);
});
