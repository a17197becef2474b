import type { LandViewName, Pose, ViewName } from '../../params/link.ts';
import { speciesOf } from '../../params/species.ts';
import type { Placement } from '../catalogue/placement.ts';
import { Scatter } from '../catalogue/scatter.ts';
import { groundAt, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { clamp, RADIANS } from '../scalar.ts';
import { rankViews, settleView, siteOnSpiral, type Site } from './land-views.ts';
import { findLandmarks, landmarkGridRound } from './landmarks.ts';
import { findNearestPlannedView, isPlannedView, PLANNED_VIEW_REACH } from './planned-views.ts';
import { cliffAhead, isMeadow, isTree, RECIPES, type Recipe } from './view-recipes.ts';

/** The search looks in rings, each twice as wide as the last, out to this many metres. */
const NEAREST_VIEW_REACH = 10_240;
const FIRST_RING = NEAREST_VIEW_REACH / 256;
/** Sites are judged this many at a time, nearest first, and a ring is given up after so many. */
const [BATCH, MOST_SITES] = [12, 60];
/** A tree's height over the distance from which it fills the picture. */
const TREE_FILLS = 0.73;

/** `findView` asks for the finest example within miles. The nearest need only be what its name says. */
interface Search {
  /** Places to stand, for the ring that ends at `reach`. */
  sites(land: Land, from: Point, reach: number): Site[];
  /** Whether the thing is in the picture, where the site alone does not settle that. */
  shows?(land: Land, pose: Pose): boolean;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);
const siteAt = (land: Land, { x, z }: Point): Site => ({ x, z, ...groundAt(land, x, z) });
const isFirm = (site: Site, above: number): boolean => above > 0.15 && site.slope < 0.6;
const toward = ({ x, z }: Point, yaw: number, metres: number): Point => ({
  x: Math.round(x + metres * Math.sin(yaw * RADIANS)),
  z: Math.round(z + metres * Math.cos(yaw * RADIANS)),
});

/** Samples a ring evenly, with more points the larger it is. */
function inRing(approach: Recipe['approach'], suits: Recipe['suits']): Search['sites'] {
  return (land, from, reach) => {
    const count = clamp(reach / 3, 200, 2400);
    const inner = reach > FIRST_RING ? reach / 2 : 0;
    return Array.from({ length: count }, (_, index) =>
      siteOnSpiral(land, approach, from, index, Math.sqrt(inner ** 2 + ((reach ** 2 - inner ** 2) * index) / count)),
    ).filter((site) => suits(site, site.aboveWater, land));
  };
}

function treesRound(land: Land, scatter: Scatter, { x, z }: Point, width: number): Placement[] {
  return scatter.trees({ x: x - width / 2, z: z - width / 2, width }).filter((plant) => isTree(plant, land));
}

const treesAhead = (land: Land, pose: Pose, metres: number, width: number): number =>
  treesRound(land, new Scatter(land), toward(pose, pose.yaw, metres), width).length;

/** Round each of the nearest trees, at the distance that shows it whole. */
function besideTrees(land: Land, from: Point, reach: number): Site[] {
  const scatter = new Scatter(land);
  const found = inRing(undefined, () => true)(land, from, reach).flatMap((site) => treesRound(land, scatter, site, 24));
  const trees = [...new Map(found.map((tree) => [`${tree.x} ${tree.z}`, tree])).values()];
  return nearestFirst(trees, from, 3)
    .flatMap((tree) => {
      const { height, boughLength } = speciesOf(land.params, land.catalogue.kinds[tree.kind].species!);
      const away = Math.max(5, ((height + 0.6 * boughLength) * tree.scale) / TREE_FILLS);
      return [0, 45, 90, 135, 180, 225, 270, 315].map((yaw) => siteAt(land, toward(tree, yaw, away)));
    })
    .filter((site) => isFirm(site, site.aboveWater));
}

/** The summits that the compass and the map name. */
function onSummits(land: Land, from: Point, reach: number): Site[] {
  const landmarks = findLandmarks(land, landmarkGridRound(from, reach));
  const summits = landmarks.filter(({ kind }) => kind === 'summit');
  return nearestFirst(summits, from, 1).map((summit) => siteAt(land, summit));
}

const SEARCHES: Record<LandViewName, Search> = {
  shore: {
    sites: inRing(
      RECIPES.shore.approach,
      (site, above, land) => isFirm(site, above) && above < land.params['cover.sand'] + 2,
    ),
    shows: (land, pose) => [10, 20, 40].some((metres) => siteAt(land, toward(pose, pose.yaw, metres)).aboveWater < 0),
  },
  meadow: { sites: inRing(undefined, isMeadow) },
  forest: {
    sites: inRing(undefined, (site, above) => isFirm(site, above) && site.forest > 0.5),
    shows: (land, pose) => treesAhead(land, pose, 24, 40) >= 6,
  },
  tree: {
    sites: besideTrees,
    shows: (land, pose) => [10, 20, 30].some((metres) => treesAhead(land, pose, metres, 10) > 0),
  },
  cliff: {
    sites: inRing(RECIPES.cliff.approach, RECIPES.cliff.suits),
    shows: (land, pose) => cliffAhead(land, pose) > 1,
  },
  summit: { sites: onSummits },
  underwater: { sites: inRing(RECIPES.underwater.approach, (_, above) => above < -2.4) },
  aerial: { sites: (land, from) => [siteAt(land, from)] },
};

export const showsTree = (land: Land, pose: Pose): boolean => SEARCHES.tree.shows!(land, pose);

function nearestFirst<Spot extends Point>(spots: Spot[], from: Point, most: number): Spot[] {
  return spots.sort((a, b) => distance(a, from) - distance(b, from)).slice(0, most);
}

/** How far `findNearestView` looks, in metres. */
export const reachOfSearch = (name: ViewName): number =>
  isPlannedView(name) ? PLANNED_VIEW_REACH : NEAREST_VIEW_REACH;

/** The nearest view of one kind, or nothing if the land within reach has none. */
export function findNearestView(land: Land, name: ViewName, from: Point): Pose | undefined {
  if (isPlannedView(name)) return findNearestPlannedView(land, name, from);
  const { bare } = land;
  const { sites: sitesIn, shows = () => true } = SEARCHES[name];
  for (let reach = FIRST_RING; reach <= NEAREST_VIEW_REACH; reach *= 2) {
    const within = sitesIn(bare, from, reach).filter((site) => distance(site, from) <= reach);
    const sites = nearestFirst(within, from, MOST_SITES);
    for (let first = 0; first < sites.length; first += BATCH) {
      for (const pose of rankViews(bare, name, sites.slice(first, first + BATCH), from)) {
        const view = shows(bare, pose) && settleView(land, name, pose);
        if (view) return view;
      }
    }
  }
  return undefined;
}
