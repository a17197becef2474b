import { hash } from '../../random.ts';
import { avoidSamples, heldTread } from '../between-samples.ts';
import { lerp, smoothstep } from '../../scalar.ts';
import { BENCH } from '../carving.ts';
import type { CoursePoint, Trail } from '../plan.ts';
import { blur, cutCorners, resample, sway, wave } from '../polyline.ts';
import { FINDING_REACH } from '../region.ts';
import { crossingOver, spanStreams } from './crossings.ts';
import { gradeProfile } from './grading.ts';
import { DRY_TREAD, STRIDE, type TrailGrid } from './trail-grid.ts';

const TRAIL_STEP = 2;
/** The bare width, in metres, and the share by which it varies. */
const WIDTH = { usual: 1.3, variety: 0.22 };
/** A trail strays this far from its smooth line, in swings this long. In metres. */
const WANDER = { metres: 0.9, length: 13 };
/** On gentle ground it also sweeps from side to side, so that the way ahead is never a ruled line. */
const SWEEP = { metres: 5, length: 37 };

/** From 0 to 1: how freely a trail may leave its line at a node. Slopes, water and the region's border hold it. */
function freedomAt({ slopes, tolls, fromStream, aboveWater }: TrailGrid, node: number): number {
  const isHemmedIn = [1, -1, STRIDE, -STRIDE].some((step) => tolls[node + step] === Infinity);
  if (isHemmedIn || fromStream[node] < FINDING_REACH) return 0;
  return (1 - smoothstep(0.15, 0.45, slopes[node])) * smoothstep(DRY_TREAD, 3 * DRY_TREAD, aboveWater[node]);
}

/** Turns a run of nodes into a smooth, graded trail. */
export function layTrail(grid: TrailGrid, nodes: number[]): Trail {
  const rough = nodes.map((node, along) => ({ ...grid.pointOf(node), along }));
  const salt = hash(rough[0].x, rough[0].z, nodes[1]);
  // Short pieces keep the tips of hairpins, whose length the climb needs.
  const smooth = resample(cutCorners(resample(cutCorners(rough, 1), 7), 2), TRAIL_STEP);
  const freedom = blur(
    nodes.map((node) => freedomAt(grid, node)),
    1,
  );
  const wandering = sway(smooth, 7, ({ along }, at) => {
    const node = Math.min(Math.floor(along), nodes.length - 2);
    const sweep = SWEEP.metres * lerp(freedom[node], freedom[node + 1], along - node);
    const metres = at * TRAIL_STEP;
    return WANDER.metres * wave(metres / WANDER.length, salt) + sweep * wave(metres / SWEEP.length, salt + 2);
  });
  const line = avoidSamples(grid.land, resample(wandering, TRAIL_STEP), BENCH, TRAIL_STEP);
  const spans = spanStreams(grid, line);
  const heights = gradeProfile(grid, line, spans, [grid.heights[nodes[0]], grid.heights[nodes.at(-1)!]]);
  const points = line.map(({ x, z }, at): CoursePoint => {
    return {
      x,
      y: heldTread(grid.land, line[at], heights[at]),
      z,
      width: WIDTH.usual * (1 + WIDTH.variety * wave(at / 4.3, salt + 1)),
    };
  });

  return { points, crossings: spans.map((span) => crossingOver(points, span)) };
}
