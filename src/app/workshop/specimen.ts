import type { Scene } from '@babylonjs/core/scene.js';
import { seedIndex, treeSeed } from '../../generate/catalogue/families/trees.ts';
import type { Flora } from '../../generate/catalogue/flora.ts';
import { packImpostors } from '../../generate/tiles/impostor-rows.ts';
import { BANDS } from '../../generate/textures/silhouette.ts';
import { buildTile, tileWidth, type Tile } from '../../generate/tiles/tile.ts';
import type { Shape } from '../../generate/tree/shape.ts';
import { traceSkeleton, type Bone } from '../../generate/tree/skeleton.ts';
import { speciesOf } from '../../params/species.ts';
import { createViews } from '../../render/views.ts';
import type { TileEntity } from '../../world/components.ts';
import { addEntity, replaceComponent } from '../../world/entities.ts';
import { runSystems } from '../../world/frame.ts';
import { editWorld } from '../../world/commands/edit-world.ts';
import { createWork, isPending, request } from '../../world/streaming/work.ts';
import { createWorld, type World } from '../../world/world.ts';

/** A distance that the camera never reaches, and one that it is always beyond, in metres. */
const [FAR, NEAR] = [1000, 0.001];

/** Each way of showing the tree: the ranges that make the world's views choose it, and how much there is of it. */
export const STAGES = {
  Skeleton: { fullTreeRange: FAR, meshRange: FAR, size: ({ bones }) => bones.length },
  Prisms: { fullTreeRange: FAR, meshRange: FAR, size: ({ shape }) => shape.woodEnd / 3 },
  Near: { fullTreeRange: FAR, meshRange: FAR, size: ({ shape }) => shape.indices.length / 3 },
  Middle: { fullTreeRange: NEAR, meshRange: FAR, size: ({ shape }) => (shape.reducedEnd - shape.reducedStart) / 3 },
  Far: { fullTreeRange: NEAR, meshRange: NEAR, size: () => 2 * BANDS },
} satisfies Record<string, { fullTreeRange: number; meshRange: number; size(grown: Grown): number }>;
export type StageName = keyof typeof STAGES;

export interface Choice {
  species: string;
  seed: string;
  stage: StageName;
}

/** The tree that is on show. */
export interface Grown {
  shape: Shape;
  bones: Bone[];
}

/** Clear daylight, and no water for the roots to stand in. */
const STUDIO = { hour: 10, 'sky.dayMinutes': 0, 'sky.clouds': 0.3, 'light.lantern': false, 'water.level': -100 };

const withoutLeaves = (shape: Shape): Shape => ({
  ...shape,
  indices: shape.indices.subarray(0, shape.woodEnd),
  reducedEnd: shape.woodEnd,
});

/**
 * A second world, with no land and one tile that holds one tree. The same job grows it and the same views draw it as
 * in the real one, whose edits it follows. `onGrown` hears of every tree that is put on show.
 */
export function createSpecimen(
  scene: Scene,
  real: World,
  choice: Choice,
  onGrown: (grown: Grown) => void,
): { update(seconds: number): void; isGrowing(): boolean; dispose(): void } {
  const world = createWorld(real.jobs, {}, { land: false, water: false });
  const views = createViews(scene, world, true);
  const address = { level: 0, column: 0, row: 0 };
  const tile = { address, work: createWork<Tile>(), revision: 0, distance: 0, wanted: true, split: false, shown: true };
  const plot: TileEntity = addEntity(world.entities, 'plot', world.tiles.node, { tile: { ...tile, children: [] } });
  // With no land, no view draws this ground; only what is planted on it shows.
  const soil = buildTile(world.land, address, real.quality);
  const growing = createWork<Flora>();
  let flora: Flora | undefined;
  let followed = '';
  let shown = '';

  function follow(): void {
    const state = `${real.revisions.uniforms} ${choice.seed}`;
    if (state !== followed) editWorld(world, { ...real.edits, ...STUDIO, seed: choice.seed }, {});
    followed = state;
    for (const name of ['patterns', 'clouds'] as const) {
      const supplied = real.assets[name][name];
      if (supplied && !world.assets[name][name]) replaceComponent(world.entities, world.assets[name], name, supplied);
    }
    // One job at a time, so that the tree lags a dragged slider by one growing at most.
    if (!isPending(growing)) request(world, growing, `${world.revisions.plants}`, -500, 'flora', null);
    flora = growing.arrival?.result ?? flora;
    growing.arrival = undefined;
    real.failure ??= world.failure;
  }

  function plant(grown: Flora): void {
    const kind = world.catalogue.variantsOf(choice.species)[0];
    const shape = grown.shapes[kind];
    const shapes = choice.stage === 'Prisms' ? grown.shapes.with(kind, withoutLeaves(shape)) : grown.shapes;
    const plants = [{ x: 0, y: 0, z: 0, kind, turn: 0, scale: 1, tint: 0.2, lean: 0 }];
    const mesh = { ...soil.mesh, minHeight: 0, maxHeight: 0 };
    const { vertices, chunks } = packImpostors(plants, { x: 0, z: 0, width: tileWidth(0) }, mesh);
    replaceComponent(world.entities, world.assets.flora, 'flora', { ...grown, shapes });
    replaceComponent(world.entities, plot, 'ground', {
      ...soil,
      plants,
      mesh,
      impostors: vertices,
      chunks: { ...soil.chunks, trees: chunks },
    });
    world.tiles.shown = [plot];
    const bones = traceSkeleton(
      speciesOf(world.params, choice.species),
      treeSeed(world.params, seedIndex(choice.species)),
    );
    onGrown({ shape, bones });
  }

  return {
    update(seconds) {
      follow();
      const { fullTreeRange, meshRange } = STAGES[choice.stage];
      world.quality = { ...real.quality, fullTreeRange, meshRange, treeRange: 10 * FAR, barkRelief: true };
      const state = `${growing.received} ${choice.species} ${choice.stage}`;
      if (flora && state !== shown) plant(flora);
      if (flora) shown = state;
      runSystems(world, seconds);
      views.sync(scene.activeCamera!);
    },
    isGrowing: () => growing.key !== `${world.revisions.plants}` || isPending(growing) || !views.isComplete(),
    dispose: views.dispose,
  };
}
