import type { Terrain } from '../../land/ground.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import { RIM, rimShare } from '../basin.ts';
import { heldBank } from '../between-samples.ts';
import { WIDEST_VALLEY } from '../carving.ts';
import type { Stream, StreamPoint, Tarn } from '../plan.ts';
import { blur, envelope, leftOf, turnAt, wave, type Station } from '../polyline.ts';
import { cutSteps, findFalls, runDownhill } from './stream-levels.ts';
import { STREAM_STEP } from './stream-line.ts';

/** Width grows with the root of the area drained (Leopold and Maddock, 1953). In metres, and for each kilometre. */
const WIDTH = { least: 1.5, perKilometre: 3.4, most: 14, spring: 0.45, variety: 0.24 };
/** A spring reaches its full width over this many points. */
const SPRING_POINTS = 16;
const DEPTH = { least: 0.24, perWidth: 0.07 };
/** A pool is full grown below a drop of `drop` metres. It is then this much wider and deeper, and `points` long. */
const POOL = { drop: 7, width: 3.6, depth: 1.5, points: 5, belowStep: 2 };
/** In m/s: on the level, and more with the root of the slope. */
const SPEED = { least: 0.35, perRootSlope: 2.6, most: 4 };
/** Water whitens between these slopes, and keeps this share of its froth from one point to the next. */
const FROTH = { from: 0.08, to: 0.7, kept: 0.5 };
/** A valley reaches this far, and further for each metre that it is cut down. A deep cut is thus a gorge. */
const VALLEY = { least: 5.5, perDepth: 0.42 };

/** Streams are level for this many points either side of where they meet. */
const CONFLUENCE_POOL = 3;
/** A tributary is level for this many points, which takes in the turn that it makes toward its main stream. */
const TRIBUTARY_MOUTH = 8;

/** A stream leaves the rim of its tarn for good within this many points. */
const LONGEST_OUTFLOW = 80;

export const widthFor = (area: number): number =>
  Math.min(WIDTH.most, WIDTH.least + WIDTH.perKilometre * Math.sqrt(area / 1e6));

/** What a stream's line has to be fitted to. Lists are by the line's nodes. */
export interface StreamBrief {
  line: Station[];
  areas: number[];
  /** The lowest tarn upstream, whose water must still run down to here. */
  ceilings: number[];
  source?: Tarn;
  /** The points of the line at which tributaries join it. */
  confluences: number[];
  isTributary: boolean;
  salt: number;
}

/** The lowest ground in and beside the channel. Looking at one bank from each point, in turn, is close enough. */
function measureBanks({ heights }: Terrain, line: Station[], widths: number[]): { middles: number[]; banks: number[] } {
  const middles = line.map(({ x, z }) => heights.at(x, z));
  const banks = line.map(({ x, z }, at) => {
    const left = leftOf(line, at);
    const aside = (at & 1 ? 0.5 : -0.5) * widths[at];
    return Math.min(middles[at], heights.at(x + aside * left.x, z + aside * left.z));
  });
  return { middles, banks };
}

/** Fits a line to the fine ground: its levels, and then its pools, speed and valley. It runs to water at `floor`. */
export function fitStream(land: Terrain, brief: StreamBrief, floor: number): Stream {
  const { line, areas, source, salt } = brief;
  const grown = blur(
    line.map(({ along }) => widthFor(areas[Math.min(Math.round(along), areas.length - 2)])),
    6,
  );
  const widths = grown.map((width, at) => {
    const youth = source ? 1 : lerp(WIDTH.spring, 1, smoothstep(0, SPRING_POINTS, at));
    return width * youth * (1 + WIDTH.variety * wave(at / 5.3, salt + 3));
  });
  const { middles, banks } = measureBanks(land, line, widths);
  const ceilings = line.map(({ along }) => brief.ceilings[Math.min(Math.floor(along) + 2, areas.length - 1)]);
  const levels = runDownhill(
    banks.map((bank, at) => Math.min(bank, heldBank(land, line[at], widths[at] / 2))),
    ceilings,
    floor,
  );

  // It leaves a tarn at the tarn's level, and arrives at the level of what it joins.
  const isInSource = ({ x, z }: Station): boolean => !!source && rimShare(source.basin, x, z) < 1.15 * RIM;
  const outflow = line.slice(0, Math.min(LONGEST_OUTFLOW, line.length - 2)).findLastIndex(isInSource) + 1;
  levels.fill(Math.max(floor, source?.level ?? floor), 0, outflow);
  levels.fill(floor, Math.max(1, line.length - (brief.isTributary ? TRIBUTARY_MOUTH : CONFLUENCE_POOL)));
  cutSteps(levels, outflow, salt);
  // Waters meet in a level pool, or one would spill over the other's bank.
  for (const at of brief.confluences.toSorted((a, b) => b - a)) {
    const end = Math.min(line.length - 1, at + CONFLUENCE_POOL);
    levels.fill(levels[end], Math.max(outflow, at - CONFLUENCE_POOL), end);
  }

  const falls = findFalls(levels);
  const pools = levels.map((level, at) => (at > 0 ? Math.min(levels[at - 1] - level, POOL.belowStep) / POOL.drop : 0));
  for (const { top, foot } of falls) {
    const size = Math.min(1, (levels[top] - levels[foot]) / POOL.drop);
    for (let at = foot; at < Math.min(line.length, foot + POOL.points); at++)
      pools[at] = size * (at === foot || at === foot + POOL.points - 1 ? 0.45 : 1);
  }
  const reaches = envelope(
    middles.map((middle, at) =>
      Math.min(WIDEST_VALLEY, VALLEY.least + VALLEY.perDepth * Math.abs(middle - levels[at])),
    ),
    () => 0.6 * STREAM_STEP,
  );

  let froth = 0;
  const points = line.map(({ x, z }, at): StreamPoint => {
    const slope = (levels[Math.max(0, at - 1)] - levels[at]) / STREAM_STEP;
    const meanSlope = (levels[Math.max(0, at - 2)] - levels[Math.min(line.length - 1, at + 2)]) / (4 * STREAM_STEP);
    froth = Math.max(FROTH.kept * froth, smoothstep(FROTH.from, FROTH.to, slope));
    return {
      x,
      y: levels[at],
      z,
      width: widths[at] + POOL.width * pools[at] * pools[at],
      depth: DEPTH.least + DEPTH.perWidth * widths[at] + POOL.depth * pools[at] * pools[at],
      speed: Math.min(SPEED.most, SPEED.least + SPEED.perRootSlope * Math.sqrt(meanSlope)),
      froth,
      bend: clamp(1.4 * turnAt(line, at, 3), -1, 1),
      reach: reaches[at],
    };
  });
  return { points, falls };
}
