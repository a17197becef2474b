import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { Placement } from '../../generate/catalogue/placement.ts';
import type { Shape } from '../../generate/tree/shape.ts';
import { BOX, type Chunks } from '../../generate/tiles/chunks.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import { isBoxInFrustum } from './frustum.ts';
import { NEARBY_RANGE, type NearbyPlants } from './nearby-plants.ts';
import { Box, RAYS, Skyline } from './skyline.ts';
import { ALL_BANDS, FoliageOcclusion } from './foliage-occlusion.ts';
import type { World } from '../../world/world.ts';

/** How far each box is widened and raised, for trees, whose boxes hold only their feet. */
interface Crown {
  radius: number;
  height: number;
}

/** What a pass wants of one set of chunks. */
export interface CullQuery {
  /** Left out for shadows, whose casters need not be in sight. */
  frustum?: Plane[];
  /** Chunks further than this many metres are left out. */
  range: number;
  crown?: Crown;
  /** Only what stands in or behind visible water. */
  byWater?: boolean;
}

/** The query and the tile under test. Read from objects of many shapes instead, each number would be allocated. */
class Test {
  cornerX = 0.5;
  cornerZ = 0.5;
  range = 0.5;
  wider = 0.5;
  higher = 0.5;
  frustum?: Plane[];
  byWater = false;
}
const ANYWHERE: CullQuery = { range: Infinity };

/** Decides what one camera can see: in the frustum, in range, and not behind the skyline or the nearby trees. */
export class Culling {
  /** For each nearby tree, one bit for each of its bands that the camera sees. */
  seenBands = new Uint8Array(0);
  /** What `findWater` saw: the distance to any, and to the sea, and the solid angle of each by its level. */
  readonly water = { nearest: Infinity, nearestSea: Infinity, coverage: new Map<number, number>() };
  private readonly skyline: Skyline;
  private readonly foliage: FoliageOcclusion;
  /** Along each ray, the distance to the nearest water in the picture. */
  private readonly waterFrom = new Float32Array(RAYS);
  /** The box under test. One is reused, so that thousands of tests a frame allocate nothing. */
  private readonly box = new Box();
  private readonly test = new Test();

  constructor(
    private readonly world: World,
    private readonly nearby: NearbyPlants,
    private readonly eye: Vector,
  ) {
    this.skyline = new Skyline(world);
    this.foliage = new FoliageOcclusion(this.skyline);
  }

  /** Finds what the land and the nearby trees hide from the camera. Both need perspective. */
  look(frustum: Plane[], submerged: boolean, hasPerspective: boolean): void {
    const { nearby, foliage, eye } = this;
    const { flora } = this.world.assets.flora;
    this.skyline.follow(eye, hasPerspective);
    foliage.clear(eye);
    if (this.seenBands.length < nearby.trees.length) this.seenBands = new Uint8Array(2 * nearby.trees.length);
    this.seenBands.fill(0);
    for (let index = 0; flora && !submerged && index < nearby.trees.length; index++) {
      const tree = nearby.trees[index];
      if (this.isPlantInFrustum(tree, flora.shapes[tree.kind], frustum))
        this.seenBands[index] = hasPerspective ? foliage.add(tree, flora) : ALL_BANDS;
    }
  }

  /** Babylon culls thin instances as one box, so each is tested before it is listed. */
  isPlantInFrustum(
    { x, y, z, scale, lean }: Placement,
    { radius, height }: Pick<Shape, 'radius' | 'height'>,
    frustum: Plane[],
  ): boolean {
    const { box } = this;
    box.x = x;
    box.y = y + (height * scale) / 2;
    box.z = z;
    box.halfX = box.halfZ = (radius + Math.abs(lean) * height) * scale;
    box.halfY = (height / 2 + radius / 2) * scale;
    return isBoxInFrustum(frustum, box);
  }

  /** Whether the land hides the plant that `isPlantInFrustum` has just been asked about. */
  isPlantBehindLand(): boolean {
    return this.skyline.hides(this.box, false);
  }

