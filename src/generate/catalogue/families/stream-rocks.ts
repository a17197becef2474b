import type { Params } from '../../../params/schema.ts';
import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { createRandom, hashUnit } from '../../random.ts';
import type { Stream, StreamPoint } from '../../regions/plan.ts';
import { leftOf } from '../../regions/polyline.ts';
import { lerp } from '../../scalar.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import type { Block } from '../collider.ts';
import { rockKind, type Family, type Furnisher, type KindRow, type Plot } from '../family.ts';
import { fromTrail, groundUnder } from '../footing.ts';
import { standing, type Placement } from '../placement.ts';
import { breakBlock, meshBlocks } from '../shapes/blocks.ts';
import { stackBeds } from '../shapes/outcrops.ts';
import { cutRock, facetsAllRound, solidShape } from '../shapes/rock.ts';
import { dipAlong } from '../strata.ts';

/** Counted from the family's first kind. */
const KIND = { cobbles: 0, ledge: 1, boulder: 2 };
const BOULDER_KINDS = 2;

/** A clutch of cobbles is made this large and planted small, because the scale decides how far a rock is drawn. */
const CLUTCH = { stones: 9, radius: 2.6, smallest: 0.16, largest: 0.3 };
/** Clutches at each point of a stream: for each metre of its width, and more on the bar inside a full bend. */
const COBBLES = { perWidth: 0.8, onBar: 4, barWidth: 1.4 };
/** The chance of a boulder on each bank at a point: in slack water, more in white water, and more outside a full bend. */
const BANK_CHANCE = { slack: 0.24, white: 0.6, outside: 0.3 };
/** Solid rocks keep this many metres from a tread, which also clears a bridge's struts. */
const FROM_TREAD = 1;
/** Outcrops stand within `points` below a fall, where the ground under one rises `leastWall` metres. Sizes are scales. */
const OUTCROP = {
  points: 9,
  tries: 2,
  chance: 0.55,
  smallest: 1.1,
  largest: 3.2,
  spread: 4,
  leastWall: 1.3,
};
/** No rock lies further than this from its stream's edge, in metres. */
const REACH = 9;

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
const WORN_STONE = { centre: { x: 0, y: 0.15, z: 0 }, size: { x: 1.1, y: 0.75, z: 0.9 }, taper: 0.05, tilt: 0.4 };
const STONES = Array.from({ length: BOULDER_KINDS }, (_, variant) => [
  breakBlock({ ...WORN_STONE, chips: [8, 3] }, createRandom(91 + variant)),
]);
/** Beds of rock whose top is half a metre above their origin, and whose face is toward -z. */
const LEDGE = stackBeds(
  [
    { ys: [-1.5, -0.55], front: -1.15, halfWidth: 1, blocks: 3 },
    { ys: [-0.65, 0], front: -0.85, halfWidth: 0.9, blocks: 2 },
    { ys: [-0.1, 0.5], front: -0.7, halfWidth: 0.8, blocks: 2 },
  ],
  1.1,
  createRandom(95),
);

function solidKind(name: string, blocks: Block[], age: number, height: number, params: Params): KindRow {
  return {
    ...rockKind(name, () => meshBlocks(blocks, age, createRandom(96)), params),
    collider: { shape: 'blocks', blocks, radius: 1, height },
  };
}

/** One point of a stream, with its own random numbers and its own directions. */
class Reach {
  readonly point: StreamPoint;
  /** It points a placement's x axis across the stream, to the left. */
  readonly across: number;
  private rolls: number;

  constructor(
    readonly stream: Stream,
    readonly at: number,
    salt: number,
  ) {
    this.point = stream.points[at];
    this.across = turnToward({ x: 0, z: 0 }, leftOf(stream.points, at));
    this.rolls = salt;
  }

  random(): number {
    return hashUnit(Math.floor(8 * this.point.x), Math.floor(8 * this.point.z), ++this.rolls * 0x9e37);
  }

  /** A spot `left` metres from the middle, anywhere between this point's neighbours. */
  spot(left: number): Point {
    return offsetFrom(this.point, this.across, left, 2 * this.random() - 1);
  }
}

/** Runs `lay` for each point near the plot where a stream runs, rather than lies in a lake. */
function alongStreams(salt: number, lay: (plot: Plot, reach: Reach, firstKind: number) => Placement[]): Furnisher {
  return (plot, firstKind) => {
    const placed: Placement[] = [];
    if (plot.terrain.params['meadow.boulders'] === 0) return placed;
    for (const stream of plot.region.plan.streams) {
      stream.points.forEach((point, at) => {
        if (plot.isNear(point, point.width / 2 + REACH))
          placed.push(...lay(plot, new Reach(stream, at, salt), firstKind));
      });
    }
    return placed;
  };
}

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

