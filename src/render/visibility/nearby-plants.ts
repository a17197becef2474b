import { TREE_KINDS, type Placement } from '../../generate/catalogue/kinds.ts';
import type { Tile } from '../../generate/tiles/tile.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import type { Quality } from '../../params/quality.ts';
import { cairnStones, type World } from '../../world/world.ts';

/** The list holds until the eye has moved this many metres. */
const SLACK = 8;
/** Trees within this many metres are looked at one by one. The tiles that list their plants reach further. */
export const NEARBY_RANGE = 200;

/** How far boulders and logs are drawn, in metres. Small stones end sooner; see `settleProp`. */
export const propRange = (quality: Quality, scale = 1): number =>
  Math.min(2 * quality.meshRange, NEARBY_RANGE) * Math.min(1, 1.5 * scale);

/** What stands round the eye, nearest first. */
export class NearbyPlants {
  trees: Placement[] = [];
  /** Boulders, logs and the stones of cairns. */
  props: Placement[] = [];
  /** Where the list was made from, in whole metres. */
  readonly from = { x: NaN, z: NaN };
  /** Counts the times that it was made. */
  revision = 0;
  private shown?: World['shown'];
  private stones?: readonly Placement[];
  private quality?: Quality;
  private grounds: Tile[] = [];

  constructor(private readonly world: World) {}

  follow(eye: Vector): void {
    const { world, from } = this;
    const stones = cairnStones(world);
    const isCurrent =
      (eye.x - from.x) ** 2 + (eye.z - from.z) ** 2 < (SLACK - 1) ** 2 &&
      this.stones === stones &&
      this.quality === world.quality;
    if (isCurrent && this.shown === world.shown) return;
    this.shown = world.shown;
    const grounds = world.shown
      .filter(({ tile }) => tile.distance < NEARBY_RANGE + 3 * SLACK)
      .map(({ ground }) => ground!);
    // Most tiles that come and go are far away.
    if (isCurrent && grounds.length === this.grounds.length && grounds.every((ground) => this.grounds.includes(ground)))
      return;
    Object.assign(this, { stones, grounds, quality: world.quality });
    Object.assign(from, { x: Math.round(eye.x), z: Math.round(eye.z) });
    this.gather([...grounds.map(({ plants }) => plants), stones]);
  }

  /** Sorted to the nearest metre, by buckets. */
  private gather(lists: (readonly Placement[])[]): void {
    const { from, world } = this;
    const rings: Placement[][] = [];
    for (const plants of lists) {
      for (const plant of plants) {
        const away = Math.sqrt((plant.x - from.x) ** 2 + (plant.z - from.z) ** 2);
        const range = plant.kind < TREE_KINDS ? NEARBY_RANGE : propRange(world.quality, plant.scale) + SLACK;
        if (away < range) (rings[Math.floor(away)] ??= []).push(plant);
      }
    }
    const sorted = rings.flat();
    this.trees = sorted.filter(({ kind }) => kind < TREE_KINDS);
    this.props = sorted.filter(({ kind }) => kind >= TREE_KINDS);
    this.revision++;
  }
}
