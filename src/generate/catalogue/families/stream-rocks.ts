import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { createRandom, hashUnit } from '../../random.ts';
import { lerp } from '../../scalar.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import { rockKind, type Family, type KindRow, type Plot } from '../family.ts';
import { fromTrail, groundUnder } from '../footing.ts';
import { standing, type Placement } from '../placement.ts';
import { alongStreams, type Reach } from '../reach.ts';
import { breakBlock, meshBlocks } from '../shapes/blocks.ts';
import { cutRock, facetsAllRound, solidShape } from '../shapes/rock.ts';

/** Counted from the family's first kind. */
const KIND = { cobbles: 0, boulder: 1 };
const BOULDER_KINDS = 2;
/** No rock lies further than this from its stream's edge, in metres. */
const FURTHEST = 4;

/** A clutch of cobbles is made this large and planted small, because the scale decides how far a rock is drawn. */
const CLUTCH = { stones: 9, radius: 2.6, smallest: 0.16, largest: 0.3 };
/** Clutches at each point of a stream: for each metre of its width, and more on the bar inside a full bend. */
const COBBLES = { perWidth: 0.8, onBar: 4, barWidth: 1.4 };
/** The chance of a boulder on each bank at a point: in slack water, more in white water, and more outside a full bend. */
const BANK_CHANCE = { slack: 0.24, white: 0.6, outside: 0.3 };
/** Solid rocks keep this many metres from a tread, which also clears a bridge's struts. */
const FROM_TREAD = 1;
/** A step of this many metres gets a row of rocks along its lip, one in about this many metres. */
const LIP = { leastStep: 0.3, spacing: 1.7 };

/** Water-worn stones on a spiral, the largest in the middle. Each has a tone of its own. */
function buildCobbles(): Shape {
  const random = createRandom(90);
  const stones = Array.from({ length: CLUTCH.stones }, (_, stone) => {
    const radius = (0.95 - (0.5 * stone) / CLUTCH.stones) * (0.75 + 0.4 * random());
    const size = { x: radius * (0.85 + 0.4 * random()), y: 0.66 * radius, z: radius * (0.85 + 0.4 * random()) };
    const shape = cutRock({
      facets: facetsAllRound(10, random),
      grid: 5,
      hardness: 5,
      size,
      lift: 0.2 * radius,
      age: -1,
    });
    const [out, around, tone] = [CLUTCH.radius * Math.sqrt(stone / CLUTCH.stones), 2.4 * stone, 0.55 * random() - 0.3];
    for (let at = 0; at < shape.vertices.length; at += VERTEX.stride) {
      shape.vertices[at] += out * Math.cos(around);
      shape.vertices[at + 2] += out * Math.sin(around);
      shape.vertices[at + VERTEX.traits + 3] = tone;
    }
    return shape;
  });
  const each = stones[0].vertices.length / VERTEX.stride;
  const indices = stones.flatMap((stone, index) => [...stone.indices].map((vertex) => vertex + index * each));
  return solidShape(
    Float32Array.from(stones.flatMap(({ vertices }) => [...vertices])),
    Uint32Array.from(indices),
    CLUTCH.radius + 1,
    1,
  );
}

/** A stone that water has long worked on has many small faces. */
const WORN_STONE = {
  centre: { x: 0, y: 0.15, z: 0 },
  size: { x: 1.15, y: 0.7, z: 0.9 },
  taper: 0.3,
  tilt: 0.4,
  root: -0.9,
};
const STONES = Array.from({ length: BOULDER_KINDS }, (_, variant) => [
  breakBlock({ ...WORN_STONE, chips: [9, 3] }, createRandom(91 + variant)),
]);
/** It tilts with the bed, and nothing lies on a face too steep to hold it. */
function strewClutch({ heightAt }: Terrain, reach: Reach, spot: Point, scale: number, kind: number): Placement[] {
  const radius = 0.7 * CLUTCH.radius * scale;
  const y = heightAt(spot.x, spot.z);
  const uphill = { x: heightAt(spot.x + radius, spot.z) - y, z: heightAt(spot.x, spot.z + radius) - y };
  const slope = Math.sqrt(uphill.x * uphill.x + uphill.z * uphill.z) / radius;
  const roll = hashUnit(Math.floor(64 * spot.x), Math.floor(64 * spot.z), reach.at);
  const turn = slope > 0.12 ? turnToward({ x: 0, z: 0 }, uphill) : roll;
  return slope > 0.9 ? [] : [{ ...standing(kind, spot, y, turn), scale, lean: slope > 0.12 ? slope : 0, tint: roll }];
}

