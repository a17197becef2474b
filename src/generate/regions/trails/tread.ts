import type { Point } from '../../land/noise.ts';
import { hash } from '../../random.ts';
import { avoidSamples, heldTread } from '../between-samples.ts';
import { lerp, smoothstep } from '../../scalar.ts';
import { RIM, rimShare } from '../basin.ts';
import { BENCH } from '../carving.ts';
import type { CoursePoint, Trail } from '../plan.ts';
import { blur, cutCorners, distanceBetween, envelope, leftOf, resample, sway, wave } from '../polyline.ts';
import { FINDING_REACH, type Region } from '../region.ts';
import { crossingOver, spanStreams, type Span } from './crossings.ts';
import { DRY_TREAD, STRIDE, type TrailGrid } from './trail-grid.ts';

const TRAIL_STEP = 2;
/** The bare width, in metres, and the share by which it varies. */
const WIDTH = { usual: 1.3, variety: 0.22 };
/** A trail strays this far from its smooth line, in swings this long. In metres. */
const WANDER = { metres: 0.9, length: 13 };
/** On gentle ground it also sweeps from side to side, so that the way ahead is never a ruled line. */
const SWEEP = { metres: 5, length: 37 };
/** Rise over run. It eases to a share of that on a hairpin and at either end, so that benches which meet there agree. */
const GRADE = { steepest: 0.4, onLanding: 0.25, scramble: 0.75 };
/** Legs within `gap` metres and `points` of each other differ in height by at most `step` for each metre between them. */
const HAIRPIN = { gap: 5, points: 18, step: 0.36 };

/** The level of the sea, or of a tarn whose rim a trail here could cut. */
function levelNear(region: Region, x: number, z: number): number {
  const tarn = region.plan.tarns.find(({ basin }) => rimShare(basin, x, z) < RIM + 0.1);
  return tarn?.level ?? region.stillLevelAt(x, z);
}

/** How much the tread may rise between each point and the one before it. */
function allowedRises(line: Point[], climb: number): number[] {
  const rises = line.map((point, at) => {
    if (at === 0) return 0;
    const [before, after] = [leftOf(line, Math.max(0, at - 3)), leftOf(line, Math.min(line.length - 1, at + 2))];
    const isLanding = before.x * after.x + before.z * after.z < 0 || Math.min(at, line.length - at) < 3;
    return distanceBetween(line[at - 1], point) * GRADE.steepest * (isLanding ? GRADE.onLanding : 1);
  });
  // Where the two legs of a hairpin lie side by side, each bench needs its whole width.
  line.forEach((point, at) => {
    for (let other = at + 4; other < Math.min(line.length, at + HAIRPIN.points); other++) {
      const gap = distanceBetween(point, line[other]);
      if (gap > HAIRPIN.gap) continue;
      const share = (HAIRPIN.step * gap) / (other - at);
      for (let between = at + 1; between <= other; between++) rises[between] = Math.min(rises[between], share);
    }
  });
  const steepening = Math.max(1, climb / rises.reduce((sum, rise) => sum + rise));
  return rises.map((rise) => rise * steepening);
}

/** Heights that follow the ground, balance cut and fill where it is too steep, clear all water, and meet both ends. */
function gradeProfile({ land, region }: TrailGrid, line: Point[], spans: Span[], ends: number[]): number[] {
  const ground = line.map(({ x, z }) => region.shape(x, z, land.heights.at(x, z)));
  const floors = line.map(({ x, z }) => levelNear(region, x, z) + DRY_TREAD);
  const ceilings = line.map(() => Infinity);
  for (const { first, last, deck, isFord } of spans) {
    ground.fill(deck, first, last + 1);
    floors.fill(deck, first - 1, last + 2);
    if (isFord) ceilings.fill(deck, first - 1, last + 2);
  }
  const rises = allowedRises(line, Math.abs(ends[1] - ends[0]));
  const above = (values: number[]): number[] => envelope(values, (at) => rises[at]);
  const below = (values: number[]): number[] => above(values.map((value) => -value)).map((value) => -value);
  const pinned = (middle: number): number[] =>
    line.map((_, at) => (at === 0 ? ends[0] : at === line.length - 1 ? ends[1] : middle));

  // The mean, the least and the greatest of lines that keep to the grade all keep to it too.
  const smooth = blur(blur(ground, 2), 2);
  const [filled, cut, least, most] = [above(smooth), below(smooth), above(floors), below(ceilings)];
  const [fromEnds, toEnds] = [above(pinned(-Infinity)), below(pinned(Infinity))];
  // Where an end lies too low for that, a scramble is better than a trail under water.
  const dry = envelope(floors, () => GRADE.scramble * TRAIL_STEP);
  const heights = line.map((_, at) => {
    const wanted = Math.max(least[at], Math.min(most[at], (filled[at] + cut[at]) / 2));
    return Math.max(fromEnds[at], Math.min(toEnds[at], wanted), dry[at]);
  });
  return [ends[0], ...heights.slice(1, -1), ends[1]];
}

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
