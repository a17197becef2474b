import { CANOPY_HEIGHT, CHANNELS } from '../../generate/land/channels.ts';
import { TILE_CELLS, tileWidth } from '../../generate/tiles/tile.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import type { TileEntity } from '../../world/components.ts';
import type { World } from '../../world/world.ts';

export const RAYS = 288;
export const RAYS_PER_RADIAN = RAYS / (2 * Math.PI);
/** Each ray samples the ground from this many metres out, each step this much further than the last. */
const FIRST_STEP = 14;
const GROWTH = 1.13;
const STEPS = 56;
/** The skyline is that of an eye this much higher, so it holds while the real eye stays within `DRIFT`. In metres. */
const HEADROOM = 1.5;
const DRIFT = 1.5;
/** Between two rays there may be a notch, so every ridge counts as this much lower, as rise over run. */
const NOTCH = 0.008;
/** A forest hides the trees behind it, once a ray has run this many metres through it. */
const OPAQUE_FOREST = 70;
const DENSE_FOREST = 0.68 * 255;

/** An upright box in the world: its centre, and half its sizes. As a class of its own, V8 updates its numbers in place. */
export class Box {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  halfX = 0.5;
  halfY = 0.5;
  halfZ = 0.5;
}

/** What the land and its forests hide from the eye. Rays are cast through the drawn tiles as they are first needed. */
export class Skyline {
  /** The rays on both sides of the last box given to `hides`, which may run past `RAYS`, and how far off it lies. */
  firstRay = 0;
  lastRay = 0;
  nearest = 0.5;
  furthest = 0.5;
  private readonly from = Object.assign(new Box(), { x: NaN });
  private readonly spot = new Box();
  private readonly cast = new Uint8Array(RAYS);
  /** For each ray and step, the rise over run below which the ground hides all, and the forest hides trees. */
  private readonly ground = new Float32Array(RAYS * STEPS);
  private readonly canopy = new Float32Array(RAYS * STEPS);
  private readonly treetops = new Float32Array(STEPS);
  private tiles: TileEntity[] = [];
  private blind = false;

  constructor(private readonly world: World) {}

  follow(eye: Vector, hasPerspective: boolean): void {
    const { from, world } = this;
    // From inside a hill, or through a wireframe, the ground hides nothing.
    this.blind =
      !hasPerspective ||
      !world.parts.land ||
      world.params['debug.view'] === 'wireframe' ||
      eye.y < world.ground.heightAt(eye.x, eye.z);
    if (
      this.tiles === world.tiles.shown &&
      Math.hypot(eye.x - from.x, eye.y + HEADROOM - from.y, eye.z - from.z) < DRIFT
    )
      return;
    from.x = eye.x;
    from.y = eye.y + HEADROOM;
    from.z = eye.z;
    this.tiles = world.tiles.shown;
    this.cast.fill(0);
  }

  /** Whether all of a box is hidden. Trees can be hidden by forest too. */
  hides(box: Box, isTrees: boolean): boolean {
    const east = box.x - this.from.x;
    const north = box.z - this.from.z;
    const radius = Math.sqrt(box.halfX * box.halfX + box.halfZ * box.halfZ) + DRIFT;
    const distance = Math.sqrt(east * east + north * north);
    const nearest = (this.nearest = distance - radius);
    this.furthest = distance + radius;
    const bearing = RAYS + Math.atan2(east, north) * RAYS_PER_RADIAN;
    const spread = nearest > 0 ? Math.asin(radius / distance) * RAYS_PER_RADIAN : RAYS / 2;
    this.firstRay = Math.floor(bearing - spread);
    this.lastRay = Math.ceil(bearing + spread);
    const step = this.stepAt(nearest);
    if (step < 0) return false;

    const rise = box.y + box.halfY - this.from.y;
    const tangent = rise / (rise > 0 ? nearest : this.furthest) + NOTCH;
    const line = isTrees ? this.canopy : this.ground;
    for (let turn = this.firstRay; turn <= this.lastRay; turn++) {
      const ray = turn % RAYS;
      if (!this.cast[ray]) this.castRay(ray);
      if (line[ray * STEPS + step] < tangent) return false;
    }
    return true;
  }

  /** The last step of a ray before `distance`, or -1 if the ground hides nothing there. */
  stepAt(distance: number): number {
    if (this.blind || distance < FIRST_STEP) return -1;
    return Math.min(STEPS - 1, Math.floor(Math.log(distance / FIRST_STEP) / Math.log(GROWTH)));
  }

  /** The rise over run below which the ground hides all that lies beyond a step. */
  groundLine(ray: number, step: number): number {
    if (step < 0) return -Infinity;
    if (!this.cast[ray]) this.castRay(ray);
    return this.ground[ray * STEPS + step] - NOTCH;
  }

  private castRay(ray: number): void {
    const { from, spot, treetops } = this;
    const east = Math.sin(ray / RAYS_PER_RADIAN);
    const north = Math.cos(ray / RAYS_PER_RADIAN);
    const woodedTo = 0.8 * this.world.quality.treeRange;
    let ground = -Infinity;
    let canopy = -Infinity;
    let tile: TileEntity | undefined;
    this.cast[ray] = 1;
    for (let step = 0, distance = FIRST_STEP; step < STEPS; step++, distance *= GROWTH) {
      const x = (spot.x = from.x + east * distance);
      const z = (spot.z = from.z + north * distance);
      if (!tile || !holds(tile, spot)) tile = shownTileAt(this.world.tiles.roots, spot);
      treetops[step] = -Infinity;
      if (tile) {
        const { grid, heights, cover } = tile.ground!.survey;
        const at = Math.floor((z - grid.z) / grid.spacing) * (TILE_CELLS + 1) + Math.floor((x - grid.x) / grid.spacing);
        const height = Math.min(
          heights[at],
          heights[at + 1],
          heights[at + TILE_CELLS + 1],
          heights[at + TILE_CELLS + 2],
        );
        ground = Math.max(ground, (height - from.y) / distance);
        if (cover[at * 4 + CHANNELS.forest.component] > DENSE_FOREST && distance < woodedTo)
          treetops[step] = (height + CANOPY_HEIGHT - from.y) / distance;
      }
      // A ray is stopped if it stays below the treetops all through the last stretch of forest.
      let lowest = treetops[step];
      for (
        let back = step - 1, reach = distance;
        distance - reach < OPAQUE_FOREST && lowest > canopy;
        back--, reach /= GROWTH
      ) {
        lowest = back < 0 ? -Infinity : Math.min(lowest, treetops[back]);
      }
      canopy = Math.max(canopy, ground, lowest);
      this.ground[ray * STEPS + step] = ground;
      this.canopy[ray * STEPS + step] = canopy;
    }
  }
}

function holds({ tile, transform: { position } }: TileEntity, { x, z }: Vector): boolean {
  const width = tileWidth(tile.address.level);
  return x >= position.x && z >= position.z && x < position.x + width && z < position.z + width;
}

function shownTileAt(tiles: TileEntity[], spot: Vector): TileEntity | undefined {
  for (const entity of tiles) {
    if (holds(entity, spot)) return entity.tile.shown ? entity : shownTileAt(entity.tile.children, spot);
  }
  return undefined;
}
