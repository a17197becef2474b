import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { daylightOf } from '../../world/systems/advance-day.ts';
import type { Context } from '../context.ts';
import { createDepthTexture } from '../textures.ts';
import { findLightAxes } from './dapple.ts';
import { setPassInputs } from './pass-inputs.ts';
import type { CameraPass, ShadowPass } from './pass.ts';
import { isolateTarget } from './side-pass.ts';

/** A map reaches this much beyond its range, so the viewer can walk a while before it is redrawn. */
export const SHADOW_MARGIN = 0.14;
/** How far toward the light casters are looked for, and how far behind it receivers, in metres beyond the map's radius. */
const EXTRA_DEPTH = 80;
/** A caster may stand this many metres outside the map, and still reach into it. */
const CROWN_REACH = 15;
/** In texels. */
const DEPTH_BIAS = 1.5;

/** One square of depths, seen from the light. It is kept from frame to frame, and drawn only when asked. */
export class ShadowMap {
  readonly centre = new Vector3(Infinity, 0, 0);
  readonly toLight = new Vector3();
  private readonly camera: TargetCamera;
  private readonly target: RenderTargetTexture;
  private readonly matrix = new Matrix();
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private range = 1;
  private pass?: ShadowPass;

  constructor(
    private readonly context: Context,
    private readonly name: 'nearShadow' | 'farShadow',
    readonly size: number,
    collect: (pass: ShadowPass) => AbstractMesh[],
  ) {
    const { scene, inputs } = context;
    this.camera = new TargetCamera(`${name} camera`, Vector3.Zero(), scene, false);
    // Left in the scene's list, it would become the active camera when the host's is disposed.
    scene.removeCamera(this.camera);
    this.target = new RenderTargetTexture(name, size, scene, {
      generateDepthBuffer: false,
      format: Constants.TEXTUREFORMAT_RED,
    });
    this.target.activeCamera = this.camera;
    isolateTarget(this.target);
    this.target.getCustomRenderList = () => collect(this.pass!);
    inputs.setTexture(name, createDepthTexture(this.target, `${name} depths`));
  }

  private get radius(): number {
    return this.range * (1 + SHADOW_MARGIN);
  }

  /** Draws it round the eye. */
  draw(owner: CameraPass, range: number): void {
    const { scene, world, space } = this.context;
    const { eye } = owner;
    const { camera, centre, toLight, right, up } = this;
    this.range = range;
    const { radius } = this;
    const { x, y, z } = daylightOf(world.entities).toLight;
    toLight.set(x, y, z);
    findLightAxes(toLight, right, up);

    // Moving by whole texels puts every shadow on the texels that it had before, so none crawls.
    if (!(Vector3.Distance(centre, eye) < radius)) centre.copyFrom(eye);
    const texel = (2 * radius) / this.size;
    const step = eye.subtract(centre);
    for (const axis of [right, up, toLight]) axis.scaleAndAddToRef(Math.round(step.dot(axis) / texel) * texel, centre);

    const depth = radius + EXTRA_DEPTH;
    camera.position.copyFrom(toLight).scaleInPlace(depth).addInPlace(centre);
    camera.position.z *= space.north;
    camera.setTarget(new Vector3(centre.x, centre.y, space.north * centre.z));
    [camera.orthoLeft, camera.orthoRight, camera.orthoBottom, camera.orthoTop] = [-radius, radius, -radius, radius];
    [camera.minZ, camera.maxZ] = [0, 2 * depth];
    // The maps compare depths one way, whichever way the host's pictures do.
    const engine = scene.getEngine();
    const isReversed = engine.useReverseDepthBuffer;
    engine.useReverseDepthBuffer = false;
    // Babylon compiles a material anew for an orthographic camera, so this one is that only while its matrix is made.
    camera.unfreezeProjectionMatrix();
    camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
    camera.freezeProjectionMatrix(camera.getProjectionMatrix(true));
    camera.mode = Camera.PERSPECTIVE_CAMERA;
    this.pass = { name: 'shadow', owner, centre, radius: radius + CROWN_REACH, isNear: this.name === 'nearShadow' };
    setPassInputs(this.context, this.pass, this.size);
    try {
      this.target.render();
    } finally {
      engine.useReverseDepthBuffer = isReversed;
    }
  }

  /** Gives shaders the matrix from a place to a texel and a depth. */
  publish(): void {
    const { inputs } = this.context;
    const { anchor } = this.context.space;
    const { right, up, toLight, radius } = this;
    const [x, y, z] = [this.centre.x - anchor.x, this.centre.y, this.centre.z - anchor.z];
    const across = 0.5 / radius;
    const deep = -0.5 / (radius + EXTRA_DEPTH);
    const bias = (deep * DEPTH_BIAS * 2 * radius) / this.size;
    const shift = (axis: Vector3, scale: number): number => 0.5 - scale * (axis.x * x + axis.y * y + axis.z * z);
    // prettier-ignore
    this.matrix.set(
      right.x * across, up.x * across, toLight.x * deep, 0,
      right.y * across, up.y * across, toLight.y * deep, 0,
      right.z * across, up.z * across, toLight.z * deep, 0,
      shift(right, across), shift(up, across), shift(toLight, deep) + bias, 1,
    );
    inputs.setMatrix(`${this.name}Matrix`, this.matrix);
  }

  dispose(): void {
    this.target.dispose();
    this.camera.dispose();
  }
}
