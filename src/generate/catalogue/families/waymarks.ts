import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { hashUnit } from '../../random.ts';
import type { Site, Trail } from '../../regions/plan.ts';
import { distanceBetween } from '../../regions/polyline.ts';
import { lerp } from '../../scalar.ts';
import type { Vector } from '../../tree/transform-stack.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import type { Box } from '../collider.ts';
import { builtKind, type Family, type Plot } from '../family.ts';
import { groundUnder, spotBeside, unevenness } from '../footing.ts';
import { forksOf, POST_RINGS, signpostAt } from '../forks.ts';
import { standing, type Placement } from '../placement.ts';
import * as wayside from '../shapes/wayside.ts';
import { BENCH, CAIRN, POST } from '../shapes/wayside.ts';

/** Counted from the family's first kind. */
const KIND = { post: 0, arm: 1, bench: 2, cairn: 3 };

/** Cairns are between these many points of a trail apart, and keep this many from its ends, where signposts stand. */
const CAIRN_STEPS = { most: 22, fewest: 4, fromEnds: 3 };
const CAIRN_SCALES = { trail: 0.85, viewpoint: 1.15, summit: 1.55 };
/** A bench needs ground that falls less than this under it, and looks where the land is lowest this far off. In metres. */
const OUTLOOK = { steepest: 0.6, distance: 90 };
/** Nothing beside a place's stand is further from it than this, in metres. */
const BESIDE_STAND = 11;

const BENCH_BOX: Box = {
  xs: [-BENCH.halfLength, BENCH.halfLength],
  ys: [-1, BENCH.seat],
  zs: [-BENCH.halfDepth, BENCH.halfDepth],
};

/** Its lowest courses are buried, so it may stand a little above the lowest ground. */
function cairnAt(terrain: Terrain, spot: Point, scale: number, kind: number): Placement {
  const { low, high } = groundUnder(terrain, spot, CAIRN.radius * scale);
  const turn = hashUnit(Math.floor(spot.x), Math.floor(spot.z), terrain.seed);
  return { ...standing(kind, spot, Math.min((low + high) / 2, low + CAIRN.course * scale), turn), scale };
}

/** Whether the ground leaves the top of one cairn in sight from the top of another. */
function isInSight({ heightAt }: Terrain, from: Vector, to: Vector): boolean {
  const steps = Math.ceil(distanceBetween(from, to) / 1.5);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const sight = lerp(from.y, to.y, share) + CAIRN.height * CAIRN_SCALES.trail;
    if (heightAt(lerp(from.x, to.x, share), lerp(from.z, to.z, share)) > sight) return false;
  }
  return true;
}

/** Above the trees, each cairn stands as far along as can be seen from the last. */
function markTrail(plot: Plot, { points }: Trail, kind: number): Placement[] {
  const { terrain } = plot;
  const treeLine = terrain.seaLevel + terrain.params['forest.treeLine'];
  const [radius, last] = [CAIRN.radius * CAIRN_SCALES.trail, points.length - 1 - CAIRN_STEPS.fromEnds];
  function beside(at: number): Placement | undefined {
    const point = points[at];
    if (point.y < treeLine) return undefined;
    const spot = spotBeside(plot, point, [1.75], radius, (near) => unevenness(terrain, near, radius, point.y));
    return spot && cairnAt(terrain, spot, CAIRN_SCALES.trail, kind);
  }
  const cairns: Placement[] = [];
  for (let at = CAIRN_STEPS.fromEnds; at <= last; at++) {
    let cairn = beside(at);
    while (cairn) {
      cairns.push(cairn);
      const from: Placement = cairn;
      const nearest = at + CAIRN_STEPS.fewest;
      cairn = undefined;
      for (let next = Math.min(last, at + CAIRN_STEPS.most); !cairn && next >= nearest; next--) {
        const found = beside(next);
        if (found && (next === nearest || isInSight(terrain, from, found))) [cairn, at] = [found, next];
      }
      if (!cairn) at = nearest;
    }
  }
  return cairns;
}

/** Looking along a whole trail is slow, and each tile and each few steps of the walker would ask again. */
const marked = new WeakMap<Trail, Placement[]>();

