// Where a photographer would try standing, for each thing that a region's plan holds.
import type { PlannedViewName, Pose } from '../../params/link.ts';
import { groundAt, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { isIn } from '../regions/bounds.ts';
import type { Fall, RegionPlan, StreamPoint, Tarn } from '../regions/plan.ts';
import { distanceBetween, leftOf } from '../regions/polyline.ts';
import { regionArea } from '../regions/region.ts';
import { clamp, smoothstep, wrap } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';
import { EYE_HEIGHT, pitchToward, stepFrom, yawToward } from './eye.ts';
import { enough, mean, middle, most, scenery, type Framing } from './view-recipes.ts';

/** A picture to be judged. */
export interface Shot {
  pose: Pose;
  /** Points of its subject, which should be in sight and in the sun. */
  marks: Vector[];
  /** How fine the subject is from here, until the rest has been added. */
  score: number;
}

export interface Subject {
  shots(land: Land, plan: RegionPlan): Shot[];
  /** Scores what lies behind it. */
  backdrop(framing: Framing): number;
  /** What it is worth to see all its marks, and to have them in the sun. */
  shown: number;
  sunlit: number;
  /** The search for the finest plans regions until it has this many shots. */
  enoughShots: number;
}

/** Rise over run. */
const STEEPEST_FOOTING = 0.7;

/** An eye over dry ground that is not too steep, facing a point. */
function standAt(land: Land, { x, z }: Point, facing: Point): Pose | undefined {
  const height = land.heightAt(x, z);
  const slope = Math.hypot(land.heightAt(x + 1, z) - height, land.heightAt(x, z + 1) - height);
  if (height < land.waterLevelAt(x, z) + 0.05 || slope > STEEPEST_FOOTING) return undefined;
  return { x, y: height + EYE_HEIGHT, z, yaw: yawToward({ x, z }, facing), pitch: 0, mode: 'walk' };
}

const average = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0) / items.length;

/** A course is shown by the points that lie this many ahead, and the picture is aimed at one of them. */
const AHEAD = [3, 4, 5, 6, 8, 10, 12, 15, 18, 22];
const AIMED_AT = 5;

/** Every `stride`th point of a course within a region, with the points ahead of it, each way. */
function stretchesOf<Step extends Point>(points: Step[], plan: RegionPlan, stride: number): [number, Step[]][] {
  const area = regionArea(plan.column, plan.row);
  const stretches: [number, Step[]][] = [];
  for (let at = 2; at < points.length - 2; at += stride) {
    for (const way of isIn(points[at], area) ? [1, -1] : []) {
      const ahead = AHEAD.map((steps) => points[at + way * steps]);
      if (ahead.at(-1)) stretches.push([at, ahead]);
    }
  }
  return stretches;
}

/** From the bank, along a wide stretch that is partly white. Water that comes toward the eye shows its steps. */
function alongStream(land: Land, points: StreamPoint[], at: number, ahead: StreamPoint[]): Shot[] {
  const here = points[at];
  const grade = (ahead.at(-1)!.y - here.y) / distanceBetween(here, ahead.at(-1)!);
  if (grade < -0.08 || grade > 0.3 || here.y < land.seaLevel + 0.3) return [];
  const froth = average(ahead, (point) => point.froth);
  const white = smoothstep(0, 0.2, froth) - smoothstep(0.5, 0.9, froth);
  const left = leftOf(points, at);
  return [1, -1].flatMap((side) => {
    const out = side * (here.width / 2 + 0.6);
    const pose = standAt(land, { x: here.x + out * left.x, z: here.z + out * left.z }, ahead[AIMED_AT]);
    if (!pose) return [];
    pose.pitch = clamp(pitchToward(pose, ahead.at(-1)!) - 3, -9, 4);
    const score = 9 * enough(here.width, 4) + 2.5 * white + 1.5 * smoothstep(0, 0.06, grade);
    return { pose, marks: ahead, score: score - 1.5 * Math.max(0, pose.y - here.y - 2.4) };
  });
}

/** A fall should fill about this many degrees of the picture's height. */
const FALL_FILLS = 32;

function belowFall(land: Land, points: StreamPoint[], { top, foot }: Fall): Shot[] {
  const [lip, pool] = [points[top], points[foot]];
  const drop = lip.y - pool.y;
  const steepness = drop / distanceBetween(lip, pool);
  const marks = Array.from({ length: 8 }, (_, step) => points[Math.round(top + ((foot - top) * step) / 7)]);
  const fall = [...marks, points[Math.min(foot + 2, points.length - 1)]].map(({ x, y, z }) => ({ x, y: y + 0.4, z }));
  return [-40, -22, -8, 8, 22, 40].flatMap((turn) =>
    [0.6, 1, 1.6].flatMap((back) => {
      const away = 7 + back * Math.min(drop, 30);
      const pose = standAt(land, stepFrom(pool, yawToward(lip, pool) + turn, away), marks[4]);
      if (!pose) return [];
      const [high, low] = [pitchToward(pose, lip), pitchToward(pose, pool)];
      pose.pitch = (high + low) / 2;
      const wide = average(marks, (mark) => mark.width / distanceBetween(pose, mark));
      const grandeur = 5 * enough(drop, 10) + 8 * enough(wide, 0.15) + 5 * enough(steepness, 1);
      // From below its pool's level, the pool is hidden.
      const flaws = Math.abs(high - low - FALL_FILLS) / 7 + Math.abs(low + 8) / 6 + Math.abs(turn) / 40;
      return { pose, marks: fall, score: grandeur - flaws };
    }),
  );
}

