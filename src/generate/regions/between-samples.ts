// On an imported place, plans keep out of the way of the file's samples, and reshape only the ground between them.
import { RETURN, type HeldSamples } from '../elevation/held-samples.ts';
import type { Terrain } from '../land/ground.ts';
import type { HeightLayer } from '../land/layer.ts';
import type { Point } from '../land/noise.ts';
import { lerp, smoothstep } from '../scalar.ts';
import { RIM, rimShare } from './basin.ts';
import { boundsOfBasin } from './bounds.ts';
import { BANK_WIDTH, BENCH } from './carving.ts';
import type { Basin } from './plan.ts';
import { distanceBetween, leftOf, lengthOf, resample, sway, type Station } from './polyline.ts';
import type { RegionCache } from './region-cache.ts';
import type { Region } from './region.ts';

/** A line swerves over this many times the room that it needs, before a sample and after it. */
const SWERVE = 2.6;
/** One swerve may lead toward another sample, so it is done this often. */
const SWERVES = 3;
/** Ground within this many metres of a tarn's rim holds its water in. */
const RIM_WIDTH = 2;

/** Metres from a point to the nearest bank, bench, clearing or rim, all of which must be as they were planned. */
function toWorks({ streams, trails, plan }: Region, x: number, z: number): number {
  let least = streams.find(x, z) ? streams.beyondEdge - BANK_WIDTH : Infinity;
  if (trails.find(x, z)) least = Math.min(least, trails.distance - BENCH);
  for (const site of plan.sites) least = Math.min(least, lengthOf(x - site.x, z - site.z) - site.radius);
  for (const { basin } of plan.tarns) least = Math.min(least, fromRim(basin, x, z) - RIM_WIDTH);
  return Math.max(0, least);
}

const fromRim = (basin: Basin, x: number, z: number): number => Math.abs(rimShare(basin, x, z) - RIM) * basin.spacing;

/** As `plannedLayer`, but the ground returns to the file's own height at every sample. */
export const layerBetweenSamples = (regions: RegionCache, held: HeldSamples): HeightLayer => ({
  apply(samples) {
    while (samples.next()) {
      const { x, z, height } = samples;
      const clearance = held.clearance(x, z);
      if (clearance === 0) continue;
      const region = regions.at(x, z);
      const shaped = region.shape(x, z, height);
      if (shaped === height) continue;
      samples.height =
        clearance < held.reach ? lerp(height, shaped, held.freedom(clearance, toWorks(region, x, z))) : shaped;
    }
  },
});

function swerve(held: HeldSamples, line: Station[], room: number, step: number): Station[] {
  const offsets = line.map(() => 0);
  const span = Math.ceil((SWERVE * room) / step);
  line.forEach((station, at) => {
    const clearance = held.clearance(station.x, station.z);
    const { nearest } = held;
    const isCloser = (other?: Point): boolean =>
      !other || distanceBetween(other, nearest) < distanceBetween(station, nearest);
    if (clearance >= room || isCloser(line[at - 1]) || isCloser(line[at + 1])) return;
    const left = leftOf(line, at);
    const side = (station.x - nearest.x) * left.x + (station.z - nearest.z) * left.z < 0 ? -1 : 1;
    for (let other = Math.max(0, at - span); other < Math.min(line.length, at + span); other++)
      offsets[other] += side * (room - clearance) * (1 - smoothstep(0, span, Math.abs(other - at)));
  });
  return resample(
    sway(line, 2, (_, at) => offsets[at]),
    step,
  );
}

/** Bends a line, whose points are `step` apart, so that works reaching `halfWidth` to each side pass between samples. */
export function avoidSamples({ held }: Terrain, line: Station[], halfWidth: number, step: number): Station[] {
  if (!held || held.isDense) return line;
  const room = Math.min(halfWidth + RETURN.least, held.reach);
  for (let times = 0; times < SWERVES; times++) line = swerve(held, line, room, step);
  return line;
}

/** The height of a sample that would be part of a bank `halfWidth` from a point. No bank can be raised there. */
export function heldBank({ held, heights }: Terrain, { x, z }: Point, halfWidth: number): number {
  if (!held || held.clearance(x, z) > halfWidth + BANK_WIDTH + RETURN.least) return Infinity;
  return heights.at(held.nearest.x, held.nearest.z);
}

/** The height of the lowest sample on a basin's rim. No rim can be raised there. */
export function heldRim({ held, heights }: Terrain, basin: Basin): number {
  const { west, south, east, north } = boundsOfBasin(basin);
  let lowest = Infinity;
  for (const { x, z } of held?.within(west, south, east, north) ?? [])
    if (fromRim(basin, x, z) < RIM_WIDTH + RETURN.least) lowest = Math.min(lowest, heights.at(x, z));
  return lowest;
}

/** Whether a point is on a dense file or close by, where no water is planned and no ground is worked. */
export const isOnDenseFile = ({ held }: Terrain, { x, z }: Point, margin = 0): boolean =>
  held !== undefined && held.isDense && held.clearance(x, z) <= margin;

/** The height that a trail planned at `y` will have. Over a dense file it is only worn into the ground as that is. */
export function heldTread({ held, heights }: Terrain, { x, z }: Point, y: number): number {
  return held?.isDense ? lerp(heights.at(x, z), y, held.freedom(held.clearance(x, z))) : y;
}
