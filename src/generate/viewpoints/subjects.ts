// What makes a fine picture of each planned thing.
import type { PlannedViewName } from '../../params/link.ts';
import type { Land } from '../land/land.ts';
import type { RegionPlan } from '../regions/plan.ts';
import { ramp } from '../scalar.ts';
import { shotsOfFalls, shotsOfStreams, shotsOfTarns, shotsOfTrails, type Shot } from './stances.ts';
import { enough, mean, middle, most, scenery, type Framing } from './view-recipes.ts';

export interface Subject {
  shots(land: Land, plan: RegionPlan): Shot[];
  /** Scores what lies behind it, which is beyond `foreground` metres. Nearer than that, the bare land would mislead. */
  backdrop(framing: Framing): number;
  foreground?: number;
  /** What it is worth to see all its marks, to have them in the sun, and to have trees and rocks round them. */
  shown: number;
  sunlit: number;
  framed: number;
}

/** Mountains with woods below them, and sky above a skyline that is no steeper than `highest`, as rise over run. */
const mountains = (framing: Framing, highest: number): number =>
  2 * enough(most(middle(framing), 'peak'), 0.1) +
  5 * enough(mean(middle(framing), 'mountain'), 0.07) +
  2 * enough(mean(framing, 'forest'), 0.04) -
  4 * ramp(highest, highest + 0.25, most(middle(framing), 'skyline')) -
  2 * ramp(highest / 2, 1, mean(middle(framing), 'wall'));

/** A lake seen as a sliver counts for little. */
const lake = (framing: Framing): number => enough(mean(framing, 'water'), 0.04);

export const SUBJECTS: Record<PlannedViewName | 'start', Subject> = {
  stream: {
    shots: shotsOfStreams,
    backdrop: (framing) => mountains(framing, 0.33),
    foreground: 25,
    shown: 8,
    sunlit: 5,
    framed: 7,
  },
  waterfall: {
    shots: shotsOfFalls,
    backdrop: (framing) => mountains(framing, 0.5),
    foreground: 30,
    shown: 10,
    sunlit: 5,
    framed: 6,
  },
  // Water mirrors best what is low.
  tarn: {
    shots: shotsOfTarns,
    backdrop: (framing) => 2 * mountains(framing, 0.24),
    foreground: 60,
    shown: 6,
    sunlit: 3,
    framed: 3,
  },
  trail: {
    shots: shotsOfTrails,
    backdrop: (framing) => scenery(framing) + 2 * lake(framing),
    shown: 8,
    sunlit: 3,
    framed: 4,
  },
  start: {
    shots: shotsOfTrails,
    backdrop: (framing) => scenery(framing) + 6 * lake(framing),
    shown: 4,
    sunlit: 3,
    framed: 2,
  },
};
