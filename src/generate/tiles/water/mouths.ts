// Where a stream meets other water, one of the two fades out as the other fades in. Lengths are in metres.
import type { Land } from '../../land/land.ts';
import type { Stream, StreamPoint } from '../../regions/plan.ts';
import { distanceBetween, lengthOf } from '../../regions/polyline.ts';
import { clamp, smoothstep } from '../../scalar.ts';
import { tarnPresence } from './tarn-mesh.ts';

/** A stream fades into still water over this much of its descent. */
const LAST_DESCENT = 0.14;
/** A tributary ends within the first distance of a point of the stream that it joins, and may overlap it within the second. */
const JOINING = { gap: 1, reach: 28 };
/** It has faded out this far inside that stream's edge. */
const JOINING_BLEND = 0.9;

/** The stretch round a tributary's end of the stream that runs on from there. It is empty for any other stream. */
export function receiverOf(stream: Stream, all: Stream[]): StreamPoint[] {
  const end = stream.points.at(-1)!;
  const runsOn = ({ points }: Stream): boolean =>
    points.some((point, at) => distanceBetween(point, end) < JOINING.gap && at < points.length - 1);
  const receiver = all.find((other) => other !== stream && runsOn(other));
  return receiver?.points.filter((point) => distanceBetween(point, end) < JOINING.reach) ?? [];
}

/** How much of a tributary shows at a spot, from 1 outside its receiver to 0 well within it. */
export function presenceBeside(receiver: StreamPoint[], x: number, z: number): number {
  if (receiver.length === 0 || lengthOf(x - receiver[0].x, z - receiver[0].z) > 2 * JOINING.reach) return 1;
  let inside = 0;
  for (let at = 1; at < receiver.length; at++) {
    const [from, to] = [receiver[at - 1], receiver[at]];
    const [east, north] = [to.x - from.x, to.z - from.z];
    const share = clamp(((x - from.x) * east + (z - from.z) * north) / (east * east + north * north || 1), 0, 1);
    inside = Math.max(inside, from.width / 2 - lengthOf(from.x + share * east - x, from.z + share * north - z));
  }
  return 1 - smoothstep(0, JOINING_BLEND, inside);
}

/** How much of a stream at `level` shows over the still water that it enters or leaves. */
export function presenceOverStillWater({ regions, seaLevel }: Land, level: number, x: number, z: number): number {
  const tarn = regions!.at(x, z).tarnAt(x, z);
  const above = smoothstep(0, LAST_DESCENT, level - (tarn?.level ?? seaLevel));
  return tarn ? Math.max(above, 1 - tarnPresence(tarn, x, z)) : above;
}