  /** Notes where the camera sees still water, and how much. `level` is the sea's, or that of the water it is under. */
  findWater(frustum: Plane[], level: number, submerged: boolean): void {
    const { world, waterFrom, water } = this;
    const everywhere = submerged || !world.parts.land;
    waterFrom.fill(everywhere ? 0 : Infinity);
    water.nearest = water.nearestSea = everywhere ? 0 : Infinity;
    water.coverage.clear();
    if (everywhere) return void water.coverage.set(level, 2 * Math.PI);
    for (const { ground, transform } of world.tiles.shown) {
      const { boxes } = ground!.chunks.bed;
      const { tarns } = ground!.waters;
      this.adopt(transform.position, ANYWHERE);
      for (let at = 0; at < boxes.length; at += BOX) {
        this.place(boxes, at);
        if (this.noteWater(frustum, level))
          water.nearestSea = Math.min(water.nearestSea, Math.max(0, this.skyline.nearest));
      }
      for (let chunk = 0; tarns && chunk < tarns.levels.length; chunk++) {
        this.place(tarns.chunks.boxes, chunk * BOX);
        if (tarns.levels[chunk] < this.eye.y) this.noteWater(frustum, tarns.levels[chunk]);
      }
    }
  }

  /** Says whether the water over the box under test is seen. */
  private noteWater(frustum: Plane[], level: number): boolean {
    const { skyline, waterFrom, water, box, eye } = this;
    box.y = level;
    box.halfY = 0;
    if (!isBoxInFrustum(frustum, box) || skyline.hides(box, false) || this.foliage.hides(box, false)) return false;
    for (let ray = skyline.firstRay; ray <= skyline.lastRay; ray++)
      waterFrom[ray % RAYS] = Math.min(waterFrom[ray % RAYS], skyline.nearest);
    water.nearest = Math.min(water.nearest, Math.max(0, skyline.nearest));
    // The solid angle of a level patch. Its own area keeps that finite when it lies underfoot.
    const area = 4 * box.halfX * box.halfZ;
    const squared = (box.x - eye.x) ** 2 + (level - eye.y) ** 2 + (box.z - eye.z) ** 2 + area / 4;
    const angle = (area * (eye.y - level)) / (squared * Math.sqrt(squared));
    water.coverage.set(level, (water.coverage.get(level) ?? 0) + angle);
    return true;
  }

  /** Writes 1 or 0 for each chunk into `seen`, and says whether that changed anything. */
  mark({ boxes, whole }: Chunks, corner: Vector, query: CullQuery, seen: Uint8Array): boolean {
    this.adopt(corner, query);
    const isAnySeen = seen.length > 0 && this.isSeen(whole, 0);
    let changed = false;
    for (let chunk = 0; chunk < seen.length; chunk++) {
      const mark = isAnySeen && this.isSeen(boxes, chunk * BOX) ? 1 : 0;
      changed ||= seen[chunk] !== mark;
      seen[chunk] = mark;
    }
    return changed;
  }

  private adopt(corner: Vector, { frustum, range, crown, byWater = false }: CullQuery): void {
    const { test } = this;
    test.cornerX = corner.x;
    test.cornerZ = corner.z;
    test.range = range;
    test.wider = crown?.radius ?? 0;
    test.higher = crown?.height ?? 0;
    test.frustum = frustum;
    test.byWater = byWater;
  }

  private isSeen(boxes: Float32Array, at: number): boolean {
    const { box, eye, test } = this;
    this.place(boxes, at);
    const gapX = Math.max(0, Math.abs(box.x - eye.x) - box.halfX);
    const gapZ = Math.max(0, Math.abs(box.z - eye.z) - box.halfZ);
    if (gapX * gapX + gapZ * gapZ >= test.range * test.range) return false;
    if (!test.frustum) return true;
    const isTrees = test.higher > 0;
    if (!isBoxInFrustum(test.frustum, box) || this.skyline.hides(box, isTrees)) return false;
    // The water shows what leaves hide from the eye.
    if (test.byWater) return this.isByWater();
    return !this.foliage.hides(box, isTrees) && !(isTrees && this.isNearby());
  }

  private place(boxes: Float32Array, at: number): void {
    const { box, test } = this;
    box.halfX = (boxes[at + 3] - boxes[at]) / 2 + test.wider;
    box.halfY = (boxes[at + 4] - boxes[at + 1] + test.higher) / 2;
    box.halfZ = (boxes[at + 5] - boxes[at + 2]) / 2 + test.wider;
    box.x = test.cornerX + (boxes[at] + boxes[at + 3]) / 2;
    box.y = boxes[at + 1] + box.halfY;
    box.z = test.cornerZ + (boxes[at + 2] + boxes[at + 5]) / 2;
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
