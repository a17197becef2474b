import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Placement } from '../../../src/generate/catalogue/placement.ts';
import { RADIANS } from '../../../src/generate/scalar.ts';
import { addWorld, type Vandra, type WorldOptions } from '../../../src/index.ts';
import { countWork } from '../../../src/world/frame.ts';
import { withPlants } from './planting.ts';

/** While the workers are busy, more frames would only take their cores, and redraw shadows that nothing sees. */
const LOADING_FRAME_MS = 80;

type Triple = [number, number, number];

export interface RigOptions extends WorldOptions {
  size?: [width: number, height: number];
  largeWorld?: boolean;
  /** How far the camera sees, in metres. */
  range?: number;
  /** These stand in place of the world's own. */
  planted?: Placement[];
}

export interface Aim {
  x: number;
  y: number;
  z: number;
  yaw?: number;
  pitch?: number;
  /** From top to bottom, in radians. */
  fov?: number;
  /** Looks without perspective, at this many metres a pixel, and this far right of and above the eye. */
  parallel?: { scale: number; right?: number; up?: number };
}

/** A canvas with its own engine and a world in it, in front of magenta. It renders only when asked. */
export class Rig {
  readonly scene: Scene;
  camera: TargetCamera;
  readonly vandra: Vandra;

  constructor({ size = [320, 180], largeWorld = false, range = 20_000, planted, ...options }: RigOptions) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    const engine = new Engine(canvas, false, { useLargeWorldRendering: largeWorld });
    engine.setSize(...size);
    // Time passes by the frame, so no result depends on the machine's speed.
    engine.getDeltaTime = () => 250;
    this.scene = new Scene(engine);
    this.scene.clearColor = new Color4(1, 0, 1, 1);
    this.camera = new TargetCamera('host camera', Vector3.Zero(), this.scene);
    Object.assign(this.camera, { minZ: 0.15, maxZ: range, updateUpVectorFromRotation: true });
    this.vandra = addWorld(this.scene, { ...options, params: { quality: 'low', freeze: true, ...options.params } });
    const { state } = this.vandra;
    if (planted) state.jobs = withPlants(state.jobs, planted);
  }

  aim({ x, y, z, yaw = 0, pitch = 0, fov = 1, parallel }: Aim): void {
    const { camera } = this;
    camera.position.set(x, y, z);
    camera.rotation.set(-pitch * RADIANS, yaw * RADIANS, 0);
    camera.fov = fov;
    camera.mode = parallel ? Camera.ORTHOGRAPHIC_CAMERA : Camera.PERSPECTIVE_CAMERA;
    if (!parallel) return;
    const { scale, right = 0, up = 0 } = parallel;
    const { width, height } = this.scene.getEngine().getRenderingCanvas()!;
    [camera.orthoLeft, camera.orthoRight] = [right - (scale * width) / 2, right + (scale * width) / 2];
    [camera.orthoBottom, camera.orthoTop] = [up - (scale * height) / 2, up + (scale * height) / 2];
  }

  render(): { draws: number; triangles: number } {
    return window.probe.render(this.scene);
  }

  photograph(): string {
    return window.probe.photograph(this.scene);
  }

  /** Renders until the world, and the host's own meshes and post-processes, are ready. */
  async settle(): Promise<void> {
    const isHostReady = (): boolean =>
      this.camera.isReady(true) && this.scene.meshes.every((mesh) => mesh.doNotSerialize || mesh.isReady(true));
    const pause = (): number => (countWork(this.vandra.state).pending > 0 ? LOADING_FRAME_MS : 0);
    const drawLater = () => setTimeout(() => ((timer = drawLater()), this.render()), pause());
    let timer = drawLater();
    try {
      do await this.vandra.settled();
      while (!isHostReady());
    } finally {
      clearTimeout(timer);
    }
  }

  /** Blinds the camera to all but the water's surface. The mirror and the refraction still see the rest. */
  seeOnlyWater(): void {
    this.camera.layerMask = 0x10000000;
    this.scene.getMeshByName('surface')!.layerMask = this.camera.layerMask;
  }

  /** An unlit box of the host's, which the world has not been told of. */
  addBox(centre: Triple, [width, height, depth]: Triple, colour: Triple): Mesh {
    const box = CreateBox('box', { width, height, depth }, this.scene);
    const material = new StandardMaterial('box', this.scene);
    material.disableLighting = true;
    material.emissiveColor = new Color3(...colour);
    box.material = material;
    box.position.set(...centre);
    return box;
  }

  /** A box that only the water and the light see, so it never covers its own reflection. */
  addMarker(centre: Triple, size: Triple, colour: Triple): Mesh {
    const marker = this.addBox(centre, size, colour);
    marker.layerMask = 0;
    this.vandra.addMesh(marker);
    return marker;
  }
}
