import { tileWidth, type TileAddress } from '../../generate/tiles/tile.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import type { Quality } from '../../params/quality.ts';
import type { TileEntity } from '../components.ts';
import { addEntity, type Entities } from '../entities.ts';
import { footprintOf, type Quadtree } from './quadtree.ts';
import { detailFor, ROOT_LEVEL } from './tile-detail.ts';
import { cancel, createWork, request, type JobContext } from './work.ts';

/** The plan stands until the viewer has moved this many metres. */
const REPLAN_DISTANCE = 4;
/** A split tile stays split this much further out, so pacing on a border builds nothing twice. */
const HYSTERESIS = 1.1;
/** Tiles are built this many metres before they come into range, which is two seconds of the fastest flight. */
const ROOT_LEAD = 1200;

/** What the viewer needs of the land. */
export interface Demand {
  eye: Vector;
  /** How far the land is drawn, in metres. */
  range: number;
  quality: Quality;
  hasTrees: boolean;
}

function abandon({ tile }: TileEntity): void {
  if (!tile.wanted) return;
  tile.wanted = tile.split = false;
  cancel(tile.work);
  tile.children.forEach(abandon);
}

/** Compares the quadtree that the viewer needs with the one that exists, and asks for what is missing or stale. */
export function planTiles(entities: Entities, tiles: Quadtree, context: JobContext, demand: Demand): void {
  const { eye, range, quality, hasTrees } = demand;
  const { plan, roots } = tiles;
  const { revisions, land } = context;
  const reach = range + ROOT_LEAD;
  const { splitDistance, errorAngle } = quality;
  const treeRange = hasTrees ? quality.treeRange : 0;
  const detailKey = `${splitDistance} ${errorAngle} ${treeRange}`;
  const planKey = `${detailKey} ${Math.round(range / 500)}`;
  const startsOver = planKey !== plan.detail;
  const hasMoved = Math.hypot(eye.x - plan.x, eye.y - plan.y, eye.z - plan.z) >= REPLAN_DISTANCE;
  if (!startsOver && !hasMoved && plan.revision === revisions.ground) return;
  Object.assign(plan, eye, { detail: planKey, revision: revisions.ground });
  tiles.hasChanged = true;

  const full = { ...quality, treeRange };
  const clearance = eye.y - land.bare.heightAt(eye.x, eye.z);

  function visit(address: TileAddress, siblings: TileEntity[], parent?: TileEntity): void {
    const { level, column, row } = address;
    const width = tileWidth(level);
    const gap = (from: number, index: number): number => Math.max(0, index * width - from, from - (index + 1) * width);
    const distance = Math.hypot(gap(eye.x, column), gap(eye.z, row));
    let entity = siblings.find(({ tile }) => tile.address.column === column && tile.address.row === row);
    // Families are always whole. A child that came into range later would bring back its parent until it was built.
    if (!parent && distance > reach) return entity && abandon(entity);
    if (!entity) {
      const tile = {
        address,
        work: createWork<never>(),
        revision: -1,
        distance,
        wanted: true,
        split: false,
        shown: false,
        children: [],
      };
      const position = { x: column * width, y: 0, z: row * width };
      entity = addEntity(entities, `tile ${level}: ${column}, ${row}`, tiles.node, { tile }, position);
      siblings.push(entity);
    }

    const { tile } = entity;
    tile.wanted = true;
    tile.distance = distance;
    tile.split =
      level > 0 &&
      distance <= reach &&
      Math.max(distance, 0.6 * clearance) < splitDistance * width * (tile.split ? HYSTERESIS : 1);
    // Roots come first, so there is always ground. Then each family of four, by its parent's distance, coarse before fine.
    const priority = parent ? parent.tile.distance - level : -100 + distance / width;
    const editedAt = revisions.groundIn(footprintOf(address));
    // An edit elsewhere leaves it as new as the tiles that are built again.
    if (tile.revision >= editedAt) tile.revision = revisions.ground;
    const detail = detailFor(tile, full, startsOver || editedAt !== tile.editedAt ? undefined : tile.detail);
    Object.assign(tile, { editedAt, detail });
    const key = `${editedAt} ${detailKey} ${detail.seenFrom} ${detail.treeRange}`;
    request(context, tile.work, key, priority, 'tile', { address, detail });
    if (!tile.split) return tile.children.forEach(abandon);
    for (let child = 0; child < 4; child++) {
      visit({ level: level - 1, column: 2 * column + (child & 1), row: 2 * row + (child >> 1) }, tile.children, entity);
    }
  }

  const width = tileWidth(ROOT_LEVEL);
  const [west, east, south, north] = [eye.x - reach, eye.x + reach, eye.z - reach, eye.z + reach].map((edge) =>
    Math.floor(edge / width),
  );
  for (const root of roots) {
    const { column, row } = root.tile.address;
    if (column < west || column > east || row < south || row > north) abandon(root);
  }
  for (let row = south; row <= north; row++) {
    for (let column = west; column <= east; column++) visit({ level: ROOT_LEVEL, column, row }, roots);
  }
}
