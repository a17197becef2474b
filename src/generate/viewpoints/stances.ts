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
const FALL_FILLS = 25;
/** From further than this many metres, a fall is only a thread. */
const NEAR_FALL = 35;
/** It is tried from the banks this many points below its foot. */
const BELOW_FALL = [5, 7, 9, 12, 15, 19, 24, 30];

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

/** Water is at its best among greenery, and so well below the tree line. */
const lushness = ({ params, seaLevel }: Land, { y }: Vector): number =>
  4 * (1 - smoothstep(0.6, 1.1, (y - seaLevel) / params['forest.treeLine']));

/** From 0 to 1: how squarely the sun strikes something upright that faces one way. */
function sunOnFace(land: Land, yaw: number): number {
  const toLight = towardLight(land);
  return smoothstep(0, 0.6, toLight.x * Math.sin(yaw * RADIANS) + toLight.z * Math.cos(yaw * RADIANS));
}

/** A step from the water, on each side of one point of a stream. */
function banksAt(points: StreamPoint[], at: number): Point[] {
  const [{ x, z, width }, left] = [points[at], leftOf(points, at)];
  return [1, -1].map((side) => side * (width / 2 + 0.5)).map((out) => ({ x: x + out * left.x, z: z + out * left.z }));
}

/** From 0 to 1: how much of the foreground, so many metres away, is a stream or a tarn. */
const wetAhead = (land: Land, pose: Pose, metres: number): number =>
  average([-20, 0, 20], (turn) => {
    const { x, z } = stepFrom(pose, pose.yaw + turn, metres);
    return Number(land.waterLevelAt(x, z) > land.seaLevel);
  });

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
  const near = Math.max(...points.slice(at - 2, at + 3).map(({ froth }) => froth));
  const far = average(ahead.slice(2), ({ froth }) => froth);
  const white = 3.5 * smoothstep(0, 0.3, far) - 3 * smoothstep(0.2, 0.7, near);
  const merit =
    9 * enough(here.width, 4) + white + lushness(land, here) + 1.5 * smoothstep(0, 0.06, grade) + 1.5 * winding(ahead);
  return banksAt(points, at).flatMap((bank) => {
    const eye = standAt(land, bank, ahead[2]);
    if (!eye) return [];
    const pose = turned(eye, 0, clamp(pitchToward(eye, last) - 2, -6, 4));
    const score = merit + 2.5 * wetAhead(land, pose, 5) - 1.5 * Math.max(0, pose.y - here.y - LOW_EYE);
    return { pose, marks: ahead, score };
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
  const sunned = sunOnFace(land, facing);
  const grandeur =
    10 * enough(drop, 14) + 5 * enough(drop / distanceBetween(lip, pool), 1) + 5 * sunned + 1.5 * lushness(land, pool);
  const banks = BELOW_FALL.filter((steps) => foot + steps < points.length).flatMap((steps) =>
    banksAt(points, foot + steps),
  );
  const around = [-30, -15, 15, 30].flatMap((turn) =>
    [1, 1.8].map((back) => stepFrom(pool, facing + turn, 7 + back * drop)),
  );
  return [...banks, ...around].flatMap((spot) => {
    const eye = standAt(land, spot, sheet[3]);
    if (!eye) return [];
    const [high, low] = [pitchToward(eye, lip), pitchToward(eye, pool)];
    const aslant = wrap(yawToward(pool, eye) - facing + 180, 360) - 180;
    const wide = average(sheet, (point) => point.width / distanceBetween(eye, point));
    // From below its pool's level, the pool is hidden.
    const flaws =
      Math.abs(high - low - FALL_FILLS) / 5 +
      Math.abs(low + 5) / 4 +
      Math.max(0, Math.abs(aslant) - 25) / 8 +
      Math.max(0, distanceBetween(eye, sheet[3]) - NEAR_FALL) / 6;
    const pose = turned(eye, 9 * Math.sign(aslant), (high + low) / 2);
    return { pose, marks, score: grandeur + 6 * enough(wide, 0.12) + 3 * wetAhead(land, pose, 8) - flaws };
  });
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
      // A bright bed drowns the reflection.
      const deep = smoothstep(0, 2.5, tarn.level - land.heights.at(marks[3].x, marks[3].z));
      // With the sun ahead, the far shore is all in shade.
      const setting = 2 * lushness(land, pose) + 3 * sunOnFace(land, pose.yaw + 180);
      return {
        pose,
        marks,
        score: setting + 9 * open + 2.5 * Number(hasShore) + 2.5 * deep - Math.max(0, pose.y - tarn.level - LOW_EYE),
      };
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
