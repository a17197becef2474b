// How planned things reshape the ground. Each takes a height and gives the new one. Lengths are in metres.
import { lerp, ramp, smoothstep } from '../scalar.ts';
import { OUTSIDE, RIM } from './basin.ts';
import type { CourseIndex } from './course-index.ts';
import type { CoursePoint, Site, StreamPoint, Tarn } from './plan.ts';
import { wave } from './polyline.ts';

/** No stream reshapes the land further than this from its water. */
export const WIDEST_VALLEY = 22;
/** Ground that lies within this of a stream's edge holds its water in, whatever the land beyond does. */
export const BANK_WIDTH = 1.3;
/** A bank's height on a straight, and how much a bend lowers the inner one and raises the outer. */
const BANK = { height: 0.34, skew: 0.65, floodplainSlope: 0.1 };
/** A cut becomes a gorge between these depths. Its buttresses are about this wide, and this bold. */
const GORGE = { from: 1.5, to: 4, buttress: 4.5, relief: 0.75 };
/** A tarn's rim stands this high. Inside it shelves, and outside it falls ever faster, so as to meet any hillside. */
const LIP = { height: 0.35, shelf: 11, fall: 5, plunge: 40 };
/** The ground is level this far from the middle of a trail. A walker's footing on the 1 m lattice needs that much. */
export const BENCH = 1.6;
/** Cut and fill slope away over this much, and this much more for each metre of their height. */
const BATTER = { least: 1.6, perHeight: 1.5 };
export const WIDEST_BATTER = 9;
/** A levelled site blends into the land over this share of its radius. */
export const PAD_BLEND = 0.9;

/** Raises any gap in a rim that the coarse grid missed. `ring` is from `rimShare`. */
export function holdTarn(height: number, { level }: Tarn, ring: number): number {
  const out = ring - RIM;
  const lip = level + LIP.height - (out < 0 ? LIP.shelf * out * out : out * out * (LIP.fall + LIP.plunge * out));
  return lip > height ? lerp(lip, height, smoothstep(0.6, 1, Math.abs(out) / (OUTSIDE - RIM))) : height;
}

/** From about -1 to 1 at the point that was found: a gorge's wall stands out in buttresses, and back in bays. */
function buttressing({ from, to, share, towardX, towardZ }: CourseIndex<StreamPoint>, depth: number): number {
  if (depth < GORGE.from) return 0;
  const [x, z] = [lerp(from.x, to.x, share) - towardX, lerp(from.z, to.z, share) - towardZ];
  const folds = wave((x + 0.4 * z) / GORGE.buttress, 1) + wave((z - 0.6 * x) / (1.3 * GORGE.buttress), 2);
  return GORGE.relief * folds * smoothstep(GORGE.from, GORGE.to, depth);
}

/** A rounded bed, banks, and valley sides. Nothing is raised out of the still water at `stillLevel`. */
export function carveStream(height: number, stream: CourseIndex<StreamPoint>, stillLevel: number): number {
  const { from, to, share, beyondEdge, distance, y } = stream;
  const reach = lerp(from.reach, to.reach, share);
  if (beyondEdge >= reach) return height;
  let carved: number;
  if (beyondEdge < 0) {
    const across = distance / (distance - beyondEdge);
    carved = y - lerp(from.depth, to.depth, share) * (1 - across * across);
  } else {
    const inside = stream.side * lerp(from.bend, to.bend, share);
    const below = 1 - Math.min(1, beyondEdge / BANK_WIDTH);
    const bank = y + BANK.height * (1 - BANK.skew * inside) * (1 - below * below) + BANK.floodplainSlope * beyondEdge;
    const wall = ramp(BANK_WIDTH, reach, beyondEdge);
    carved = lerp(bank, height, smoothstep(0, 1, wall + buttressing(stream, height - y) * wall * (1 - wall)));
  }
  // Banks sink into a lake as the stream comes down to it.
  const mayRise = Math.max(smoothstep(-0.1, 0.1, height - stillLevel), smoothstep(0, 0.1, y - stillLevel));
  return carved > height ? lerp(height, carved, mayRise) : carved;
}

export function levelSite(height: number, { y, radius }: Site, distance: number): number {
  return lerp(y, height, smoothstep(radius, radius * (1 + PAD_BLEND), distance));
}

/** A level bench, cut into the slope above it and built up from the slope below. */
export function gradeTrail(height: number, trail: CourseIndex<CoursePoint>): number {
  const { y } = trail;
  const batter = Math.min(WIDEST_BATTER, BATTER.least + BATTER.perHeight * Math.abs(y - height));
  return lerp(y, height, smoothstep(BENCH, BENCH + batter, trail.distance));
}

/** Earthworks stop at a stream's edge, and never take away its bank. */
export function spareStream(worked: number, height: number, { beyondEdge, y }: CourseIndex<StreamPoint>): number {
  const kept = beyondEdge < BANK_WIDTH ? Math.max(worked, Math.min(height, y + BANK.height / 2)) : worked;
  return lerp(height, kept, smoothstep(0, BANK_WIDTH, beyondEdge));
}
