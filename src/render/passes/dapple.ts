import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { wrap } from '../../generate/scalar.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import { ANCHOR_STEP } from '../space.ts';

/** The gaps that let the sun through crowns repeat after this many metres. */
export const DAPPLE_PERIOD = 40;

/** Sets the two axes of a picture that is taken from the light. */
export function findLightAxes({ x, y, z }: Vector, right: Vector3, up: Vector3): void {
  right.set(-z, 0, x).normalize();
  up.set(-right.z * y, right.z * x - right.x * z, right.x * y);
}

/** Nudges an axis until a step of the anchor holds whole repeats, as it does of every other pattern. */
function repeatWithAnchor(axis: Vector3): void {
  axis.x = Math.round(axis.x * ANCHOR_STEP) / ANCHOR_STEP;
  axis.z = Math.round(axis.z * ANCHOR_STEP) / ANCHOR_STEP;
}

/**
 * The viewer's place in the pattern of gaps that is cut through the crowns. The pattern turns with the sun. Turning
 * about the origin, it would race over far ground, so it turns about the viewer, whose steps are summed here.
 */
export class Dapple {
  across = 0;
  along = 0;
  /** The pattern's axes, in repeats for each metre. */
  readonly right = new Vector3();
  readonly up = new Vector3();
  private readonly last = new Vector3();

  /** A frozen picture must not depend on the way there, so it counts from the origin. */
  follow(viewer: Vector3, toLight: Vector, isFrozen: boolean): void {
    const { last, right, up } = this;
    findLightAxes(toLight, right, up);
    right.scaleInPlace(1 / DAPPLE_PERIOD);
    up.scaleInPlace(1 / DAPPLE_PERIOD);
    if (isFrozen) {
      this.across = this.along = 0;
      last.setAll(0);
      repeatWithAnchor(right);
      repeatWithAnchor(up);
    }
    const step = viewer.subtractToRef(last, last);
    this.across = wrap(this.across + step.dot(right), 1);
    this.along = wrap(this.along + step.dot(up), 1);
    last.copyFrom(viewer);
  }
}
