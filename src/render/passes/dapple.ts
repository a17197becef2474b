import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { wrap } from '../../generate/scalar.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import { DAPPLE_PERIOD } from '../materials/shader-constants.ts';

/** Sets the two axes of a picture that is taken from the light. */
export function findLightAxes({ x, y, z }: Vector, right: Vector3, up: Vector3): void {
  right.set(-z, 0, x).normalize();
  up.set(-right.z * y, right.z * x - right.x * z, right.x * y);
}

/**
 * The viewer's place in the pattern of gaps that is cut through the crowns. The pattern turns with the sun. Turning
 * about the origin, it would race over far ground, so it turns about the viewer, whose steps are summed here.
 */
export class Dapple {
  across = 0;
  along = 0;
  private readonly last = new Vector3();
  private readonly right = new Vector3();
  private readonly up = new Vector3();

  /** A frozen picture must not depend on the way there, so it counts from the origin. */
  follow(viewer: Vector3, toLight: Vector, isFrozen: boolean): void {
    const { last, right, up } = this;
    if (isFrozen) {
      this.across = this.along = 0;
      last.setAll(0);
    }
    findLightAxes(toLight, right, up);
    const step = viewer.subtractToRef(last, last);
    this.across = wrap(this.across + step.dot(right) / DAPPLE_PERIOD, 1);
    this.along = wrap(this.along + step.dot(up) / DAPPLE_PERIOD, 1);
    last.copyFrom(viewer);
  }
}
