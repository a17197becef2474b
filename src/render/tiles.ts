import type { Tile } from '../generate/tiles/tile.ts';
import type { TileEntity } from '../world/components.ts';
import type { Context } from './context.ts';

/** Uploads something for each tile as its ground arrives, and disposes it when that ground is replaced or removed. */
export function watchTiles<Uploaded extends { dispose(): void }>(
  { world, watch }: Context,
  upload: (entity: TileEntity, ground: Tile) => Uploaded | undefined,
): ReadonlyMap<TileEntity, Uploaded> {
  const uploads = new Map<TileEntity, Uploaded>();
  watch(
    world.entities.with('tile', 'ground'),
    (entity) => {
      const uploaded = upload(entity, entity.ground);
      if (uploaded) uploads.set(entity, uploaded);
    },
    (entity) => {
      uploads.get(entity)?.dispose();
      uploads.delete(entity);
    },
  );
  return uploads;
}
