import { MirrorTexture } from '@babylonjs/core/Materials/Textures/mirrorTexture.js';
import { RefractionTexture } from '@babylonjs/core/Materials/Textures/refractionTexture.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import waterGlsl from '../../../../shaders/water.glsl';
import { gridIndices } from '../../../generate/grid.ts';
import { TARN_LAYOUT } from '../../../generate/tiles/water/tarn-mesh.ts';
import type { Context, View } from '../../context.ts';
import { blendInTurn } from '../../materials/blending.ts';
import type { Surface } from '../../materials/surface.ts';
import { litWaterColour } from '../../materials/uniforms.ts';
import { createGeometry, createMesh, drawFromRow, POSITIONS } from '../../meshes.ts';
import { setPassInputs, viewportHeight } from '../../passes/pass-inputs.ts';
import type { CameraPass, WaterPass } from '../../passes/pass.ts';
import { isolateTarget } from '../../passes/side-pass.ts';
import { createFrustum } from '../../space.ts';
import { TileLayer } from './tile-layer.ts';

const MIRROR_AND_BED = ['rippleSlope', 'aimEye', 'sampleRefraction', 'sampleMirror', 'blendWater'];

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
    surface: ['stirSea', ...MIRROR_AND_BED],
    light: ['addFoam', 'addGlints'],
    haze: ['applyHaze'],
  },
  twoSided: true,
};

/** The same water at a level of its own. It is blended, so that it can fade into its outflow. */
const TARN: Surface = {
  ...WATER,
  name: 'tarn',
  layout: TARN_LAYOUT,
  vertex: { ...WATER.vertex, shape: ['raiseTarn', 'project', 'biasWaterDepth'], haze: ['measureHaze'] },
  fragment: {
    ...WATER.fragment,
    surface: ['calmTarn', ...MIRROR_AND_BED, 'polishTarn'],
    haze: ['applyHaze', 'fadeTarn'],
  },
  twoSided: false,
};

/** A fade advances by at least this many seconds in a frame, even where a host keeps no time. */
const SHORTEST_FRAME = 1 / 240;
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

/** The sea and the tarns, and the two small passes that they show. `collect` lists the meshes of a pass. */
export function createStillWaterView(context: Context, collect: (pass: WaterPass) => AbstractMesh[]): View {
  const { scene, world, space, inputs, keepAbove, keepBelow } = context;
  const geometry = createGeometry(scene, 'water', POSITIONS, discPoints(), gridIndices(DISC_GRID));
  const material = context.materials.create(WATER);
  const surface = createMesh({ name: 'surface', parent: context.nodeOf(world.nodes.water), geometry, material });
  const tarn = blendInTurn(context.materials.create(TARN));
  const tarns = new TileLayer(context, 'tarns', tarn, TARN_LAYOUT, ({ waters }) => waters.tarns);
  const mirror = new MirrorTexture('mirror', 16, scene);
  const refraction = new RefractionTexture('refraction', 16, scene);
  const murk = new Color4(0, 0, 0, 1);
  /** The camera that is drawing. */
  let owner: CameraPass | undefined;
  let isFading = false;

  function setUp(name: WaterPass['name'], target: RenderTargetTexture): void {
    const frustum = createFrustum();
    const passFor = (camera: CameraPass): WaterPass => {
      const side = (name === 'mirror') === camera.submerged ? 'below' : 'above';
      return { name, owner: camera, frustum, side, nearestWater: camera.culling.water.nearest };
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
    sync: () => void (isFading = false),
    isBusy: () => isFading,
    show(pass) {
      unschedule();
      owner = pass;
      const { eye, frustum, culling, waterLevel, submerged, plane } = pass;
      const { 'water.mirror': mirrors, 'water.refraction': refracts } = world.params;
      culling.findWater(frustum, waterLevel, submerged);
      const { nearest, nearestSea, coverage } = culling.water;
      if (submerged || !world.land.regions) plane.jumpTo(waterLevel);
      else plane.follow(coverage, Math.max(SHORTEST_FRAME, scene.getEngine().getDeltaTime() / 1000));
      isFading ||= plane.isFading;
      mirror.mirrorPlane.normal.y = submerged ? 1 : -1;
      mirror.mirrorPlane.d = submerged ? -plane.level : plane.level;
      refraction.refractionPlane = submerged ? keepAbove : keepBelow;
      [murk.r, murk.g, murk.b] = litWaterColour(world, 'colour.deep');
      surface.position.set(eye.x, waterLevel, eye.z);

      surface.isVisible = nearestSea < DISC_RADIUS;
      tarns.show(pass, submerged ? 0 : Infinity);
      if (nearest >= DISC_RADIUS) return;
      // Rings nearer than that lie under the land.
      if (surface.isVisible)
        drawFromRow(surface, DISC_GRID, Math.floor((DISC_GRID - 1) * (nearestSea / DISC_RADIUS) ** (1 / RING_GROWTH)));
      if (mirrors) schedule(pass, mirror);
      if (refracts) schedule(pass, refraction);
      inputs.set('waterPasses', Number(mirrors), Number(refracts));
      inputs.set('mirrorPlane', plane.level, plane.share);
      inputs.set('mirrorTexel', 1 / mirror.getRenderHeight());
    },
    dispose() {
      unschedule();
      observer.remove();
      tarns.dispose();
    },
  };
}
