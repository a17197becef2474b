import type { Plane } from '@babylonjs/core/Maths/math.plane';
import type { Plant } from '../generate/kinds';
import type { Shape } from '../generate/tree/shape';
import { BOX, type Chunks } from '../generate/chunks';
import type { Vector } from '../generate/tree/transform-stack';
import { NEARBY_RANGE, NearbyPlants } from '../world/nearby-plants';
import { Box, RAYS, Skyline } from '../world/skyline';
import { Thicket } from '../world/thicket';
import type { World } from '../world/world';

/** How far each box is widened and raised, for trees, whose boxes hold only their feet. */
interface Crown {
  radius: number;
  height: number;
}
const NO_CROWN: Crown = { radius: 0, height: 0 };

/** What a pass wants of one set of chunks. */
export interface Interest {
  /** Left out for shadows, whose casters need not be in sight. */
  frustum?: Plane[];
  /** Chunks further than this many metres are left out. */
  range: number;
  crown?: Crown;
  /** Only what stands in or behind visible water. */
  byWater?: boolean;
}

/** Decides which chunks of the tiles can be seen: in the frustum, in range, and not behind the skyline. */
export class Culling {
  readonly nearby: NearbyPlants;
  /** For each nearby tree, one bit for each of its bands that the camera sees. */
  seenBands = new Uint8Array(0);
  private readonly skyline: Skyline;
  private readonly thicket: Thicket;
  /** Along each ray, the distance to the nearest water in the picture. */
  private readonly waterFrom = new Float32Array(RAYS);
  /** The box under test. One is reused, so that thousands of tests a frame allocate nothing. */
  private readonly box = new Box();

  constructor(private readonly world: World) {
    this.nearby = new NearbyPlants(world);
    this.skyline = new Skyline(world);
    this.thicket = new Thicket(this.skyline);
  }

  /** Begins a frame: finds what the land and the nearby trees hide from the camera. */
  look(eye: Vector, frustum: Plane[], submerged: boolean): void {
    const { nearby, thicket } = this;
    const { flora } = this.world.supplies.flora;
    nearby.follow(eye);
    this.skyline.follow(eye);
    thicket.clear(eye);
    if (this.seenBands.length < nearby.trees.length) this.seenBands = new Uint8Array(2 * nearby.trees.length);
    this.seenBands.fill(0);
    for (let index = 0; flora && !submerged && index < nearby.trees.length; index++) {
      const tree = nearby.trees[index];
      if (this.isPlantInFrustum(tree, flora.shapes[tree.kind], frustum))
        this.seenBands[index] = thicket.add(tree, flora);
    }
  }

  /** Babylon culls thin instances as one box, so each is tested before it is listed. */
  isPlantInFrustum({ x, y, z, scale, lean }: Plant, { radius, height }: Shape, frustum: Plane[]): boolean {
    const { box } = this;
    box.x = x;
    box.y = y + (height * scale) / 2;
    box.z = z;
    box.halfX = box.halfZ = (radius + Math.abs(lean) * height) * scale;
    box.halfY = (height / 2 + radius / 2) * scale;
    return this.isInFrustum(frustum);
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
        this.place(boxes, at, transform.position, NO_CROWN);
        box.y = world.params['water.level'];
        box.halfY = 0;
        if (!this.isInFrustum(frustum) || skyline.hides(box, false) || this.thicket.hides(box, false)) continue;
        for (let ray = skyline.firstRay; ray <= skyline.lastRay; ray++)
          waterFrom[ray % RAYS] = Math.min(waterFrom[ray % RAYS], skyline.nearest);
        nearest = Math.min(nearest, Math.max(0, skyline.nearest));
      }
    }
    return nearest;
  }

  /** Writes 1 or 0 for each chunk into `seen`, and says whether that changed anything. */
  mark({ boxes, whole }: Chunks, corner: Vector, interest: Interest, seen: Uint8Array): boolean {
    const isAnySeen = seen.length > 0 && this.isSeen(whole, 0, corner, interest);
    let changed = false;
    for (let chunk = 0; chunk < seen.length; chunk++) {
      const mark = isAnySeen && this.isSeen(boxes, chunk * BOX, corner, interest) ? 1 : 0;
      changed ||= seen[chunk] !== mark;
      seen[chunk] = mark;
    }
    return changed;
  }

  private isSeen(boxes: Float32Array, at: number, corner: Vector, interest: Interest): boolean {
    const { box } = this;
    const { frustum, crown } = interest;
    const eye = this.world.nodes.viewer.transform.position;
    this.place(boxes, at, corner, crown ?? NO_CROWN);
    const gapX = Math.max(0, Math.abs(box.x - eye.x) - box.halfX);
    const gapZ = Math.max(0, Math.abs(box.z - eye.z) - box.halfZ);
    if (gapX * gapX + gapZ * gapZ >= interest.range * interest.range) return false;
    if (!frustum) return true;
    return (
      this.isInFrustum(frustum) &&
      !this.skyline.hides(box, crown !== undefined) &&
      (interest.byWater
        ? this.isByWater()
        : !this.thicket.hides(box, crown !== undefined) && !(crown && this.isNearby()))
    );
  }

  private place(boxes: Float32Array, at: number, corner: Vector, { radius: wider, height: higher }: Crown): void {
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

  /** Whether all the trees of a chunk are drawn from the list of nearby ones instead. */
  private isNearby(): boolean {
    const { box, nearby } = this;
    const east = Math.abs(box.x - nearby.from.x) + box.halfX;
    const north = Math.abs(box.z - nearby.from.z) + box.halfZ;
    return east * east + north * north < NEARBY_RANGE * NEARBY_RANGE;
  }

  private isByWater(): boolean {
    const { firstRay, lastRay, nearest } = this.skyline;
    const furthest = nearest + 2 * (this.box.halfX + this.box.halfZ) + 3;
    for (let ray = firstRay; ray <= lastRay; ray++) if (this.waterFrom[ray % RAYS] <= furthest) return true;
    return false;
  }
}
