import type { Stream, StreamPoint } from '../../regions/plan.ts';
import { distanceBetween, leftOf, lengthOf } from '../../regions/polyline.ts';
import { clamp, lerp } from '../../scalar.ts';

/** A cut across a stream, with what its surface needs besides the plan. */
export interface Section extends Pick<StreamPoint, 'x' | 'y' | 'z' | 'width' | 'depth' | 'speed' | 'froth'> {
  /** The way that it runs on a map, of length 1. */
  headingX: number;
  headingZ: number;
  /** The seconds that water takes to get here from the source. A pattern laid by this moves and stretches with it. */
  travel: number;
  /** How far the water has fallen without a rest, in metres. */
  fallen: number;
}

/** The square of falling water's speed grows by this for each metre. It is less than in life, which keeps streaks short. */
const FALL_GAIN = 4.5;
/** Air holds falling water to this many m/s. */
const FASTEST_FALL = 7;
/** Water counts as falling freely on slopes steeper than this, as rise over run. */
const FREE_FALL = 0.6;
/** Patterns move at least this fast, in m/s, or they would bunch up in pools. */
const SLOWEST_DRIFT = 0.55;

/** A fall of this many metres churns its pool wholly white, and this share of that lasts from one point to the next. */
const CHURN = { fullDrop: 6, kept: 0.8 };

const SECTIONS = new WeakMap<Stream, Section[]>();

/** A section for each point. Many tiles ask for the same stream. */
export function sectionsOf(stream: Stream): Section[] {
  const { points } = stream;
  let sections = SECTIONS.get(stream);
  if (sections) return sections;
  let [travel, fallen, churn] = [0, 0, 0];
  sections = points.map((point, at): Section => {
    const { x, y, z, width, depth } = point;
    const before = points[Math.max(0, at - 1)];
    const [run, drop] = [distanceBetween(before, point), before.y - y];
    fallen = drop > FREE_FALL * run ? fallen + drop : 0;
    const speed = clamp(Math.max(point.speed, Math.sqrt(FALL_GAIN * fallen)), SLOWEST_DRIFT, FASTEST_FALL);
    travel += lengthOf(run, drop) / speed;
    churn = Math.max(CHURN.kept * churn, Math.min(1, fallen / CHURN.fullDrop));
    const froth = Math.max(point.froth, churn);
    const left = leftOf(points, at);
    return { x, y, z, width, depth, speed, froth, headingX: left.z, headingZ: -left.x, travel, fallen };
  });
  SECTIONS.set(stream, sections);
  return sections;
}

/** The surface at a position counted in points, which is held within the stream. */
export function levelAt(sections: Section[], along: number): number {
  const at = clamp(Math.floor(along), 0, sections.length - 2);
  return lerp(sections[at].y, sections[at + 1].y, clamp(along - at, 0, 1));
}

/** The same for a whole section. */
export function sectionAt(sections: Section[], along: number): Section {
  const at = Math.floor(along);
  if (at === along || at + 1 === sections.length) return sections[at];
  const section = { ...sections[at] };
  for (const field of Object.keys(section) as (keyof Section)[])
    section[field] = lerp(section[field], sections[at + 1][field], along - at);
  return section;
}
