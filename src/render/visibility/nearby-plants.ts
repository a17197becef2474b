import { isLandmark, NEAR_RANGE, type KindRow } from '../../generate/catalogue/family.ts';
import type { Placement } from '../../generate/catalogue/placement.ts';
import { COARSEST } from '../../generate/land/land.ts';
import { CRAG_LEVEL, tileWidth, TILE_CELLS, type Tile } from '../../generate/tiles/tile.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import type { Quality } from '../../params/quality.ts';
import type { TileEntity } from '../../world/components.ts';
import type { World } from '../../world/world.ts';

/** The list holds until the eye has moved this many metres. */
const SLACK = 8;
/** Trees within this many metres are looked at one by one. The tiles that list their plants reach further. */
export const NEARBY_RANGE = NEAR_RANGE;
/** A prop has the full range once its scale times this reaches 1, unless its kind says otherwise. */
const FULL_RANGE_PER_SCALE = 1.5;

/** How far boulders and logs are drawn, in metres. */
export const propRange = (quality: Quality): number => Math.min(2 * quality.meshRange, NEARBY_RANGE);

/** How far the largest of a kind is drawn, in metres. Every tile that comes so near lists it. */
export function fullRange(kind: KindRow, quality: Quality): number {
  const { splitDistance, treeRange } = quality;
  if (!isLandmark(kind)) return propRange(quality);
  const width = kind.rangePerScale ? tileWidth(CRAG_LEVEL) : COARSEST.trails * TILE_CELLS;
  return Math.min(treeRange, 2 * width * splitDistance);
}

/** Smaller ones end sooner, at this many metres times their scale; see `sinkProp`. */
export const rangePerScale = (kind: KindRow, quality: Quality): number =>
  kind.rangePerScale ?? FULL_RANGE_PER_SCALE * fullRange(kind, quality);

export const rangeOf = (kind: KindRow, scale: number, quality: Quality): number =>
  Math.min(fullRange(kind, quality), scale * rangePerScale(kind, quality));

/** What stands round the eye, nearest first. */
export class NearbyPlants {
  trees: Placement[] = [];
  /** All that has no impostor, such as boulders and logs. */
  props: Placement[] = [];
  /** Huts, standing stones and crags, on every tile that is drawn and in no order. */
  landmarks: Placement[] = [];
  /** Where the list was made from, in whole metres. */
  readonly from = { x: NaN, z: NaN };
  /** Counts the times that it was made. */
  revision = 0;
  private shown?: TileEntity[];
  private quality?: Quality;
  private grounds: Tile[] = [];

  constructor(private readonly world: World) {}

  follow(eye: Vector): void {
    const { world, from } = this;
    const isCurrent =
      (eye.x - from.x) ** 2 + (eye.z - from.z) ** 2 < (SLACK - 1) ** 2 && this.quality === world.quality;
    if (isCurrent && this.shown === world.tiles.shown) return;
    this.shown = world.tiles.shown;
    this.landmarks = this.shown.flatMap(({ ground }) => ground!.landmarks);
    const grounds = world.tiles.shown
      .filter(({ tile }) => tile.distance < NEARBY_RANGE + 3 * SLACK)
      .map(({ ground }) => ground!);
    // Most tiles that come and go are far away.
    if (isCurrent && grounds.length === this.grounds.length && grounds.every((ground) => this.grounds.includes(ground)))
      return;
    Object.assign(this, { grounds, quality: world.quality });
    Object.assign(from, { x: Math.round(eye.x), z: Math.round(eye.z) });
    this.gather(grounds.map(({ plants }) => plants));
  }

  /** Sorted to the nearest metre, by buckets. */
  private gather(lists: (readonly Placement[])[]): void {
    const { from, world } = this;
    const { kinds } = world.catalogue;
    const rings: Placement[][] = [];
    for (const plants of lists) {
      for (const plant of plants) {
        const away = Math.sqrt((plant.x - from.x) ** 2 + (plant.z - from.z) ** 2);
        const { hasImpostor, range: farthest } = kinds[plant.kind];
        const range = hasImpostor
          ? NEARBY_RANGE
          : Math.min(farthest, rangeOf(kinds[plant.kind], plant.scale, world.quality)) + SLACK;
        if (away < range && !isLandmark(kinds[plant.kind])) (rings[Math.floor(away)] ??= []).push(plant);
      }
    }
    const sorted = rings.flat();
    this.trees = sorted.filter(({ kind }) => kinds[kind].hasImpostor);
    this.props = sorted.filter(({ kind }) => !kinds[kind].hasImpostor);
    this.revision++;
  }
}
