import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { Box } from './skyline.ts';

export function isBoxInFrustum(frustum: Plane[], { x, y, z, halfX, halfY, halfZ }: Box): boolean {
  for (let side = frustum.length - 1; side >= 0; side--) {
    const { normal, d } = frustum[side];
    const reach = Math.abs(normal.x) * halfX + Math.abs(normal.y) * halfY + Math.abs(normal.z) * halfZ;
    if (normal.x * x + normal.y * y + normal.z * z + d < -reach) return false;
  }
  return true;
}

export function isBallInFrustum(frustum: Plane[], x: number, y: number, z: number, radius: number): boolean {
  for (const { normal, d } of frustum) if (normal.x * x + normal.y * y + normal.z * z + d < -radius) return false;
  return true;
}