/** Mossy boulders on the banks and in white water, ledges at a fall's lip and in its gorge, and a ring round its pool. */
function layBoulders({ terrain, region, isNear }: Plot, reach: Reach, firstKind: number): Placement[] {
  const { point, stream, at } = reach;
  const half = point.width / 2;
  const placed: Placement[] = [];
  /** `top` is given for a ledge. */
  function add(spot: Point, scale: number, top?: number): void {
    const [spin, pick, tint] = [reach.random(), reach.random(), 0.5 * reach.random()];
    if (!isNear(spot, 0) || fromTrail(region, spot) < 1.4 * scale + FROM_TREAD) return;
    const { low, high } = groundUnder(terrain, spot, 0.7 * scale);
    // Where a stream has come down into a lake, there is no bank.
    if (high < terrain.stillLevelAt(spot.x, spot.z) - 0.5) return;
    const kind = top === undefined ? KIND.boulder + Math.floor(pick * BOULDER_KINDS) : KIND.ledge;
    const y =
      top === undefined
        ? Math.min((low + high) / 2, low + 0.25 * scale)
        : Math.min(top - 0.5 * scale, low + 1.1 * scale);
    // A ledge faces out of its wall, and lies along the strata.
    const rise = (east: number, north: number): number =>
      terrain.heightAt(spot.x + east, spot.z + north) - terrain.heightAt(spot.x - east, spot.z - north);
    const facing = (): number => turnToward({ x: 0, z: 0 }, { x: rise(0, scale), z: -rise(scale, 0) });
    const turn = top === undefined ? spin : (facing() + 0.15 * spin + 0.925) % 1;
    const lean = top === undefined ? 0 : dipAlong(turn);
    placed.push({ ...standing(firstKind + kind, spot, y, turn), scale, tint, lean });
  }

  /** A great block that stands out of a wall, somewhere from the water's edge up to its brink. */
  function outcrop(side: number): void {
    const scale = lerp(OUTCROP.smallest, OUTCROP.largest, reach.random() * reach.random());
    const spot = reach.spot(side * (half + 1.1 * scale + OUTCROP.spread * reach.random()));
    const { low, high } = groundUnder(terrain, spot, 0.7 * scale);
    // Half way up a sheer wall it would seem to hang.
    const isSeated = high - low < 1.6 * scale || low < (stream.points[at + 2] ?? point).y + OUTCROP.leastWall;
    if (isSeated && high - low > OUTCROP.leastWall) add(spot, scale, lerp(low, high, 0.45 + 0.5 * reach.random()));
  }

  const isInGorge = stream.falls.some(({ top, foot }) => at >= top && at < foot + OUTCROP.points);
  const isFalling = stream.falls.some(({ top, foot }) => at >= top && at < foot);
  const isPool = stream.falls.some(({ foot }) => at >= foot && at < foot + 4);
  for (const side of [-1, 1]) {
    const size = reach.random();
    const chance =
      BANK_CHANCE.slack + BANK_CHANCE.white * point.froth + BANK_CHANCE.outside * Math.max(0, -side * point.bend);
    for (let tries = isInGorge ? OUTCROP.tries : 0; tries > 0; tries--)
      if (reach.random() < OUTCROP.chance) outcrop(side);
    if (isFalling) continue;
    if (isPool) add(reach.spot(side * (half + 0.3 + 0.5 * size)), 0.6 + 0.8 * size);
    else if (reach.random() < chance) add(reach.spot(side * (half + 0.5 * reach.random())), 0.32 + 0.85 * size * size);
    // A large rock gathers smaller ones.
    if (reach.random() < 0.7 * chance)
      add(reach.spot(side * (half + 1.3 * reach.random() - 0.4)), 0.24 + 0.22 * reach.random());
  }
  if (stream.falls.some(({ top }) => at === top))
    for (const share of [-0.7, 0, 0.7])
      add(reach.spot(share * half), 0.35 + 0.12 * half, point.y + 0.25 * reach.random() - 0.12);
  else if (!isFalling && reach.random() < 0.06 * point.width + 0.45 * point.froth)
    add(reach.spot((2 * reach.random() - 1) * 0.7 * half), 0.3 + point.depth * (0.4 + 0.5 * reach.random()));
  return placed;
}

/** What makes a stream stony. */
export const streamRocks: Family = {
  kinds: (params) => [
    { ...rockKind('cobbles', buildCobbles, params), castsNoShadow: true, showsInWaterPasses: false },
    solidKind('ledge', LEDGE, 1, 0.5, params),
    ...STONES.map((blocks, variant) =>
      solidKind(`mossy boulder ${variant + 1}`, blocks, 0.9 - 0.5 * variant, 0.8, params),
    ),
  ],
  furnish: { undergrowth: alongStreams(0, layBoulders), stones: alongStreams(1000, layCobbles) },
};
