import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Context } from '../context.ts';
import { createFrustum, locateCamera } from '../space.ts';
import { Culling } from '../visibility/culling.ts';
import { MirrorPlane } from './mirror-plane.ts';
import type { CameraPass } from './pass.ts';

/** What each camera of a frame can see. Passes are kept by their number, so cameras that come and go add none. */
export class CameraPasses {
  private readonly passes: CameraPass[] = [];
  private readonly viewProjection = new Matrix();
  private others = 0;

  constructor(private readonly context: Pick<Context, 'world' | 'space' | 'nearby'>) {}

  /** Undefined before the first frame. */
  get main(): CameraPass | undefined {
    return this.passes[0];
  }

  beginFrame(main: Camera): void {
    this.others = 0;
    this.locate(0, main);
  }

  /** Call just before a camera draws, when nothing can move it any more. */
  look(camera: Camera): CameraPass {
    const pass = this.locate(camera === this.main!.camera ? 0 : ++this.others, camera);
    camera.getViewMatrix().multiplyToRef(camera.getProjectionMatrix(), this.viewProjection);
    this.context.space.findFrustum(this.viewProjection, pass.frustum);
    pass.culling.look(pass.frustum, pass.submerged, camera.mode === Camera.PERSPECTIVE_CAMERA);
    return pass;
  }

  private locate(number: number, camera: Camera): CameraPass {
    const { ground, parts } = this.context.world;
    const pass = (this.passes[number] ??= this.create(number, camera));
    pass.camera = camera;
    locateCamera(camera, pass.eye);
    // The mirror stays with the sea when an edit moves that.
    if (!pass.submerged && pass.plane.level === pass.waterLevel) pass.plane.level = ground.seaLevel;
    const level = ground.waterLevelAt(pass.eye.x, pass.eye.z);
    pass.submerged = parts.water && pass.eye.y < level;
    pass.waterLevel = pass.submerged ? level : ground.seaLevel;
    return pass;
  }

  private create(number: number, camera: Camera): CameraPass {
    const eye = new Vector3();
    const culling = new Culling(this.context.world, this.context.nearby, eye);
    const plane = new MirrorPlane(this.context.world.land.seaLevel);
    return {
      name: 'camera',
      number,
      camera,
      eye,
      frustum: createFrustum(),
      culling,
      waterLevel: plane.level,
      submerged: false,
      plane,
    };
  }
}
