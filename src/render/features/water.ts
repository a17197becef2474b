import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { MirrorTexture } from '@babylonjs/core/Materials/Textures/mirrorTexture.js';
import { RefractionTexture } from '@babylonjs/core/Materials/Textures/refractionTexture.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import waterGlsl from '../../../shaders/water.glsl';
import { gridIndices } from '../../generate/grid.ts';
import { WATERLINE_OVERLAP } from '../../generate/tiles/tile-mesh.ts';
import { isSubmerged, type Context, type Pass, type View } from '../context.ts';
import { createMaterial, type Surface } from '../materials/material.ts';
import { createGeometry, createMesh, drawFromRow, POSITIONS } from '../meshes.ts';
import { setPassInputs } from '../passes/pass-inputs.ts';
import { litWaterColour } from '../materials/uniforms.ts';

const WATER: Surface = {
  name: 'water',
  layout: POSITIONS,
  sources: [waterGlsl],
  vertex: ['keepPosition', 'project', 'yieldToLand', 'measureAir', 'submerge', 'lookUp', 'shadeByLand'],
  fragment: ['stirWater', 'blendWater', 'addSurf', 'veil'],
  twoSided: true,
};

const DISC_GRID = 49;
const RING_GROWTH = 3.5;
const DISC_RADIUS = 17_000;

/** One flat disc round the viewer. Its rings widen outward, and give the haze its vertices. */
function discPoints(): Float32Array {
  const points = new Float32Array(DISC_GRID ** 2 * 3);
  for (let index = 0; index < DISC_GRID ** 2; index++) {
    const around = (2 * Math.PI * ((index % DISC_GRID) % (DISC_GRID - 1))) / (DISC_GRID - 1);
    const radius = DISC_RADIUS * (Math.floor(index / DISC_GRID) / (DISC_GRID - 1)) ** RING_GROWTH;
    points.set([radius * Math.cos(around), 0, radius * Math.sin(around)], index * 3);
  }
  return points;
}

/** The water, and the two small passes that it shows. `collect` lists the meshes of a pass. */
export function createWaterView(context: Context, collect: (pass: Pass) => AbstractMesh[]): View {
  const { scene, world, inputs, eye, keepAbove, keepBelow } = context;
  const geometry = createGeometry(scene, 'water', POSITIONS, discPoints(), gridIndices(DISC_GRID));
  const surface = createMesh({
    name: 'surface',
    parent: context.nodeOf(world.nodes.water),
    geometry,
    material: createMaterial(context, WATER),
  });
  const mirror = new MirrorTexture('mirror', 16, scene);
  const refraction = new RefractionTexture('refraction', 16, scene);
  const murk = new Color4(0, 0, 0, 1);
  const frustum = Frustum.GetPlanes(Matrix.Identity());
  let nearest = Infinity;
  let hostCamera: Camera | undefined;

  for (const [name, target] of [
    ['mirror', mirror],
    ['refraction', refraction],
  ] as const) {
    const side = (): 'above' | 'below' => ((name === 'mirror') === isSubmerged(context) ? 'below' : 'above');
    let hostClipPlane: Plane | null = null;
    target.wrapU = target.wrapV = Texture.CLAMP_ADDRESSMODE;
    target.anisotropicFilteringLevel = 1;
    target.clearColor = murk;
    target.renderParticles = false;
    // An explicit render list is not culled, so the list is made for each frame, from this pass's own frustum.
    target.getCustomRenderList = () => {
      Frustum.GetPlanesToRef(scene.getTransformMatrix(), frustum);
      return collect({ name, frustum, side: side(), nearestWater: nearest });
    };
    target.onBeforeBindObservable.add(() => {
      hostClipPlane = scene.clipPlane;
      setPassInputs(context, name, target.getRenderHeight());
    });
    target.onAfterUnbindObservable.add(() => {
      // RefractionTexture clears the scene's clip plane rather than restoring it.
      scene.clipPlane = hostClipPlane;
      setPassInputs(context, 'camera');
    });
    inputs.setTexture(name, target);
  }

  /** Draws a target before the camera's picture, at a size that follows the canvas; or leaves it out. */
  function schedule(camera: Camera, target: RenderTargetTexture, wanted: boolean): void {
    const listed = camera.customRenderTargets.indexOf(target);
    if (wanted && listed < 0) camera.customRenderTargets.push(target);
    if (!wanted && listed >= 0) camera.customRenderTargets.splice(listed, 1);
    const engine = scene.getEngine();
    const width = Math.ceil(engine.getRenderWidth(true) * world.quality.waterScale);
    const height = Math.ceil(engine.getRenderHeight(true) * world.quality.waterScale);
    if (wanted && (target.getRenderWidth() !== width || target.getRenderHeight() !== height))
      target.resize({ width, height });
  }

  const unschedule = (): void =>
    [mirror, refraction].forEach((target) => hostCamera && schedule(hostCamera, target, false));

  return {
    sync(camera, cameraFrustum) {
      if (camera !== hostCamera) unschedule();
      hostCamera = camera;
      const { params } = world;
      const level = params['water.level'];
      const submerged = isSubmerged(context);
      keepAbove.d = level;
      keepBelow.d = -level - (submerged ? 0 : WATERLINE_OVERLAP);
      mirror.mirrorPlane.normal.y = submerged ? 1 : -1;
      mirror.mirrorPlane.d = submerged ? -level : level;
      refraction.refractionPlane = submerged ? keepAbove : keepBelow;
      [murk.r, murk.g, murk.b] = litWaterColour(world, 'colour.deep');
      surface.position.set(eye.x, level, eye.z);

      nearest = context.culling.findWater(cameraFrustum, submerged);
      const inView = nearest < DISC_RADIUS;
      // Rings nearer than that lie under the land.
      if (inView)
        drawFromRow(surface, DISC_GRID, Math.floor((DISC_GRID - 1) * (nearest / DISC_RADIUS) ** (1 / RING_GROWTH)));
      surface.isVisible = inView;
      schedule(camera, mirror, inView && params['water.mirror']);
      schedule(camera, refraction, inView && params['water.refraction']);
      inputs.set(
        'waterPasses',
        Number(params['water.mirror']),
        Number(params['water.refraction']),
        1 / mirror.getRenderHeight(),
      );
    },
    dispose: unschedule,
  };
}