/** From the water's edge, across its middle. */
function acrossTarn(land: Land, tarn: Tarn): Shot[] {
  const isWet = ({ x, z }: Point): boolean =>
    land.heights.at(x, z) < tarn.level && land.stillLevelAt(x, z) === tarn.level;
  function toShore(from: Point, yaw: number, start: number): number {
    let away = start;
    for (const step of [8, 1]) while (isWet(stepFrom(from, yaw, away + step))) away += step;
    return away;
  }
  return Array.from({ length: 24 }, (_, index) => index * 15).flatMap((bearing) => {
    const eye = standAt(land, stepFrom(tarn, bearing, toShore(tarn, bearing, 0) + 1.6), tarn);
    return (eye ? [-25, 0, 25] : []).map((turn) => {
      const pose = { ...eye!, yaw: wrap(eye!.yaw + turn, 360), pitch: 1 };
      const spans = [-25, 0, 25].map((side) => ({ yaw: pose.yaw + side, span: toShore(pose, pose.yaw + side, 4) }));
      const marks = spans.flatMap(({ yaw, span }) =>
        [8, 16, span / 2].map((away) => ({ ...stepFrom(pose, yaw, away), y: tarn.level + 0.2 })),
      );
      const score = 9 * average(spans, ({ span }) => enough(span - 4, 40)) - Math.max(0, pose.y - tarn.level - 2.4);
      return { pose, marks, score };
    });
  });
}

/** On the tread in open country, looking along it or a little to one side. */
function alongTrails(land: Land, plan: RegionPlan): Shot[] {
  return plan.trails.flatMap(({ points }) =>
    stretchesOf(points, plan, 9).flatMap(([at, ahead]) => {
      const { forest, sand, rock, snow } = groundAt(land, points[at].x, points[at].z);
      const eye = standAt(land, points[at], ahead[AIMED_AT]);
      if (!eye) return [];
      const marks = ahead.map(({ x, y, z }) => ({ x, y: y + 0.15, z }));
      const score = -4 * smoothstep(0.3, 0.5, forest) - 2 * Math.max(sand, rock, snow);
      return [-15, 0, 15].map((turn) => ({
        pose: { ...eye, yaw: wrap(eye.yaw + turn, 360), pitch: -1 },
        marks,
        score: score - Math.abs(turn) / 50,
      }));
    }),
  );
}

/** Mountains with sky above them. Near ones count too, as water lies among them. */
const heights = (framing: Framing): number =>
  4 * enough(most(middle(framing), 'peak'), 0.1) +
  enough(mean(framing, 'forest'), 0.05) -
  6 * Math.max(0, mean(framing, 'skyline') - 0.3) -
  2 * Math.min(1, Math.max(0, mean(middle(framing), 'wall') - 0.12));

export const SUBJECTS: Record<PlannedViewName, Subject> = {
  stream: {
    shots: (land, plan) =>
      plan.streams.flatMap(({ points }) =>
        stretchesOf(points, plan, 7).flatMap(([at, ahead]) => alongStream(land, points, at, ahead)),
      ),
    backdrop: heights,
    shown: 8,
    sunlit: 5,
    enoughShots: 3000,
  },
  waterfall: {
    shots: (land, plan) =>
      plan.streams.flatMap(({ points, falls }) =>
        falls
          .filter(({ foot }) => isIn(points[foot], regionArea(plan.column, plan.row)))
          .flatMap((fall) => belowFall(land, points, fall)),
      ),
    backdrop: (framing) => enough(mean(framing, 'forest'), 0.1) - 2 * clamp(mean(framing, 'skyline') - 0.5, 0, 1),
    shown: 10,
    sunlit: 6,
    enoughShots: 700,
  },
  tarn: {
    shots: (land, plan) =>
      plan.tarns
        .filter((tarn) => isIn(tarn, regionArea(plan.column, plan.row)))
        .flatMap((tarn) => acrossTarn(land, tarn)),
    backdrop: (framing) => 2 * heights(framing),
    shown: 6,
    sunlit: 3,
    enoughShots: 500,
  },
  trail: { shots: alongTrails, backdrop: scenery, shown: 5, sunlit: 3, enoughShots: 2500 },
};
