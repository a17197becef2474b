// The search for views of streams, falls, tarns and trails. It plans regions, nearest first, and as few as it can.
import { PLANNED_VIEWS, type PlannedViewName, type Pose } from '../../params/link.ts';
import { COARSEST, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { REGION_WIDTH } from '../regions/plan.ts';
import { distanceBetween } from '../regions/polyline.ts';
import { isFooting } from './eye.ts';
import { rankShots } from './shots.ts';
import type { Shot } from './stances.ts';
import { SUBJECTS } from './subjects.ts';
import { shotsOnScenicTrails } from './trailhead.ts';

/** In metres. */
export const PLANNED_VIEW_REACH = 4000;
/** The finest is chosen from this many regions, unless they have none. Tarns are rarer than falls. */
const REGIONS = { stream: 30, waterfall: 40, tarn: 70 };
/** The nearest is chosen from the shots within this many metres beyond the very nearest, and of this many finalists. */
const NEARLY = { metres: 150, finalists: 12 };

/** No view is taken within this many metres of a bridge's end. */
const CLEAR_OF_CROSSING = 6;

export const isPlannedView = (name: string): name is PlannedViewName => PLANNED_VIEWS.some((view) => view === name);

/** The middles of the regions within reach, nearest first. */
function regionsRound(from: Point): Point[] {
  const span = Math.ceil(PLANNED_VIEW_REACH / REGION_WIDTH);
  const middles = (metres: number): number[] =>
    Array.from(
      { length: 2 * span + 1 },
      (_, at) => (Math.floor(metres / REGION_WIDTH) + at - span + 0.5) * REGION_WIDTH,
    );
  return middles(from.z)
    .flatMap((z) => middles(from.x).map((x) => ({ x, z })))
    .filter((middle) => distanceBetween(middle, from) < PLANNED_VIEW_REACH + REGION_WIDTH / 2)
    .sort((a, b) => distanceBetween(a, from) - distanceBetween(b, from));
}

const canHave = ({ regions, params }: Land, name: PlannedViewName): boolean =>
  regions !== undefined && params[name === 'trail' ? 'trails.density' : 'streams.density'] > 0;

/** Water is sought on land without trails, which is quicker to plan. */
const stageFor = (land: Land, name: PlannedViewName): Land =>
  name === 'trail' ? land : land.forSpacing(COARSEST.water);

function shotsIn(land: Land, name: PlannedViewName, { x, z }: Point): Shot[] {
  const stage = stageFor(land, name);
  return SUBJECTS[name].shots(stage, stage.regions!.at(x, z).plan);
}

function bestOf(land: Land, name: PlannedViewName, shots: Shot[], finalists?: number): Pose | undefined {
  const stage = stageFor(land, name);
  for (const { pose } of rankShots(stage, SUBJECTS[name], shots, finalists)) {
    const settled = settleShot(land, stage, pose);
    if (settled) return settled;
  }
  return undefined;
}

/** A trail may have moved the ground, and a bridge or a hut may stand there. */
function settleShot(land: Land, stage: Land, pose: Pose): Pose | undefined {
  const { x, y, z } = pose;
  const { trails } = land.regions!.at(x, z).plan;
  const banks =
    land === stage ? [] : trails.flatMap(({ crossings }) => crossings.flatMap(({ from, to }) => [from, to]));
  if (!isFooting(land, pose) || banks.some((bank) => distanceBetween(bank, pose) < CLEAR_OF_CROSSING)) return undefined;
  return { ...pose, y: y + land.heightAt(x, z) - stage.heightAt(x, z) };
}

export function findPlannedView(land: Land, name: PlannedViewName, from: Point): Pose | undefined {
  if (!canHave(land, name)) return undefined;
  if (name === 'trail')
    return bestOf(land, name, shotsOnScenicTrails(land, from)) ?? findNearestPlannedView(land, name, from);
  const shots: Shot[] = [];
  for (const [index, middle] of regionsRound(from).entries()) {
    if (index >= REGIONS[name] && shots.length > 0) break;
    shots.push(...shotsIn(land, name, middle));
  }
  return bestOf(land, name, shots);
}

export function findNearestPlannedView(land: Land, name: PlannedViewName, from: Point): Pose | undefined {
  if (!canHave(land, name)) return undefined;
  const away = ({ pose }: Shot): number => distanceBetween(pose, from);
  const regions = regionsRound(from);
  let shots: Shot[] = [];
  while (regions.length > 0 || shots.length > 0) {
    const reach = shots.reduce((least, shot) => Math.min(least, away(shot)), Infinity) + NEARLY.metres;
    // A region whose middle is further off than this has little that is nearer.
    if (regions.length > 0 && distanceBetween(regions[0], from) < reach + REGION_WIDTH / 2) {
      shots.push(...shotsIn(land, name, regions.shift()!));
      continue;
    }
    const near = shots.filter((shot) => away(shot) < reach);
    const pose = bestOf(land, name, near, NEARLY.finalists);
    if (pose) return pose;
    shots = shots.filter((shot) => away(shot) >= reach);
  }
  return undefined;
}
