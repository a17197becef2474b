// Judges shots in rounds, each dearer than the last and over fewer of them.
import type { Pose } from '../../params/link.ts';
import type { Land } from '../land/land.ts';
import { distanceBetween } from '../regions/polyline.ts';
import { wrap } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';
import {
  average,
  bulksOf,
  clearShare,
  isFooting,
  isInFrame,
  isInSight,
  offCentre,
  stepFrom,
  type Bulk,
} from './eye.ts';
import { bestFirst, plantFinder } from './land-views.ts';
import { lighting, sunshine, towardLight } from './light.ts';
import { BEARINGS, lookAlong, type Sight } from './panorama.ts';
import type { Shot } from './stances.ts';
import type { Subject } from './subjects.ts';
import { enough } from './view-recipes.ts';

/** This many shots have their light judged, then their backdrop, their lines of sight, and their plants. */
const ROUNDS = { light: 2500, backdrop: 1200, sight: 300, plants: 90 };
/** No more than this many finalists stand within so many metres of each other, lest one tree spoil them all. */
const CROWD = { most: 3, metres: 20 };
/** A tree's shadow is sought this many metres toward the light. */
const SHADOW_REACH = 45;
const BEARING = 360 / BEARINGS;

function judgeLight(land: Land, subject: Subject, shots: Shot[]): void {
  const toLight = towardLight(land);
  const known = new Map<Vector, number>();
  for (const shot of shots) {
    const mark = shot.marks[shot.marks.length >> 1];
    if (!known.has(mark)) known.set(mark, sunshine(land.bare, mark.x, mark.y + 3, mark.z, toLight));
    shot.score += subject.sunlit * known.get(mark)! + lighting(shot.pose.yaw, toLight);
  }
}

/** Shots from one spot share their rays. */
function judgeBackdrop(land: Land, subject: Subject, shots: Shot[]): void {
  const panoramas = new Map<string, Sight[]>();
  for (const shot of shots) {
    const { pose } = shot;
    const sights = panoramas.get(`${pose.x} ${pose.z}`) ?? [];
    panoramas.set(`${pose.x} ${pose.z}`, sights);
    const framing = [-2, -1, 0, 1, 2].map((turn) => {
      const bearing = wrap(Math.round(pose.yaw / BEARING) + turn, BEARINGS);
      return (sights[bearing] ??= lookAlong(land.bare, pose, bearing * BEARING, subject.foreground));
    });
    shot.score += subject.backdrop(framing);
  }
}

/** Leaves each shot only the marks that the ground does not hide, and gives those that keep at least half. */
function judgeSight(land: Land, subject: Subject, shots: Shot[]): Shot[] {
  return shots.filter((shot) => {
    const { pose, marks } = shot;
    shot.marks = marks.filter((mark) => isInFrame(pose, mark) && isInSight(land, pose, mark));
    shot.score += (subject.shown * shot.marks.length) / marks.length;
    return shot.marks.length >= marks.length / 2;
  });
}

/** From 0 to 1: how many trees stand at the picture's sides, and rocks and bushes in its middle distance, to give it depth. */
function framingBy(bulks: Bulk[], pose: Pose): number {
  let [tall, low] = [0, 0];
  for (const bulk of bulks) {
    const [away, off, height] = [distanceBetween(bulk, pose), offCentre(pose, bulk), bulk.top - bulk.bottom];
    const area = away > 6 && off < 46 ? Math.min(0.1, (bulk.radius * height) / (away * away)) : 0;
    if (height < 3) low += area;
    else if (off > 16) tall += area;
  }
  return 0.75 * enough(tall, 0.15) + 0.25 * enough(low, 0.06);
}

/** What plants take from a shot: by hiding or shading its subject, hiding its backdrop, or crowding the eye. */
function lossToPlants({ pose, marks }: Shot, subject: Subject, bulks: Bulk[], toLight: Vector): number {
  const sunward = ({ x, y, z }: Vector): Vector => ({
    x: x + SHADOW_REACH * toLight.x,
    y: y + SHADOW_REACH * toLight.y,
    z: z + SHADOW_REACH * toLight.z,
  });
  const beyond = [-20, -10, 0, 10, 20].map((turn) => ({ ...stepFrom(pose, pose.yaw + turn, 60), y: pose.y + 9 }));
  const hidden = 1 - average(marks, (mark) => clearShare(bulks, pose, mark));
  const shaded = 1 - average(marks, (mark) => clearShare(bulks, mark, sunward(mark)));
  const walled = 1 - average(beyond, (point) => clearShare(bulks, pose, point));
  let crowding = 0;
  for (const bulk of bulks) {
    const gap = distanceBetween(bulk, pose) - bulk.radius;
    if (gap < 0.6 && bulk.radius > 0) crowding += 20;
    else if (gap < 6 && bulk.top > pose.y - 0.8 && offCentre(pose, bulk) < 55) crowding += (6 - gap) / 2;
  }
  return subject.shown * hidden + subject.sunlit * shaded + 4 * walled + crowding;
}

/** The best few shots, best first. */
export function rankShots(land: Land, subject: Subject, all: Shot[], finalists = ROUNDS.plants): Shot[] {
  const lit = bestFirst(all).slice(0, ROUNDS.light);
  judgeLight(land, subject, lit);
  const backed = bestFirst(lit).slice(0, ROUNDS.backdrop);
  judgeBackdrop(land, subject, backed);
  const seen = judgeSight(land, subject, bestFirst(backed).slice(0, ROUNDS.sight));

  const chosen: Shot[] = [];
  const plantsRound = plantFinder(land);
  for (const shot of bestFirst(seen)) {
    const { pose } = shot;
    const crowd = chosen.filter((other) => distanceBetween(other.pose, pose) < CROWD.metres);
    if (crowd.length >= CROWD.most || !isFooting(land, pose)) continue;
    const bulks = plantsRound(stepFrom(pose, pose.yaw, 20)).flatMap((plant) => bulksOf(land, plant));
    shot.score += subject.framed * framingBy(bulks, pose) - lossToPlants(shot, subject, bulks, towardLight(land));
    if (chosen.push(shot) >= finalists) break;
  }
  return bestFirst(chosen);
}
