import { tileWidth, type TileAddress } from '../../generate/tiles/tile.ts';
import type { TileEntity } from '../components.ts';
import { landRange } from './land-range.ts';
import { detailFor, ROOT_LEVEL } from './tile-detail.ts';
import { cancel, createWork, request } from './work.ts';
import { addEntity, type World } from '../world.ts';

/** The plan stands until the viewer has moved this many metres. */
const REPLAN_DISTANCE = 4;
/** A split tile stays split this much further out, so pacing on a border builds nothing twice. */
const HYSTERESIS = 1.1;
/** Tiles are built this many metres before they come into range, which is two seconds of the fastest flight. */
const ROOT_LEAD = 1200;

function abandon({ tile }: TileEntity): void {
  if (!tile.wanted) return;
  tile.wanted = tile.split = false;
  cancel(tile.work);
  tile.children.forEach(abandon);
}

/** Compares the quadtree that the viewer needs with the one that exists, and asks for what is missing or stale. */
export function planTiles(world: World): void {
  const { plan, quality } = world;
  const eye = world.nodes.viewer.transform.position;
  const range = landRange(world);
  const reach = range + ROOT_LEAD;
  const { splitDistance, errorAngle } = quality;
  const treeRange = world.parts.plants ? quality.treeRange : 0;
  const full = { ...quality, treeRange };
  const workKey = `${world.revisions.ground} ${splitDistance} ${errorAngle} ${treeRange}`;
  const key = `${workKey} ${Math.round(range / 500)}`;
  if (key === plan.key && Math.hypot(eye.x - plan.x, eye.y - plan.y, eye.z - plan.z) < REPLAN_DISTANCE) return;
  const startsOver = key !== plan.key;
  Object.assign(plan, eye, { key, changed: true });

  const clearance = eye.y - world.land.heightAt(eye.x, eye.z);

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
      entity = addEntity(world.entities, `tile ${level}: ${column}, ${row}`, world.nodes.terrain, { tile }, position);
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
    const detail = (tile.detail = detailFor(tile, full, startsOver ? undefined : tile.detail));
    request(world, tile.work, `${workKey} ${detail.seenFrom} ${detail.treeRange}`, priority, 'tile', {
      address,
      detail,
    });
    if (!tile.split) return tile.children.forEach(abandon);
    for (let child = 0; child < 4; child++) {
      visit({ level: level - 1, column: 2 * column + (child & 1), row: 2 * row + (child >> 1) }, tile.children, entity);
    }
  }

  const width = tileWidth(ROOT_LEVEL);
  const [west, east, south, north] = [eye.x - reach, eye.x + reach, eye.z - reach, eye.z + reach].map((edge) =>
    Math.floor(edge / width),
  );
  for (const root of world.roots) {
    const { column, row } = root.tile.address;
    if (column < west || column > east || row < south || row > north) abandon(root);
  }
  for (let row = south; row <= north; row++) {
    for (let column = west; column <= east; column++) visit({ level: ROOT_LEVEL, column, row }, world.roots);
  }
}
