import type { Params } from '../../../params/schema.ts';
import { fromStream, type Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { createRandom } from '../../random.ts';
import { lengthOf } from '../../regions/polyline.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import type { Vector } from '../../tree/transform-stack.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import { rockKind, type Family, type KindRow, type Plot } from '../family.ts';
import { groundUnder, isOpenGround } from '../footing.ts';
import { standing, type Placement } from '../placement.ts';
import { alongStreams, type Reach } from '../reach.ts';
import { meshBlocks } from '../shapes/blocks.ts';
import { FORMS } from '../shapes/crag-forms.ts';
import { ROOT, stackBeds, strewShards } from '../shapes/outcrops.ts';
import { dipAlong } from '../strata.ts';

/** Counted from the family's first kind. Ribs and buttresses have two shapes each. */
const KIND = { rib: 0, buttress: 2, scree: 4 };
/** What is solid of any of them lies within this of its origin, at scale 1. */
const CRAG_RADIUS = 1.8;
/** Half widths, in metres. */
const SCALES = { rib: [2.6, 9], buttress: [5, 13], tor: [2.8, 10] } as const;
/** No crag reaches further than this from its origin, in metres. */
export const CRAG_REACH = CRAG_RADIUS * SCALES.buttress[1];

const CRAGS: ScatterGrid = { tier: 'crags', cell: 16, gap: 4, salt: 0x3100 };
const SCREE: ScatterGrid = { tier: 'stones', cell: 4, gap: 1, salt: 0x3200 };
/** As rise over run: ribs begin on the first slope and are commonest from the second. Buttresses take over at the third. */
const SLOPES = [0.16, 0.52, 1] as const;
/** Ribs gather in bands of the patch noise, this many times finer. */
const BAND_FREQUENCY = 1.7;
/** The chance of a tor, outside a band and in one, how far it is raised at scale 1, and the steepest slope for it. */
const TORS = { chances: [0.21, 0.36], raised: 0.5, steepest: 0.7 };
/** Slopes are measured over this many metres each way, so that a hummock turns no crag. */
const STRIDE = 4;
/** Scree lies up to this many metres below a cliff, and on nothing steeper than this. */
const FAN = { length: 13, steepest: 1 };
/**
 * Buttresses line a gorge for some points above and below a fall's foot.
 * Then the least slope and height of a wall, its greatest width, and their greatest scale.
 */
const GORGE = { above: 3, below: 14, slope: 1, height: 2, width: 9, largest: 5 };
/** A bed of scree is made this large and planted small, because the scale decides how far a rock is drawn. */
const SHARDS = { count: 9, radius: 6 };

/** Rise over run toward the east and the north. */
function uphillAt({ heights }: Terrain, { x, z }: Point, height: number, stride: number): Point {
  return { x: (heights.at(x + stride, z) - height) / stride, z: (heights.at(x, z + stride) - height) / stride };
}

/** The turn that points a placement's z axis uphill. */
const facingDown = (uphill: Point): number => turnToward({ x: 0, z: 0 }, { x: uphill.z, z: -uphill.x });

/** On gentle heights, a buttress stands free as a tor, and gives them a skyline. */
function placeTor(terrain: Terrain, candidate: Candidate, height: number, firstKind: number): Placement | undefined {
  const [least, most] = SCALES.tor;
  // Beside a trail there may still be room for a small one.
  const scale = [lerp(least, most, candidate.random(4) * candidate.random(7)), least].find((size) =>
    isOpenGround(terrain, candidate, height, CRAG_RADIUS * size),
  );
  if (scale === undefined) return undefined;
  const y = groundUnder(terrain, candidate, scale).low + TORS.raised * lerp(0.4, 1.6, candidate.random(8)) * scale;
  const tor = candidate.plant(firstKind + KIND.buttress + Math.floor(2 * candidate.random(3)), y, scale);
  return { ...tor, lean: dipAlong(tor.turn) };
}

/** It faces downhill, tilts with the strata, and sinks until all of its root is in the ground. */
function placeCrag(terrain: Terrain, candidate: Candidate, firstKind: number): Placement | undefined {
  const { x, z } = candidate;
  const { heights, params, rules } = terrain;
  const roll = candidate.roll / params['land.outcrops'];
  if (roll >= 1) return undefined;
  const height = heights.at(x, z);
  const uphill = uphillAt(terrain, candidate, height, STRIDE);
  const slope = lengthOf(uphill.x, uphill.z);
  // Above the trees the soil is thin, and rock breaks through on any slope.
  const thinness = smoothstep(0.8, 1.3, (height - terrain.seaLevel) / params['forest.treeLine']);
  const steepness = smoothstep(SLOPES[0], SLOPES[1], slope + 0.25 * thinness);
  if (roll >= Math.max(steepness, thinness) || slope === 0) return undefined;
  const isCliff = slope > SLOPES[2];
  const banding = smoothstep(-0.15, 0.3, rules.patch.at(BAND_FREQUENCY * x, BAND_FREQUENCY * z));
  // Snow has nothing else to show, so it has the most.
  const bareness = thinness * lerp(0.35, 1, smoothstep(0.9, 1.1, (height - terrain.seaLevel) / params['cover.snow']));
  if (slope < TORS.steepest && candidate.random(9) < bareness * lerp(TORS.chances[0], TORS.chances[1], banding))
    return placeTor(terrain, candidate, height, firstKind);
  if (roll >= steepness * (isCliff ? 1 : lerp(0.2, 1, banding))) return undefined;

  const [least, most] = isCliff ? SCALES.buttress : SCALES.rib;
  const scale = lerp(least, most, candidate.random(4) * lerp(0.4, 1, candidate.random(7)) * steepness);
  const turn = facingDown(uphill) + 0.08 * (candidate.random(8) - 0.5);
  if (!isOpenGround(terrain, candidate, height, CRAG_RADIUS * scale)) return undefined;
  const groundAt = (ahead: number, left: number): number => {
    const spot = offsetFrom(candidate, turn, ahead * scale, left * scale);
    return heights.at(spot.x, spot.z);
  };
  // On a crest there is no hill behind it, and its upper beds would hang in the air.
  const behind = groundAt(0, 0.9) + (isCliff ? -0.3 : 0.07) * scale;
  const toes = Math.min(groundAt(-1, -0.6), groundAt(0, -1), groundAt(1, -0.6)) - (ROOT + 0.25) * scale;
  // A buttress is steep, and would stand as a tower on a gentle cliff.
  const rise = isCliff ? lerp(-0.22, 0, smoothstep(SLOPES[2], 1.7, slope)) : 0;
  const y = Math.min(height + rise * scale, behind, toes);
  if (y < height - 1.6 * scale) return undefined;
  const kind = firstKind + (isCliff ? KIND.buttress : KIND.rib) + Math.floor(2 * candidate.random(3));
  return { ...candidate.plant(kind, y, scale), turn: turn - Math.floor(turn), lean: dipAlong(turn) };
}

/** Follows a wall from a spot, up it or down, to where it eases. */
function endOfWall({ heightAt }: Terrain, from: Point, way: Point, sign: number): Vector {
  let end = { x: from.x, y: heightAt(from.x, from.z), z: from.z };
  for (let metre = 0; metre < GORGE.width; metre++) {
    const [x, z] = [end.x + sign * way.x, end.z + sign * way.z];
    const y = heightAt(x, z);
    if (sign * (y - end.y) < 0.7 * GORGE.slope) break;
    end = { x, y, z };
  }
  return end;
}

/** Buttresses stand on the floor of a gorge, with their backs in its walls, and leave the water room. */
function lineGorge({ terrain, region, isNear }: Plot, reach: Reach, firstKind: number): Placement[] {
  const { stream, at, point } = reach;
  const isInGorge = stream.falls.some(
    ({ top, foot }) => at >= Math.max(top, foot - GORGE.above) && at < foot + GORGE.below,
  );
  if (!isInGorge || terrain.params['land.outcrops'] === 0) return [];
  return [-1, 1, -1, 1].flatMap((side) => {
    const spot = reach.spot(side * (point.width / 2 + 1 + GORGE.width * reach.random()));
    const [size, pick, tint] = [reach.random(), reach.random(), reach.random()];
    const uphill = uphillAt(terrain, spot, terrain.heights.at(spot.x, spot.z), 1);
    const slope = lengthOf(uphill.x, uphill.z);
    if (slope < GORGE.slope) return [];
    const way = { x: uphill.x / slope, z: uphill.z / slope };
    const [foot, brink] = [endOfWall(terrain, spot, way, -1), endOfWall(terrain, spot, way, 1)];
    const tall = brink.y - foot.y;
    const scale = clamp(tall * lerp(0.22, 0.5, size), 1, GORGE.largest);
    const centre = { x: foot.x + 0.75 * scale * way.x, z: foot.z + 0.75 * scale * way.z };
    if (tall < GORGE.height || !isNear(centre, 0) || region.isCleared(centre.x, centre.z, CRAG_RADIUS * scale + 1))
      return [];
    if (fromStream(terrain, centre.x, centre.z) < 0.95 * scale) return [];
    const rooted = groundUnder(terrain, centre, scale).low - (ROOT + 0.5) * scale;
    const y = Math.min(brink.y - 0.8 * scale, rooted, terrain.heightAt(centre.x, centre.z));
    const turn = facingDown(uphill);
    const kind = firstKind + KIND.buttress + Math.floor(2 * pick);
    return { ...standing(kind, centre, y, turn), scale, tint, lean: dipAlong(turn) };
  });
}

/** Fans of shards lie below cliffs, and beds of them on bare heights, where some break through the snow. */
function placeScree(terrain: Terrain, candidate: Candidate, kind: number): Placement | undefined {
  const { x, z } = candidate;
  const bed = smoothstep(-0.2, 0.25, terrain.rules.patch.at(4 * x, 4 * z));
  const roll = candidate.roll / (terrain.params['land.outcrops'] * (0.15 + 1.1 * bed));
  if (roll >= 1) return undefined;
  const { height, aboveWater, slope, rock, snow } = candidate.ground();
  if (slope > FAN.steepest || aboveWater < 0 || (rock < 0.45 && slope < SLOPES[0])) return undefined;
  const uphill = uphillAt(terrain, candidate, height, 1);
  const run = (FAN.length * lerp(0.4, 1, roll)) / slope;
  const isBelowCliff = (): boolean =>
    terrain.heights.at(x + run * uphill.x, z + run * uphill.z) - height > 0.85 * run * slope;
  if (rock < 0.45 ? !isBelowCliff() : snow > 0.6 && roll > 0.3) return undefined;
  const scale = lerp(0.16, 0.38, candidate.random(4) * candidate.random(7));
  if (!isOpenGround(terrain, candidate, height, SHARDS.radius * scale)) return undefined;
  // Its x axis may point up or down the slope, which hides that there is only one shape.
  const way = candidate.random(3) < 0.5 ? 1 : -1;
  const turn = turnToward({ x: 0, z: 0 }, { x: way * uphill.x, z: way * uphill.z });
  return { ...candidate.plant(kind, height, scale), turn, lean: way * slope };
}

/** They are the same in every world, and a catalogue is made at every edit. */
const BLOCKS = FORMS.map(({ beds, back }, form) => stackBeds(beds, back, createRandom(200 + form)));

function cragKind(params: Params, form: number): KindRow {
  const blocks = BLOCKS[form];
  return {
    ...rockKind(FORMS[form].name, () => meshBlocks(blocks, 1, createRandom(form)), params),
    collider: { shape: 'blocks', blocks, radius: CRAG_RADIUS, height: FORMS[form].beds.at(-1)!.ys[1] },
    range: Infinity,
    rangePerScale: 65,
  };
}

/** Bedrock that stands out of slopes, and the scree that falls from it. */
export const crags: Family = {
  kinds: (params) => [
    ...FORMS.map((_, form) => cragKind(params, form)),
    {
      ...rockKind('scree', () => meshBlocks(strewShards(SHARDS, createRandom(210)), -1, createRandom(211)), params),
      showsInWaterPasses: false,
    },
  ],
  furnish: { crags: alongStreams(2000, 2 * GORGE.width + GORGE.largest, lineGorge) },
  scatter(terrain, firstKind) {
    if (terrain.params['land.outcrops'] === 0) return [];
    return [
      { grid: CRAGS, place: (candidate) => placeCrag(terrain, candidate, firstKind) },
      { grid: SCREE, place: (candidate) => placeScree(terrain, candidate, firstKind + KIND.scree) },
    ];
  },
};