function layCobbles({ terrain, region, isNear }: Plot, reach: Reach, firstKind: number): Placement[] {
  const { width, bend } = reach.point;
  const inBed = Math.floor(COBBLES.perWidth * (width + 1) + reach.random());
  const onBar = Math.floor(COBBLES.onBar * Math.abs(bend) + reach.random());
  return Array.from({ length: inBed + onBar }, (_, index) => {
    const roll = reach.random();
    const left =
      index < inBed ? (roll - 0.5) * (width + 1) : Math.sign(bend) * (width / 2 - 0.3 + COBBLES.barWidth * roll);
    const spot = reach.spot(left);
    const scale = CLUTCH.smallest + (CLUTCH.largest - CLUTCH.smallest) * reach.random() * reach.random();
    const isFree = isNear(spot, 0) && fromTrail(region, spot) > 0.2;
    return isFree ? strewClutch(terrain, reach, spot, scale, firstKind + KIND.cobbles) : [];
  }).flat();
}

/** Mossy boulders on the banks and in white water, a row along the lip of each step, and a ring round a fall's pool. */
function layBoulders({ terrain, region, isNear }: Plot, reach: Reach, firstKind: number): Placement[] {
  const { point, stream, at } = reach;
  const half = point.width / 2;
  const placed: Placement[] = [];
  function add(spot: Point, scale: number): void {
    const [turn, pick, tint] = [reach.random(), reach.random(), reach.random()];
    if (!isNear(spot, 0) || fromTrail(region, spot) < 1.4 * scale + FROM_TREAD) return;
    const { low, high } = groundUnder(terrain, spot, 0.7 * scale);
    // Half way down a fall it would seem to hang.
    if (high - low > 1.6 * scale + 0.4) return;
    // Where a stream has come down into a lake, there is no bank.
    if (high < terrain.stillLevelAt(spot.x, spot.z) - 0.5) return;
    const y = Math.min((low + high) / 2, low + 0.6 * scale);
    placed.push({
      ...standing(firstKind + KIND.boulder + Math.floor(pick * BOULDER_KINDS), spot, y, turn),
      scale,
      tint,
    });
  }

  const isFalling = stream.falls.some(({ top, foot }) => at >= top && at < foot);
  const isPool = stream.falls.some(({ foot }) => at >= foot && at < foot + 4);
  for (const side of [-1, 1]) {
    const size = reach.random();
    const chance =
      BANK_CHANCE.slack + BANK_CHANCE.white * point.froth + BANK_CHANCE.outside * Math.max(0, -side * point.bend);
    if (isFalling) continue;
    if (isPool) add(reach.spot(side * (half + 0.3 + 0.5 * size)), 0.6 + 0.8 * size);
    else if (reach.random() < chance) add(reach.spot(side * (half + 0.5 * reach.random())), 0.32 + 0.85 * size * size);
    // A large rock gathers smaller ones.
    if (reach.random() < 0.7 * chance)
      add(reach.spot(side * (half + 1.3 * reach.random() - 0.4)), 0.24 + 0.22 * reach.random());
  }
  // Rocks part the water at a lip, or it would pour over in one straight sheet.
  const step = point.y - (stream.points[at + 1] ?? point).y;
  const isLip = step > LIP.leastStep && (stream.points[at - 1] ?? point).y - point.y < LIP.leastStep;
  const count = isLip ? Math.ceil(point.width / LIP.spacing) + 1 : 0;
  for (let rock = 0; rock < count; rock++) {
    const left = half * ((2 * rock + 0.8 * reach.random() - 0.4) / (count - 1) - 1);
    const scale = (point.depth + 0.25 * Math.min(step, 2) + 0.15) * lerp(0.7, 1.5, reach.random());
    if (reach.random() < 0.7)
      add(offsetFrom(point, reach.across, left, 0.35 * Math.min(step, 2)), Math.min(scale, 1.5));
  }
  if (!isFalling && reach.random() < 0.06 * point.width + 0.3 * point.froth)
    add(reach.spot((2 * reach.random() - 1) * 0.7 * half), 0.3 + point.depth * (0.6 + 0.7 * reach.random()));
  return placed;
}

/** What makes a stream stony. */
export const streamRocks: Family = {
  kinds: (params) => [
    { ...rockKind('cobbles', buildCobbles, params), castsNoShadow: true, showsInWaterPasses: false },
    ...STONES.map((blocks, variant): KindRow => ({
      ...rockKind(
        `mossy boulder ${variant + 1}`,
        () => meshBlocks(blocks, 1.5 - 0.3 * variant, createRandom(96)),
        params,
      ),
      collider: { shape: 'blocks', blocks, radius: 1, height: 0.8 },
    })),
  ],
  furnish: { undergrowth: alongStreams(0, FURTHEST, layBoulders), stones: alongStreams(1000, FURTHEST, layCobbles) },
};
