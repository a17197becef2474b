import type { Tile } from '../generate/tile';
import type { Entity, TileEntity } from '../world/components';
import type { Context, View } from './context';

/** Uploads something for each tile as its ground arrives, and disposes it when that ground is replaced or removed. */
export function watchTiles<Uploaded extends { dispose(): void }>(
  { world }: Context,
  upload: (entity: TileEntity, ground: Tile) => Uploaded | undefined,
): ReadonlyMap<Entity, Uploaded> {
  const uploads = new Map<Entity, Uploaded>();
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

/** Enables the nodes of the tiles that are shown. The others wait, ready to stand in. */
export function createTileSwitch({ world, nodeOf }: Context): View {
  const grounds = world.entities.with('tile', 'ground');
  let shown: TileEntity[] = [];
  grounds.onEntityAdded.subscribe((entity) => nodeOf(entity).setEnabled(entity.tile.shown));
  return {
    sync() {
      if (shown === world.shown) return;
      shown = world.shown;
      for (const entity of grounds) {
        if (nodeOf(entity).isEnabled(false) !== entity.tile.shown) nodeOf(entity).setEnabled(entity.tile.shown);
      }
    },
  };
}
