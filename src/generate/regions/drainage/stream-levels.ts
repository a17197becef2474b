import { hashUnit } from '../../random.ts';
import { lerp } from '../../scalar.ts';
import { LEAST_FALL, type Fall } from '../plan.ts';
import { blur } from '../polyline.ts';
import { STREAM_STEP } from './stream-line.ts';

/** Water stands this many metres below the lower of its banks. */
const FREEBOARD = 0.25;
/** As rise over run: steps and pools begin at the first, and at the second the water falls free. */
const STEPPED = 0.06;
const FALLING = 0.85;
/** A slope is judged over this many points. */
const LOOK_AHEAD = 5;
/** A step between pools is at most this many metres high. */
const HIGHEST_STEP = 1.9;
/** A knickpoint gathers the drop of up to `points` into one fall. It needs this slope, and this many points since the last. */
const KNICKPOINT = { slope: 0.17, chance: 0.09, gap: 70, points: 18, lowest: 5, highest: 12 };
/** A fall of this many metres may come down in two tiers, of which the lower has this share. */
const TIERED = { least: 6, share: 0.42 };
const PLUNGE_POOL_POINTS = 4;

/** The highest surface that never rises, and lies under every `ceiling`, but not under the water that it runs to. */
export function runDownhill(banks: number[], ceilings: number[], floor: number): number[] {
  let level = Infinity;
  const levels = banks.map((bank, at) => (level = Math.min(level, bank - FREEBOARD, ceilings[at])));
  level = Infinity;
  return blur(levels, 2).map((mean, at) => Math.max(floor, (level = Math.min(level, mean, levels[at]))));
}

/** Gathers slopes into steps and pools, and now and then into a fall at the head of a gorge. It only ever lowers. */
export function cutSteps(levels: number[], first: number, salt: number): void {
  const last = levels.length - 1;
  let lastFall = first - KNICKPOINT.gap / 2;
  for (let at = first; at < last;) {
    const ahead = Math.min(last, at + LOOK_AHEAD);
    const slope = (levels[at] - levels[ahead]) / (STREAM_STEP * (ahead - at));
    const [roll, size] = [hashUnit(at, 0, salt), hashUnit(at, 1, salt)];
    let [points, most] = [slope > STEPPED ? 2 + Math.floor(4 * size) : 1, HIGHEST_STEP];
    if (slope > FALLING) {
      [points, lastFall] = [1, at];
    } else if (lastFall === at - 1) {
      [points, most] = [PLUNGE_POOL_POINTS, Infinity];
    } else if (slope > KNICKPOINT.slope && roll < KNICKPOINT.chance && at - lastFall > KNICKPOINT.gap) {
      [points, most, lastFall] = [KNICKPOINT.points, lerp(KNICKPOINT.lowest, KNICKPOINT.highest, size), at];
    }
    let end = at + 1;
    while (end < Math.min(last, at + points) && levels[at] - levels[end + 1] <= most) end++;
    const drop = levels[at] - levels[end];
    levels.fill(levels[end], at + 1, end);
    // Half of the high falls strike a ledge on their way down.
    if (lastFall === at && drop > TIERED.least && end > at + 2 && roll < KNICKPOINT.chance / 2)
      levels[at + 1] += TIERED.share * drop;
    at = end;
  }
}

export function findFalls(levels: number[]): Fall[] {
  const falls: Fall[] = [];
  for (let top = 0, foot = 0; top < levels.length; top = ++foot) {
    while (levels[foot] - levels[foot + 1] > FALLING * STREAM_STEP) foot++;
    if (levels[top] - levels[foot] >= LEAST_FALL) falls.push({ top, foot });
  }
  return falls;
}
