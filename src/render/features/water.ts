import { MirrorTexture } from '@babylonjs/core/Materials/Textures/mirrorTexture.js';
import { RefractionTexture } from '@babylonjs/core/Materials/Textures/refractionTexture.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import waterGlsl from '../../../shaders/water.glsl';
import { gridIndices } from '../../generate/grid.ts';
import { WATERLINE_OVERLAP } from '../../generate/tiles/tile-mesh.ts';
import type { Context, View } from '../context.ts';
import type { Surface } from '../materials/surface.ts';
import { litWaterColour } from '../materials/uniforms.ts';
import { createGeometry, createMesh, drawFromRow, POSITIONS } from '../meshes.ts';
import { setPassInputs, viewportHeight } from '../passes/pass-inputs.ts';
import type { CameraPass, WaterPass } from '../passes/pass.ts';
import { isolateTarget } from '../passes/side-pass.ts';
import { createFrustum } from '../space.ts';

const WATER: Surface = {
  name: 'water',
  layout: POSITIONS,
  sources: [waterGlsl],
  vertex: {
    shape: ['keepPosition', 'project', 'biasWaterDepth'],
    light: ['sampleSkyOcclusion', 'shadeByLand'],
    haze: ['measureHaze', 'submerge'],
  },
  fragment: {
    surface: ['rippleSlope', 'aimEye', 'sampleRefraction', 'sampleMirror', 'blendWater'],
    light: ['addFoam', 'addGlints'],
    haze: ['applyHaze'],
  },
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
export function createWaterView(context: Context, collect: (pass: WaterPass) => AbstractMesh[]): View {
  const { scene, world, space, inputs, keepAbove, keepBelow } = context;
  const geometry = createGeometry(scene, 'water', POSITIONS, discPoints(), gridIndices(DISC_GRID));
  const material = context.materials.create(WATER);
  const surface = createMesh({ name: 'surface', parent: context.nodeOf(world.nodes.water), geometry, material });
  const mirror = new MirrorTexture('mirror', 16, scene);
  const refraction = new RefractionTexture('refraction', 16, scene);
  const murk = new Color4(0, 0, 0, 1);
  /** The camera that is drawing, and how far off its nearest water lies. */
  let owner: CameraPass | undefined;
  let nearestWater = Infinity;

  function setUp(name: WaterPass['name'], target: RenderTargetTexture): void {
    const frustum = createFrustum();
    const passFor = (camera: CameraPass): WaterPass => {
      const side = (name === 'mirror') === camera.submerged ? 'below' : 'above';
      return { name, owner: camera, frustum, side, nearestWater };
    };
    isolateTarget(target);
    target.wrapU = target.wrapV = Texture.CLAMP_ADDRESSMODE;
    target.anisotropicFilteringLevel = 1;
    target.clearColor = murk;
    target.ignoreCameraViewport = true;
    // An explicit render list is not culled, so the list is made for each frame, from this pass's own frustum.
    target.getCustomRenderList = () => {
      space.findFrustum(scene.getTransformMatrix(), frustum);
      return owner ? collect(passFor(owner)) : [];
    };
    target.onBeforeBindObservable.add(() => {
      if (owner) setPassInputs(context, passFor(owner), target.getRenderHeight());
    });
    target.onAfterUnbindObservable.add(() => {
      if (owner) setPassInputs(context, owner, viewportHeight(owner));
    });
    inputs.setTexture(name, target);
  }
  setUp('mirror', mirror);
  setUp('refraction', refraction);

  /** Draws a target before the camera's picture, at a size that follows the canvas. All cameras share it in turn. */
  function schedule({ camera }: CameraPass, target: RenderTargetTexture): void {
    const engine = scene.getEngine();
    const width = Math.ceil(engine.getRenderWidth(true) * world.quality.waterScale);
    const height = Math.ceil(engine.getRenderHeight(true) * world.quality.waterScale);
    if (target.getRenderWidth() !== width || target.getRenderHeight() !== height) target.resize({ width, height });
    camera.customRenderTargets.push(target);
  }

  /** A camera disposes of the targets that it lists along with itself, so ours are listed only while it draws. */
  function unschedule(): void {
    const listed = owner?.camera.customRenderTargets ?? [];
    for (const target of [mirror, refraction]) if (listed.includes(target)) listed.splice(listed.indexOf(target), 1);
  }
  const observer = scene.onAfterCameraRenderObservable.add(unschedule);

  return {
    show(pass) {
      unschedule();
      owner = pass;
      const { eye, frustum, culling, waterLevel, submerged } = pass;
      const { 'water.mirror': mirrors, 'water.refraction': refracts } = world.params;
      keepAbove.d = waterLevel;
      keepBelow.d = -waterLevel - (submerged ? 0 : WATERLINE_OVERLAP);
      mirror.mirrorPlane.normal.y = submerged ? 1 : -1;
      mirror.mirrorPlane.d = submerged ? -waterLevel : waterLevel;
      refraction.refractionPlane = submerged ? keepAbove : keepBelow;
      [murk.r, murk.g, murk.b] = litWaterColour(world, 'colour.deep');
      surface.position.set(eye.x, waterLevel, eye.z);

      nearestWater = culling.findWater(frustum, waterLevel, submerged);
      surface.isVisible = nearestWater < DISC_RADIUS;
      if (!surface.isVisible) return;
      // Rings nearer than that lie under the land.
      drawFromRow(surface, DISC_GRID, Math.floor((DISC_GRID - 1) * (nearestWater / DISC_RADIUS) ** (1 / RING_GROWTH)));
      if (mirrors) schedule(pass, mirror);
      if (refracts) schedule(pass, refraction);
      inputs.set('waterPasses', Number(mirrors), Number(refracts));
      inputs.set('mirrorTexel', 1 / mirror.getRenderHeight());
    },
    dispose() {
      unschedule();
      observer.remove();
    },
  };
}
