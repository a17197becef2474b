// What hosts do to their scenes, none of which may change the world's picture. Each is imported only when it is used,
// so that the library is not lent side effects which it should bring itself.
import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import { ScenePerformancePriority } from '@babylonjs/core/scene.js';
import type { Rig } from './rig.ts';

/** Looks straight down from a corner of the canvas, a quarter of it wide. */
function createMinimap({ scene, camera }: Rig): Camera {
  const minimap = new TargetCamera('minimap', camera.position.add(new Vector3(0, 300, 0)), scene, false);
  minimap.rotation.x = Math.PI / 2;
  minimap.viewport = new Viewport(0.75, 0.75, 0.25, 0.25);
  return Object.assign(minimap, {
    mode: Camera.ORTHOGRAPHIC_CAMERA,
    orthoLeft: -160,
    orthoRight: 160,
    orthoTop: 90,
    orthoBottom: -90,
  });
}

function replaceCamera(rig: Rig): void {
  const { position, rotation, fov, minZ, maxZ } = rig.camera;
  rig.camera.dispose();
  rig.camera = Object.assign(new TargetCamera('next', position, rig.scene), { rotation, fov, minZ, maxZ });
}

export const SETTINGS = {
  async 'an HDR pipeline'({ scene, camera }) {
    const { DefaultRenderingPipeline } =
      await import('@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js');
    new DefaultRenderingPipeline('default', true, scene, [camera]);
  },
  async SSAO({ scene, camera }) {
    await import('@babylonjs/core/Rendering/prePassRendererSceneComponent.js');
    const { SSAO2RenderingPipeline } =
      await import('@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/ssao2RenderingPipeline.js');
    new SSAO2RenderingPipeline('ssao', scene, 0.5, [camera]);
  },
  async 'a glow layer'({ scene }) {
    await import('@babylonjs/core/Layers/effectLayerSceneComponent.js');
    const { GlowLayer } = await import('@babylonjs/core/Layers/glowLayer.js');
    new GlowLayer('glow', scene);
  },
  async 'a depth renderer'({ scene }) {
    await import('@babylonjs/core/Rendering/depthRendererSceneComponent.js');
    scene.enableDepthRenderer();
  },
  async 'order-independent transparency'({ scene }) {
    await import('@babylonjs/core/Rendering/prePassRendererSceneComponent.js');
    await import('@babylonjs/core/Engines/Extensions/engine.multiRender.js');
    await import('@babylonjs/core/Rendering/depthPeelingSceneComponent.js');
    await import('@babylonjs/core/Shaders/oitFinal.fragment.js');
    scene.useOrderIndependentTransparency = true;
  },
  'a reversed depth buffer'({ scene }) {
    scene.getEngine().useReverseDepthBuffer = true;
  },
  async 'aggressive performance'(rig) {
    rig.scene.performancePriority = ScenePerformancePriority.Aggressive;
    // Tiles come and go on the way.
    rig.camera.position.y += 400;
    await rig.settle();
    rig.camera.position.y -= 400;
  },
  'a minimap'(rig) {
    rig.scene.activeCameras = [rig.camera, createMinimap(rig)];
  },
  'a new camera in place of the old': replaceCamera,
  'right-handed axes'(rig) {
    rig.scene.useRightHandedSystem = true;
    replaceCamera(rig);
    const { position, rotation } = rig.camera;
    position.z *= -1;
    rotation.set(-rotation.x, -rotation.y, 0);
  },
} satisfies Record<string, (rig: Rig) => void | Promise<void>>;

export type SettingName = keyof typeof SETTINGS;
