import type { Point } from '../../land/noise.ts';
import { clamp, lerp } from '../../scalar.ts';
import { RIM, rimShare } from '../basin.ts';
import { blur, distanceBetween, envelope, leftOf } from '../polyline.ts';
import type { Region } from '../region.ts';
import type { Span } from './crossings.ts';
import { DRY_TREAD, type TrailGrid } from './trail-grid.ts';

/** Rise over run: at most, on a landing by a hairpin, a crossing or an end, and where nothing gentler will do. */
const GRADE = { usual: 0.44, landing: 0.12, scramble: 0.72 };
/** A trail scrambles rather than be built up, or cut down, by more than this many metres. */
const EARTHWORKS = { fill: 0.7, cut: 2.4 };
/** Of what steep ground needs, this share is cut. A notch looks more like a footpath than an embankment does. */
const CUT_SHARE = 0.7;
/** Legs within `gap` metres and `points` of each other differ in height by at most `step` for each metre between them. */
const HAIRPIN = { gap: 5, points: 18, step: 0.36 };
/** So do legs that all but touch, round a longer loop. */
const LOOP = { gap: 2.2, points: 40 };

/** The level of the sea, or of a tarn whose rim a trail here could cut. */
function levelNear(region: Region, x: number, z: number): number {
  const tarn = region.plan.tarns.find(({ basin }) => rimShare(basin, x, z) < RIM + 0.1);
  return tarn?.level ?? region.stillLevelAt(x, z);
}

/** Whether the step to a point is the one onto a crossing's landing, or off it. */
const isByCrossing = (spans: Span[], at: number): boolean =>
  spans.some(({ first, last }) => at === first - 1 || at === last + 2);

/** How much the tread may rise between each point and the one before it. */
function allowedRises(line: Point[], spans: Span[], climb: number, steepest: number): number[] {
  const rises = line.map((point, at) => {
    if (at === 0) return 0;
    const [before, after] = [leftOf(line, Math.max(0, at - 3)), leftOf(line, Math.min(line.length - 1, at + 2))];
    const isLanding =
      isByCrossing(spans, at) || before.x * after.x + before.z * after.z < 0 || Math.min(at, line.length - at) < 3;
    return distanceBetween(line[at - 1], point) * (isLanding ? GRADE.landing : steepest);
  });
  // Where the two legs of a hairpin lie side by side, each bench needs its whole width.
  line.forEach((point, at) => {
    for (let other = at + 4; other < Math.min(line.length, at + LOOP.points); other++) {
      const gap = distanceBetween(point, line[other]);
      if (gap > (other < at + HAIRPIN.points ? HAIRPIN : LOOP).gap) continue;
      const share = (HAIRPIN.step * gap) / (other - at);
      for (let between = at + 1; between <= other; between++) rises[between] = Math.min(rises[between], share);
    }
  });
  const steepening = Math.max(1, climb / rises.reduce((sum, rise) => sum + rise));
  return rises.map((rise) => rise * steepening);
}

/** For each point of a line: where the tread would like to be, and the least and the most that it may be. */
type Bounds = Record<'wanted' | 'floors' | 'ceilings', number[]>;

/** A mean, a least or a greatest of lines that keep to a grade keeps to it too, so each bound is made such a line. */
function fitGrade({ wanted, floors, ceilings }: Bounds, ends: number[], rises: number[]): number[] {
  const above = (values: number[]): number[] => envelope(values, (at) => rises[at]);
  const below = (values: number[]): number[] => above(values.map((value) => -value)).map((value) => -value);
  const pinned = (middle: number): number[] => [ends[0], ...rises.slice(2).map(() => middle), ends[1]];
  const [filled, cut, least, most] = [above(wanted), below(wanted), above(floors), below(ceilings)];
  const [fromEnds, toEnds] = [above(pinned(-Infinity)), below(pinned(Infinity))];
  return wanted.map((_, at) => {
    const free = Math.max(least[at], Math.min(most[at], lerp(filled[at], cut[at], CUT_SHARE)));
    return Math.max(fromEnds[at], Math.min(toEnds[at], free));
  });
}

/** Heights that follow the ground, ease it where it is too steep, clear all water, and meet both ends. */
export function gradeProfile({ land, region }: TrailGrid, line: Point[], spans: Span[], ends: number[]): number[] {
  const ground = line.map(({ x, z }) => region.shape(x, z, land.heights.at(x, z)));
  const floors = line.map(({ x, z }) => levelNear(region, x, z) + DRY_TREAD);
  const ceilings = line.map(() => Infinity);
  for (const { first, last, deck, isFord } of spans) {
    ground.fill(deck, first, last + 1);
    floors.fill(deck, first - 1, last + 2);
    if (isFord) ceilings.fill(deck, first - 1, last + 2);
  }
  const bounds = { wanted: blur(blur(ground, 2), 2), floors, ceilings };
  const [gentle, steep] = [GRADE.usual, GRADE.scramble].map((grade) =>
    fitGrade(bounds, ends, allowedRises(line, spans, Math.abs(ends[1] - ends[0]), grade)),
  );
  // Where an end lies too low for that, a scramble is still better than a trail under water.
  const dry = envelope(
    floors,
    (at) => (isByCrossing(spans, at) ? GRADE.usual / 2 : GRADE.scramble) * distanceBetween(line[at - 1], line[at]),
  );
  const heights = gentle.map((height, at) =>
    Math.max(dry[at], clamp(height, steep[at] - EARTHWORKS.cut, steep[at] + EARTHWORKS.fill)),
  );
  return [ends[0], ...heights.slice(1, -1), ends[1]];
}
