import type { Plane } from '@babylonjs/core/Maths/math.plane';
import { BOX, type Chunks } from '../generate/chunks';
import type { Vector } from '../generate/tree/transform-stack';
import { RAYS, Skyline } from '../world/skyline';
import type { World } from '../world/world';

/** What a pass wants of one set of chunks. */
export interface Interest {
  /** Left out for shadows, whose casters need not be in sight. */
  frustum?: Plane[];
  /** Chunks further than this many metres are left out. */
  range: number;
  /** How far each box is widened and raised, for trees, whose boxes hold only their feet. */
  crown?: { radius: number; height: number };
  /** Only what stands in or behind visible water. */
  byWater?: boolean;
}

/** Decides which chunks of the tiles can be seen: in the frustum, in range, and not behind the skyline. */
export class Culling {
  readonly skyline: Skyline;
  /** Along each ray, the distance to the nearest water in the picture. */
  private readonly waterFrom = new Float32Array(RAYS);
  /** The centre and the half sizes of the box under test, in the world. */
  private readonly box = { x: 0.5, y: 0.5, z: 0.5, halfX: 0.5, halfY: 0.5, halfZ: 0.5 };

  constructor(private readonly world: World) {
    this.skyline = new Skyline(world);
  }

  /** Notes where the camera sees water, and gives the distance to the nearest: infinite if there is none. */
  findWater(frustum: Plane[], submerged: boolean): number {
    const { world, skyline, waterFrom, box } = this;
    const everywhere = submerged || !world.parts.land;
    waterFrom.fill(everywhere ? 0 : Infinity);
    let nearest = everywhere ? 0 : Infinity;
    for (const { ground, transform } of everywhere ? [] : world.shown) {
      const { boxes } = ground!.chunks.bed;
      for (let at = 0; at < boxes.length; at += BOX) {
        this.place(boxes, at, transform.position, 0, 0);
        box.y = world.params['water.level'];
        box.halfY = 0;
        if (!this.isInFrustum(frustum) || this.isHidden(false)) continue;
        for (let ray = skyline.firstRay; ray <= skyline.lastRay; ray++)
          waterFrom[ray % RAYS] = Math.min(waterFrom[ray % RAYS], skyline.nearest);
        nearest = Math.min(nearest, Math.max(0, skyline.nearest));
      }
    }
    return nearest;
  }

  /** Writes 1 or 0 for each chunk into `seen`, and says whether that changed anything. */
  mark({ boxes }: Chunks, corner: Vector, { frustum, range, crown, byWater }: Interest, seen: Uint8Array): boolean {
    const { box } = this;
    const eye = this.world.nodes.viewer.transform.position;
    let changed = false;
    for (let chunk = 0; chunk < seen.length; chunk++) {
      this.place(boxes, chunk * BOX, corner, crown?.radius ?? 0, crown?.height ?? 0);
      const gapX = Math.max(0, Math.abs(box.x - eye.x) - box.halfX);
      const gapZ = Math.max(0, Math.abs(box.z - eye.z) - box.halfZ);
      let visible = gapX * gapX + gapZ * gapZ < range * range;
      if (visible && frustum)
        visible = this.isInFrustum(frustum) && !this.isHidden(crown !== undefined) && (!byWater || this.isByWater());
      changed ||= seen[chunk] !== Number(visible);
      seen[chunk] = Number(visible);
    }
    return changed;
  }

  private place(boxes: Float32Array, at: number, corner: Vector, wider: number, higher: number): void {
    const { box } = this;
    box.halfX = (boxes[at + 3] - boxes[at]) / 2 + wider;
    box.halfY = (boxes[at + 4] - boxes[at + 1] + higher) / 2;
    box.halfZ = (boxes[at + 5] - boxes[at + 2]) / 2 + wider;
    box.x = corner.x + (boxes[at] + boxes[at + 3]) / 2;
    box.y = boxes[at + 1] + box.halfY;
    box.z = corner.z + (boxes[at + 2] + boxes[at + 5]) / 2;
  }

  private isInFrustum(frustum: Plane[]): boolean {
    const { x, y, z, halfX, halfY, halfZ } = this.box;
    for (let side = frustum.length - 1; side >= 0; side--) {
      const { normal, d } = frustum[side];
      const reach = Math.abs(normal.x) * halfX + Math.abs(normal.y) * halfY + Math.abs(normal.z) * halfZ;
      if (normal.x * x + normal.y * y + normal.z * z + d < -reach) return false;
    }
    return true;
  }

  private isHidden(isTrees: boolean): boolean {
    const { x, y, z, halfX, halfY, halfZ } = this.box;
    const radius = Math.sqrt(halfX * halfX + halfZ * halfZ);
    this.skyline.aim(x, z, radius);
    return this.skyline.hides(y + halfY, radius, isTrees);
  }

  private isByWater(): boolean {
    const { firstRay, lastRay, nearest } = this.skyline;
    const furthest = nearest + 2 * (this.box.halfX + this.box.halfZ) + 3;
    for (let ray = firstRay; ray <= lastRay; ray++) if (this.waterFrom[ray % RAYS] <= furthest) return true;
    return false;
  }
}
