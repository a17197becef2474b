import { World as Entities } from 'miniplex';
import type { Elevation } from '../generate/elevation/elevation.ts';
import type { Placement } from '../generate/catalogue/kinds.ts';
import { createLand, type Land } from '../generate/land/land.ts';
import type { Vector } from '../generate/tree/transform-stack.ts';
import type { Pose } from '../params/link.ts';
import { QUALITIES, type Quality, type QualityName } from '../params/quality.ts';
import { resolveParams, type Edits, type Params } from '../params/schema.ts';
import { GENERATED_ASSETS, workOf, type Entity, type AssetName, type TileEntity } from './components.ts';
import { createDaylight, type Daylight } from './daylight.ts';
import { Obstacles } from './player/obstacles.ts';
import { poseOf } from './player/walker.ts';
import { cancel, createWork, type Ticket, type JobRunner } from './streaming/work.ts';

/** Which parts of the world are drawn. */
export interface Parts {
  land: boolean;
  plants: boolean;
  water: boolean;
  sky: boolean;
}

/** The whole state of one world. Systems change it, and views read it. */
export interface World {
  entities: Entities<Entity>;
  /** The fixed part of the scene graph. The viewer's position is the eye's. */
  nodes: Record<'root' | 'viewer' | 'lantern' | 'terrain' | 'plants' | 'water' | 'sky', Entity>;
  assets: Record<AssetName, Entity>;
  /** The roots of the quadtree, and the tiles that are drawn, nearest first. */
  roots: TileEntity[];
  shown: TileEntity[];
  /** Where the tiles were last planned from, and for what; and whether `shown` is out of date. */
  plan: { x: number; y: number; z: number; key: string; changed: boolean };

  parts: Parts;
  edits: Edits;
  params: Params;
  /** Each counts the edits that have invalidated that much. */
  revisions: { ground: number; plants: number; uniforms: number };
  /** The level that `quality=auto` stands for at present. */
  autoQuality: QualityName;
  quality: Quality;
  /** The camera draws nothing beyond this, in metres. */
  farLimit: number;
  /** How far the head's bobbing lifts the camera above the eye, in metres. */
  headBob: number;
  /** An imported place. `editWorld` builds the land from it. */
  elevation?: Elevation;
  land: Land;
  obstacles: Obstacles;
  /** `clock` is the seconds that wind and waves have moved. */
  time: { hour: number; clock: number };
  daylight: Daylight;
  jobs: JobRunner;
  /** Streaming waits while the place to start is still being sought. */
  placed: boolean;
  /** The latest search for a view, which is the only one that may place the player. */
  search?: Ticket;
  failure?: Error;
}

const NO_STONES: readonly Placement[] = [];

/** The stones of the cairns round the viewer. A tile is too small to know a summit, so none lists them. */
export const cairnStones = (world: World): readonly Placement[] =>
  world.assets.landmarks.landmarks?.stones ?? NO_STONES;

/** Nothing until the player has first been placed. */
export const playerPose = ({ nodes: { viewer } }: World): Pose | undefined => viewer.walker && poseOf(viewer.walker);

export function addEntity<Extra extends object>(
  entities: Entities<Entity>,
  name: string,
  parent: Entity | undefined,
  extra: Extra,
  position: Vector = { x: 0, y: 0, z: 0 },
): Entity & Extra {
  return entities.add({ name, transform: { position, parent }, ...extra });
}

/** Views upload a component when it is added, so replacing one is removing and adding. */
export function replaceComponent<Name extends keyof Entity>(
  world: World,
  entity: Entity,
  name: Name,
  value: Entity[Name],
): void {
  world.entities.removeComponent(entity, name);
  world.entities.addComponent(entity, name, value);
}

/** Removes an entity with its descendants, and drops their jobs. */
export function removeEntity(entities: Entities<Entity>, entity: Entity): void {
  for (const child of entities.entities.filter((other) => other.transform.parent === entity))
    removeEntity(entities, child);
  const work = workOf(entity);
  if (work) cancel(work);
  entities.remove(entity);
}

export function createWorld(jobs: JobRunner, edits: Edits = {}, parts: Partial<Parts> = {}): World {
  const entities = new Entities<Entity>();
  const root = addEntity(entities, 'vandra', undefined, {});
  const [viewer, terrain, plants, water, sky] = ['viewer', 'terrain', 'plants', 'water', 'sky'].map((name) =>
    addEntity(entities, name, root, {}),
  );
  const lantern = addEntity(entities, 'lantern', viewer, {}, { x: 0, y: -0.2, z: 0 });
  const owners = { patterns: root, clouds: sky, flora: plants, survey: plants, horizon: sky, landmarks: terrain };
  const assets = GENERATED_ASSETS.map((name) => [
    name,
    addEntity(entities, name, owners[name], { asset: { name, work: createWork() } }),
  ]);
  const params = resolveParams(edits);
  const land = createLand(params);
  return {
    entities,
    nodes: { root, viewer, lantern, terrain, plants, water, sky },
    assets: Object.fromEntries(assets) as World['assets'],
    roots: [],
    shown: [],
    plan: { x: 0, y: 0, z: 0, key: '', changed: false },
    parts: { land: true, plants: true, water: true, sky: true, ...parts },
    edits,
    params,
    revisions: { ground: 0, plants: 0, uniforms: 0 },
    autoQuality: 'medium',
    quality: QUALITIES.medium,
    farLimit: Infinity,
    headBob: 0,
    land,
    obstacles: new Obstacles(land),
    time: { hour: params.hour % 24, clock: params.clock },
    daylight: createDaylight(),
    jobs,
    placed: true,
  };
}
