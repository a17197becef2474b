import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Context } from '../../../src/render/context.ts';
import { Culling } from '../../../src/render/visibility/culling.ts';
import { Inputs } from '../../../src/render/materials/inputs.ts';
import { createMaterial, type Surface } from '../../../src/render/materials/material.ts';
import { POSITIONS } from '../../../src/render/meshes.ts';
import { setPassInputs } from '../../../src/render/passes/pass-inputs.ts';
import { createTexture } from '../../../src/render/textures.ts';
import { createUniformView } from '../../../src/render/materials/uniforms.ts';
import type { Rig } from './rig.ts';

const PLAIN_GREY = `
void paintGrey(vec3 place, out vec3 albedo, out vec3 surfaceNormal, out vec3 roundNormal, out float openness, out float gloss) {
  albedo = vec3(0.5);
  surfaceNormal = roundNormal = normalize(place);
  openness = 1.0;
  gloss = 0.3;
}`;

const SPHERE: Surface = {
  name: 'sphere',
  sources: [PLAIN_GREY],
  layout: POSITIONS,
  vertex: ['keepPosition', 'project'],
  fragment: ['paintGrey', 'aimLight', 'gatherLight', 'applyLight', 'addHighlight', 'addEdge', 'veil'],
};

/** A grey sphere of radius 1 at the origin, in the world's own light. Gives its inputs, of which `sunlit` is unset. */
export function addSphere({ scene, camera, vandra }: Rig): Inputs {
  const context = {
    scene,
    world: vandra.state,
    inputs: new Inputs(createTexture(scene, 'blank', { width: 1, height: 1, data: new Uint8Array(4) }, 'map')),
    culling: new Culling(vandra.state, camera.position),
    anchor: Vector3.Zero(),
    eye: camera.position,
    keepForPass: new Plane(0, 0, 0, -1),
    materials: [],
    fail: (error: Error) => (vandra.state.failure = error),
  } as Partial<Context> as Context;
  const uniforms = createUniformView(context);
  scene.onBeforeRenderObservable.add(() => {
    uniforms.sync!(camera, []);
    setPassInputs(context, 'camera');
  });
  CreateSphere('sphere', { diameter: 2, segments: 48 }, scene).material = createMaterial(context, SPHERE);
  return context.inputs;
}
