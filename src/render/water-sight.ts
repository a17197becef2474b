import type { Plane } from '@babylonjs/core/Maths/math.plane';
import { tileWidth } from '../generate/tile';
import { isInFrustum } from './batch';
import type { Context } from './context';

/** Whether any tile that dips below the water lies in the frustum. If none does, both water passes are skipped. */
export function isWaterInView({ world }: Context, frustum: Plane[]): boolean {
  const level = world.params['water.level'];
  if (!world.parts.land) return true;
  return world.shown.some(({ tile, ground, transform }) => {
    const half = tileWidth(tile.address.level) / 2;
    return (
      ground!.mesh.minHeight < level &&
      isInFrustum(frustum, transform.position.x + half, level, transform.position.z + half, Math.SQRT2 * half)
    );
  });
}
