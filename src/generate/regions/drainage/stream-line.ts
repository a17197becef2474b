import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import { RIM, rimShare } from '../basin.ts';
import type { Tarn } from '../plan.ts';
import { avoidSamples } from '../between-samples.ts';
import { BANK_WIDTH } from '../carving.ts';
import { blur, cutCorners, leftOf, resample, sway, wave, type Station } from '../polyline.ts';
import { NODE_SPACING } from './flow-grid.ts';

export const STREAM_STEP = 2;
/** A node may move this many metres aside, to where the fine ground is lowest. */
const SETTLING = 9;
/** Meanders swing this far on level ground and on slopes, and one swing is this long, and longer with the width. In metres. */
const MEANDER = { level: 6.5, steep: 0.9, length: 15, perWidth: 3, ripple: 0.22 };
/** They die away between these slopes. */
const MEANDERING_SLOPES = [0.03, 0.2] as const;
/** A line is out in still water where that is this many metres deep. */
const OFFSHORE = 0.24;
/** Nearer its rim than this, a tarn's bed may have been raised. */
const INNER_BASIN = 0.75 * RIM;

/** Moves a node across its course to the foot of the parabola through three heights. */
function settle({ heights }: Terrain, line: Station[], at: number): number {
  const { x, z } = line[at];
  const left = leftOf(line, at);
  const [toRight, middle, toLeft] = [-SETTLING, 0, SETTLING].map((by) => heights.at(x + by * left.x, z + by * left.z));
  const curve = Math.max(toRight - 2 * middle + toLeft, 0.5);
  return SETTLING * clamp((toRight - toLeft) / (2 * curve), -1, 1);
}

/** Turns the stairs of the grid into a smooth line that winds where the land is gentle. */
export function traceStream(land: Terrain, nodes: Point[], heights: number[], width: number, salt: number): Station[] {
  const [east, north] = (['x', 'z'] as const).map((axis) =>
    blur(
      nodes.map((node) => node[axis]),
      1,
    ).map((mean, at) => lerp(nodes[at][axis], mean, 0.6)),
  );
  const rough = nodes.map((_, along) => ({ x: east[along], z: north[along], along }));
  const settled = sway(rough, 1, (_, at) => settle(land, rough, at));
  const slopes = heights.map((height, at) => Math.abs(height - (heights[at + 1] ?? heights[at - 1])) / NODE_SPACING);
  const swings = blur(slopes, 1).map((slope) =>
    lerp(MEANDER.level, MEANDER.steep, smoothstep(MEANDERING_SLOPES[0], MEANDERING_SLOPES[1], slope)),
  );
  const winding = sway(resample(cutCorners(settled, 2), STREAM_STEP), 8, ({ along }, at) => {
    const node = Math.min(Math.floor(along), nodes.length - 2);
    const phase = (at * STREAM_STEP) / (MEANDER.length + MEANDER.perWidth * width);
    const swing = wave(phase + 0.3 * wave(phase / 1.7, salt + 1), salt) + MEANDER.ripple * wave(phase * 2.3, salt + 2);
    return lerp(swings[node], swings[node + 1], along - node) * swing;
  });
  return avoidSamples(land, resample(winding, STREAM_STEP), width / 2 + BANK_WIDTH, STREAM_STEP);
}

/** Drops what lies out in still water at either end, but for a point or two. `mouth` is the water at the lower end. */
export function trimStream(land: Terrain, line: Station[], source?: Tarn, mouth?: Tarn | 'sea'): Station[] {
  function isOutIn(water: Tarn | 'sea', { x, z }: Station): boolean {
    const level = water === 'sea' ? land.seaLevel : rimShare(water.basin, x, z) < INNER_BASIN ? water.level : -Infinity;
    return land.heights.at(x, z) < level - OFFSHORE;
  }
  let [first, last] = [0, line.length - 1];
  while (mouth && last > 2 && isOutIn(mouth, line[last - 1])) last--;
  while (source && first < last - 2 && isOutIn(source, line[first + 1])) first++;
  return line.slice(first, last + 1);
}
