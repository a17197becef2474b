import type { Catalogue } from '../generate/catalogue/kinds.ts';
import type { Elevation } from '../generate/elevation/elevation.ts';
import { createLand, type Land } from '../generate/land/land.ts';
import type { Pose } from '../params/link.ts';
import { QUALITIES, type Quality, type QualityName } from '../params/quality.ts';
import { resolveParams, type Edits, type Params } from '../params/schema.ts';
import { GENERATED_ASSETS, type AssetName, type Entity, type Parts } from './components.ts';
import { createDaylight } from './daylight.ts';
import { addEntity, createEntities, type Entities } from './entities.ts';
import { Obstacles } from './player/obstacles.ts';
import { poseOf } from './player/walker.ts';
import { createQuadtree, type Quadtree } from './streaming/quadtree.ts';
import { Revisions } from './streaming/revisions.ts';
import { createWork, type JobRunner, type Ticket } from './streaming/work.ts';
import type { Time } from './systems/advance-day.ts';
import { createWind } from './wind.ts';

/** The lantern is carried this many metres below the eye. */
const LANTERN_DROP = 0.2;

/** The whole state of one world. Systems change it, and views read it. */
export interface World {
  entities: Entities;
  /** The fixed part of the scene graph. The viewer's position is the eye's. */
  nodes: Record<'root' | 'viewer' | 'plants' | 'water' | 'sky', Entity>;
  assets: Record<AssetName, Entity>;
  tiles: Quadtree;

  parts: Parts;
  edits: Edits;
  params: Params;
  revisions: Revisions;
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
  /** What a frame may ask about the ground near the viewer: `land`, or `land.bare` while its plans are on their way. */
  ground: Land;
  /** The land's own, but with the colours and sizes of the latest edit, which need no new land. */
  catalogue: Catalogue;
  obstacles: Obstacles;
  time: Time;
  jobs: JobRunner;
  /** Streaming waits while the place to start is still being sought. */
  placed: boolean;
  /** The latest search for a view, which is the only one that may place the player. */
  search?: Ticket;
  failure?: Error;
}

/** Nothing until the player has first been placed. */
export const playerPose = ({ nodes: { viewer } }: World): Pose | undefined => viewer.walker && poseOf(viewer.walker);

export function createWorld(jobs: JobRunner, edits: Edits = {}, parts: Partial<Parts> = {}): World {
  const entities = createEntities();
  const root = addEntity(entities, 'vandra', undefined, {});
  const [viewer, terrain, plants, water, sky] = ['viewer', 'terrain', 'plants', 'water', 'sky'].map((name) =>
    addEntity(entities, name, root, {}),
  );
  addEntity(entities, 'lantern', viewer, { lantern: { brightness: 0 } }, { x: 0, y: -LANTERN_DROP, z: 0 });
  addEntity(entities, 'sun', sky, { daylight: createDaylight() });
  addEntity(entities, 'wind', sky, { wind: createWind() });
  const owners = {
    patterns: root,
    clouds: sky,
    herbs: root,
    flora: plants,
    survey: plants,
    horizon: sky,
    landmarks: terrain,
    signs: plants,
    regions: terrain,
  };
  const assets = GENERATED_ASSETS.map((name) => [
    name,
    addEntity(entities, name, owners[name], { asset: { name, work: createWork() } }),
  ]);
  const params = resolveParams(edits);
  const land = createLand(params);
  return {
    entities,
    nodes: { root, viewer, plants, water, sky },
    assets: Object.fromEntries(assets) as World['assets'],
    tiles: createQuadtree(terrain),
    parts: { land: true, plants: true, water: true, sky: true, ...parts },
    edits,
    params,
    revisions: new Revisions(),
    autoQuality: 'medium',
    quality: QUALITIES.medium,
    farLimit: Infinity,
    headBob: 0,
    land,
    ground: land.bare,
    catalogue: land.catalogue,
    obstacles: new Obstacles(land.bare),
    time: { hour: params.hour % 24, clock: params.clock },
    jobs,
    placed: true,
  };
}
