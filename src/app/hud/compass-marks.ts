import type { Point } from '../../generate/land/noise.ts';
import { RADIANS, wrap } from '../../generate/scalar.ts';
import type { Landmark } from '../../generate/viewpoints/landmarks.ts';

const MOST_MARKS = 7;
/** A mark is this many degrees wide on the compass. */
const MARK_WIDTH = 8;
/** A landmark within this many metres has been reached, and has no bearing to speak of. */
const AT_HAND = 25;

export interface Mark {
  landmark: Landmark;
  bearing: number;
  away: number;
}

/** Degrees between two bearings, the short way round. */
export const turnBetween = (a: number, b: number): number => Math.abs(wrap(a - b + 180, 360) - 180);

/** The nearest landmarks, less any whose mark would run into a nearer one's. */
export function chooseMarks(landmarks: Landmark[], eye: Point): Mark[] {
  const all = landmarks.map((landmark) => {
    const [east, north] = [landmark.x - eye.x, landmark.z - eye.z];
    return { landmark, bearing: wrap(Math.atan2(east, north) / RADIANS, 360), away: Math.hypot(east, north) };
  });
  const marks: Mark[] = [];
  for (const mark of all.sort((a, b) => a.away - b.away)) {
    const isClear = marks.every((nearer) => turnBetween(nearer.bearing, mark.bearing) >= MARK_WIDTH);
    if (isClear && mark.away > AT_HAND && marks.length < MOST_MARKS) marks.push(mark);
  }
  return marks;
}
