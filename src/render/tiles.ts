import type { Tile } from '../generate/tiles/tile.ts';
import type { TileEntity } from '../world/components.ts';
import type { Context } from './context.ts';

/** Uploads something for each tile as its ground arrives, and disposes it when that ground is replaced or removed. */
export function watchTiles<Uploaded extends { dispose(): void }>(
  { world }: Context,
  upload: (entity: TileEntity, ground: Tile) => Uploaded | undefined,
): ReadonlyMap<TileEntity, Uploaded> {
  const uploads = new Map<TileEntity, Uploaded>();
  const grounds = world.entities.with('tile', 'ground');
  grounds.onEntityAdded.subscribe((entity) => {
    const uploaded = upload(entity, entity.ground);
    if (uploaded) uploads.set(entity, uploaded);
  });
  grounds.onEntityRemoved.subscribe((entity) => {
    uploads.get(entity)?.dispose();
    uploads.delete(entity);
  });
  return uploads;
}