function trailCairns(plot: Plot, kind: number): Placement[] {
  return plot.region.plan.trails.flatMap((trail) => {
    if (marked.get(trail)?.length === 0 || !trail.points.some((point) => plot.isNear(point, 3))) return [];
    if (!marked.has(trail)) marked.set(trail, markTrail(plot, trail, kind));
    return marked.get(trail)!.map((cairn) => ({ ...cairn }));
  });
}

/** A cairn on the highest ground beside a summit, which leaves the top to stand on. */
function crownSummit(plot: Plot, site: Site, firstKind: number): Placement[] {
  const { terrain } = plot;
  const radius = CAIRN.radius * CAIRN_SCALES.summit;
  const spot = spotBeside(plot, site, [3, 4.5, 6, 8, 10], radius, (near) => -groundUnder(terrain, near, radius).low);
  return spot ? [cairnAt(terrain, spot, CAIRN_SCALES.summit, firstKind + KIND.cairn)] : [];
}

/** A bench that faces the view, or a cairn where the ground is too steep or too high for one. */
function furnishViewpoint(plot: Plot, { stand, y }: Site, firstKind: number): Placement[] {
  const { terrain } = plot;
  const depths = Array.from({ length: 16 }, (_, bearing) => {
    const { x, z } = offsetFrom(stand, bearing / 16, OUTLOOK.distance);
    return terrain.bare.heightAt(x, z);
  });
  const outlook = depths.indexOf(Math.min(...depths)) / depths.length;
  // Beside the stand rather than before it, where it would be in the view.
  const ahead = offsetFrom(stand, outlook, 1);
  const cost = (near: Point): number =>
    unevenness(terrain, near, BENCH.halfLength, y) +
    0.15 * Math.abs(distanceBetween(near, ahead) - distanceBetween(near, stand));
  const spot = spotBeside(plot, stand, [3.2, 4.4, 5.6], BENCH.halfLength, cost);
  if (!spot) return [];
  const turn = (outlook + 0.25) % 1;
  const [left, right, front] = [
    [-BENCH.halfLength, 0],
    [BENCH.halfLength, 0],
    [0, BENCH.halfDepth],
  ].map(([along, out]) => {
    const { x, z } = offsetFrom(spot, turn, along, out);
    return terrain.heightAt(x, z);
  });
  const { low, high } = groundUnder(terrain, spot, BENCH.halfLength);
  if (high - low > OUTLOOK.steepest || y - terrain.seaLevel > terrain.params['forest.treeLine'])
    return [cairnAt(terrain, spot, CAIRN_SCALES.viewpoint, firstKind + KIND.cairn)];
  return [standing(firstKind + KIND.bench, spot, Math.max(front, (left + right) / 2), turn)];
}

function signposts(plot: Plot, firstKind: number): Placement[] {
  return forksOf(plot.region.plan).flatMap((fork) => {
    const post = plot.isNear(fork, POST_RINGS.at(-1)! + 1) && signpostAt(plot, fork);
    if (!post) return [];
    const arms = post.arms.map(({ turn, height }) => standing(firstKind + KIND.arm, post, post.y + height, turn));
    return [standing(firstKind + KIND.post, post, post.y, turnToward(post, fork)), ...arms];
  });
}

function atSite(plot: Plot, site: Site, firstKind: number): Placement[] {
  if (!plot.isNear(site, BESIDE_STAND)) return [];
  if (site.kind === 'summit') return crownSummit(plot, site, firstKind);
  return site.kind === 'viewpoint' ? furnishViewpoint(plot, site, firstKind) : [];
}

/** Signposts, benches and cairns. */
export const waymarks: Family = {
  kinds: () => [
    { ...builtKind('signpost', wayside.buildPost), collider: { shape: 'upright', ...POST }, keepsHeight: true },
    { ...builtKind('signpost arm', wayside.buildArm), keepsHeight: true },
    { ...builtKind('bench', wayside.buildBench), collider: { shape: 'boxes', boxes: [BENCH_BOX] } },
    {
      ...builtKind('cairn', wayside.buildCairn),
      collider: { shape: 'upright', radius: 0.85 * CAIRN.radius, height: CAIRN.height },
    },
  ],
  furnish: {
    undergrowth: (plot, firstKind) => [
      ...signposts(plot, firstKind),
      ...plot.region.plan.sites.flatMap((site) => atSite(plot, site, firstKind)),
      ...trailCairns(plot, firstKind + KIND.cairn),
    ],
  },
};
