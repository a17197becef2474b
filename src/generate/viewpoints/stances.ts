// Where a photographer would try standing, for each thing that a region's plan holds.
import type { Pose } from '../../params/link.ts';
import { groundAt, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { isIn } from '../regions/bounds.ts';
import type { Fall, RegionPlan, StreamPoint, Tarn } from '../regions/plan.ts';
import { distanceBetween, leftOf, lineLength } from '../regions/polyline.ts';
import { regionArea } from '../regions/region.ts';
import { clamp, RADIANS, smoothstep, wrap } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';
import { average, EYE_HEIGHT, pitchToward, stepFrom, yawToward } from './eye.ts';
import { towardLight } from './light.ts';
import { enough } from './view-recipes.ts';

/** A picture to be judged. */
export interface Shot {
  pose: Pose;
  /** Points of its subject, which should be in sight and in the sun. */
  marks: Vector[];
  /** How fine the subject is from here, until the rest has been added. The weights that make it were set by eye. */
  score: number;
}

/** Rise over run. */
const STEEPEST_FOOTING = 0.7;
/** An eye more than this many metres above water looks down on it rather than along it. */
const LOW_EYE = 2.6;
/** A course is shown by the points that lie this many ahead. */
const AHEAD = [3, 4, 5, 6, 8, 10, 12, 15, 18, 22];
/** A fall should fill about this many degrees of the picture's height, which leaves room for what stands above it. */
const FALL_FILLS = 24;

/** An eye over dry ground that is not too steep, facing a point. */
function standAt(land: Land, { x, z }: Point, facing: Point): Pose | undefined {
  const height = land.heightAt(x, z);
  const slope = Math.hypot(land.heightAt(x + 1, z) - height, land.heightAt(x, z + 1) - height);
  if (height < land.waterLevelAt(x, z) + 0.05 || slope > STEEPEST_FOOTING) return undefined;
  return { x, y: height + EYE_HEIGHT, z, yaw: yawToward({ x, z }, facing), pitch: 0, mode: 'walk' };
}

const turned = (pose: Pose, degrees: number, pitch: number): Pose => ({
  ...pose,
  yaw: wrap(pose.yaw + degrees, 360),
  pitch,
});
const isWithin = (point: Point, { column, row }: RegionPlan): boolean => isIn(point, regionArea(column, row));
/** From 0 for a straight line toward 1. */
const winding = (line: Point[]): number => enough(lineLength(line) / distanceBetween(line[0], line.at(-1)!) - 1, 0.03);

/** Every `stride`th point of a course within a region, with the points ahead of it, each way. */
function stretchesOf<Step extends Point>(points: Step[], plan: RegionPlan, stride: number): [number, Step[]][] {
  const stretches: [number, Step[]][] = [];
  for (let at = 2; at < points.length - 2; at += stride) {
    for (const way of isWithin(points[at], plan) ? [1, -1] : []) {
      const ahead = AHEAD.map((steps) => points[at + way * steps]);
      if (ahead.at(-1)) stretches.push([at, ahead]);
    }
  }
  return stretches;
}

/**
 * From the bank, along a wide stretch that is clear at the feet and white further on. Water that comes toward the eye
 * shows its steps, and from the outside of a bend it fills the foreground.
 */
function alongStream(land: Land, points: StreamPoint[], at: number, ahead: StreamPoint[]): Shot[] {
  const [here, last] = [points[at], ahead.at(-1)!];
  const grade = (last.y - here.y) / distanceBetween(here, last);
  if (grade < -0.08 || grade > 0.3 || here.y < land.seaLevel + 0.3) return [];
  const [near, far] = [[here, ...ahead.slice(0, 2)], ahead.slice(2)].map((part) => average(part, ({ froth }) => froth));
  const white = 2.5 * smoothstep(0, 0.3, far) - 2.5 * smoothstep(0.15, 0.6, near);
  const merit = 9 * enough(here.width, 4) + white + 1.5 * smoothstep(0, 0.06, grade) + 1.5 * winding(ahead);
  const left = leftOf(points, at);
  return [1, -1].flatMap((side) => {
    const out = side * (here.width / 2 + 0.5);
    const eye = standAt(land, { x: here.x + out * left.x, z: here.z + out * left.z }, ahead[2]);
    if (!eye) return [];
    const pose = turned(eye, 0, clamp(pitchToward(eye, last) - 3, -7, 4));
    const wet = average([-20, 0, 20], (turn) => {
      const { x, z } = stepFrom(pose, pose.yaw + turn, 5);
      return Number(land.waterLevelAt(x, z) > land.seaLevel);
    });
    return { pose, marks: ahead, score: merit + 2.5 * wet - 1.5 * Math.max(0, pose.y - here.y - LOW_EYE) };
  });
}

export const shotsOfStreams = (land: Land, plan: RegionPlan): Shot[] =>
  plan.streams.flatMap(({ points }) =>
    stretchesOf(points, plan, 6).flatMap(([at, ahead]) => alongStream(land, points, at, ahead)),
  );

/** From downstream and to one side, with the fall off the middle and its stream running out through the picture. */
function belowFall(land: Land, points: StreamPoint[], { top, foot }: Fall): Shot[] {
  const [lip, pool] = [points[top], points[foot]];
  const drop = lip.y - pool.y;
  const facing = yawToward(lip, pool);
  const sheet = Array.from({ length: 6 }, (_, step) => points[Math.round(top + ((foot - top) * step) / 5)]);
  const below = [2, 4, 7].map((steps) => points[Math.min(foot + steps, points.length - 1)]);
  const marks = [...sheet, ...below].map(({ x, y, z }) => ({ x, y: y + 0.4, z }));
  const toLight = towardLight(land);
  const sunned = smoothstep(0, 0.6, toLight.x * Math.sin(facing * RADIANS) + toLight.z * Math.cos(facing * RADIANS));
  const grandeur = 7 * enough(drop, 12) + 5 * enough(drop / distanceBetween(lip, pool), 1) + 5 * sunned;
  return [-36, -24, -12, 12, 24, 36].flatMap((turn) =>
    [0.9, 1.4, 2].flatMap((back) => {
      const eye = standAt(land, stepFrom(pool, facing + turn, 7 + back * Math.min(drop, 30)), sheet[3]);
      if (!eye) return [];
      const [high, low] = [pitchToward(eye, lip), pitchToward(eye, pool)];
      const wide = average(sheet, (point) => point.width / distanceBetween(eye, point));
      // From below its pool's level, the pool is hidden.
      const flaws = Math.abs(high - low - FALL_FILLS) / 5 + Math.abs(low + 6) / 4 + Math.abs(Math.abs(turn) - 20) / 20;
      const pose = turned(eye, 8 * Math.sign(turn), (high + low) / 2 + 1);
      return { pose, marks, score: grandeur + 7 * enough(wide, 0.12) - flaws };
    }),
  );
}

export const shotsOfFalls = (land: Land, plan: RegionPlan): Shot[] =>
  plan.streams.flatMap(({ points, falls }) =>
    falls.filter(({ foot }) => isWithin(points[foot], plan)).flatMap((fall) => belowFall(land, points, fall)),
  );

/** From the water's edge, across open water, and best with the shore curving in from one side. */
function acrossTarn(land: Land, tarn: Tarn): Shot[] {
  const isWet = ({ x, z }: Point): boolean =>
    land.heights.at(x, z) < tarn.level && land.stillLevelAt(x, z) === tarn.level;
  function toShore(from: Point, yaw: number, start: number): number {
    let away = start;
    for (const step of [12, 3, 1]) while (isWet(stepFrom(from, yaw, away + step))) away += step;
    return away;
  }
  return Array.from({ length: 18 }, (_, index) => index * 20).flatMap((bearing) => {
    const eye = standAt(land, stepFrom(tarn, bearing, toShore(tarn, bearing, 0) + 1.6), tarn);
    return (eye ? [-55, -35, 0, 35, 55] : []).map((turn) => {
      const pose = turned(eye!, turn, 0);
      const spans = [-15, 0, 15].map((side) => ({ yaw: pose.yaw + side, span: toShore(pose, pose.yaw + side, 4) }));
      const marks = spans.flatMap(({ yaw, span }) =>
        [10, 20, span / 2].map((away) => ({ ...stepFrom(pose, yaw, away), y: tarn.level + 0.2 })),
      );
      const hasShore = isWet(stepFrom(pose, pose.yaw - 34, 9)) !== isWet(stepFrom(pose, pose.yaw + 34, 9));
      const open = average(spans, ({ span }) => enough(span - 4, 30));
      return { pose, marks, score: 9 * open + 2 * Number(hasShore) - Math.max(0, pose.y - tarn.level - LOW_EYE) };
    });
  });
}

export const shotsOfTarns = (land: Land, plan: RegionPlan): Shot[] =>
  plan.tarns.filter((tarn) => isWithin(tarn, plan)).flatMap((tarn) => acrossTarn(land, tarn));

/** On the tread in open country, looking along it or a little to one side. From a rise, more lies in view. */
export const shotsOfTrails = (land: Land, plan: RegionPlan): Shot[] =>
  plan.trails.flatMap(({ points }) =>
    stretchesOf(points, plan, 10).flatMap(([at, ahead]) => {
      const { forest, sand, rock, snow, altitude } = groundAt(land, points[at].x, points[at].z);
      const eye = standAt(land, points[at], ahead[5]);
      if (!eye) return [];
      const marks = ahead.map(({ x, y, z }) => ({ x, y: y + 0.15, z }));
      const flaws = 4 * smoothstep(0.3, 0.5, forest) + 2 * Math.max(sand, rock, snow);
      const score = 1.5 * smoothstep(4, 12, altitude) + winding(ahead) - flaws;
      const pitch = clamp(pitchToward(eye, ahead.at(-1)!) / 2, -4, 1);
      return [-15, 0, 15].map((turn) => ({ pose: turned(eye, turn, pitch), marks, score }));
    }),
  );
