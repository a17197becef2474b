import type { Point } from '../../generate/land/noise.ts';
import { distanceBetween } from '../../generate/regions/polyline.ts';
import { wrap } from '../../generate/scalar.ts';
import { yawToward } from '../../generate/viewpoints/eye.ts';
import type { KnownPlace } from '../../generate/viewpoints/places.ts';

const MOST_MARKS = 7;
/** Planned places are so common that only this many show, from within this many metres. */
const SITES = { most: 3, reach: 750 };
/** A mark is this many degrees wide on the compass. */
const MARK_WIDTH = 8;
/** A place within this many metres has been reached, and has no bearing to speak of. */
const AT_HAND = 25;

export interface Mark {
  place: KnownPlace;
  bearing: number;
  away: number;
}

/** Degrees between two bearings, the short way round. */
export const turnBetween = (a: number, b: number): number => Math.abs(wrap(a - b + 180, 360) - 180);

/** The nearest places, less any whose mark would run into a nearer one's. */
export function chooseMarks(places: KnownPlace[], eye: Point): Mark[] {
  const all = places.map((place) => ({ place, bearing: yawToward(eye, place), away: distanceBetween(eye, place) }));
  const marks: Mark[] = [];
  for (const mark of all.sort((a, b) => a.away - b.away)) {
    const isClear = marks.every((nearer) => turnBetween(nearer.bearing, mark.bearing) >= MARK_WIDTH);
    const isSurplus =
      mark.place.site && (mark.away > SITES.reach || marks.filter(({ place }) => place.site).length >= SITES.most);
    if (isClear && !isSurplus && mark.away > AT_HAND && marks.length < MOST_MARKS) marks.push(mark);
  }
  return marks;
}
