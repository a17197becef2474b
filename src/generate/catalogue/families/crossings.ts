import type { Terrain } from '../../land/ground.ts';
import { createRandom, hashUnit } from '../../random.ts';
import type { CoursePoint, Crossing } from '../../regions/plan.ts';
import { distanceBetween, envelope, lengthOf } from '../../regions/polyline.ts';
import { lerp } from '../../scalar.ts';
import type { Shape } from '../../tree/shape.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import type { Box } from '../collider.ts';
import { builtKind, rockKind, type Family } from '../family.ts';
import { standing, type Placement } from '../placement.ts';
import { BAY_LENGTH, buildBay, buildFrame, buildTrestle, DECK_DEPTH, RAIL } from '../shapes/bridge.ts';
import { cutRock, facetsOfBlock } from '../shapes/rock.ts';

/** Counted from the family's first kind. */
const [BAY, FRAME, TRESTLE, STONE] = [0, 1, 2, 3];
const STONE_KINDS = 2;

// Metres.
/** The deck lies this far above the tread, which is one low step. */
const DECK_LIFT = 0.1;
/** A joint that is further than this above the ground needs a trestle. */
const LONGEST_POST = 0.6;
/** Stepping stones lie a stride apart, zigzag a little, and stand this far out of the water and of the ground. */
const STEP = { stride: 0.86, zigzag: 0.11, radius: 0.42, dry: 0.15, proud: 0.07, depth: 1.1, rise: 0.2 };

const SPAN: Box['xs'] = [-BAY_LENGTH / 2, BAY_LENGTH / 2];
const BAY_BOXES: Box[] = [
  { xs: SPAN, ys: [-DECK_DEPTH, 0], zs: [-RAIL.offset, RAIL.offset] },
  { xs: SPAN, ys: [0, RAIL.height], zs: [RAIL.offset - RAIL.radius, RAIL.offset + RAIL.radius] },
  { xs: SPAN, ys: [0, RAIL.height], zs: [-RAIL.offset - RAIL.radius, RAIL.radius - RAIL.offset] },
];

/** Its flat top is at its origin. */
function buildSteppingStone(variant: number): Shape {
  const size = { x: 0.9 * STEP.radius, y: STEP.depth / 2, z: 1.25 * STEP.radius };
  const facets = facetsOfBlock(7, createRandom(40 + variant));
  return { ...cutRock({ facets, grid: 15, hardness: 11, size, lift: -size.y }), height: 0.1 };
}

const pointAlong = ({ from, to }: Crossing, share: number): Omit<CoursePoint, 'width'> => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
});

/** Whole bays, scaled a little so as to reach exactly. They follow the slope, and their frames stay upright. */
function spanBridge(terrain: Terrain, crossing: Crossing, firstKind: number): Placement[] {
  const { from, to } = crossing;
  const run = distanceBetween(from, to);
  const [length, lean, turn] = [lengthOf(run, to.y - from.y), (to.y - from.y) / run, turnToward(from, to)];
  const bays = Math.max(1, Math.floor(length / BAY_LENGTH + 0.25));
  const pieces: Placement[] = [];
  function add(kind: number, joint: number, way = 1): Placement {
    const { y, ...spot } = pointAlong(crossing, joint / bays);
    const piece = standing(firstKind + kind, spot, y + DECK_LIFT, way > 0 ? turn : (turn + 0.5) % 1);
    pieces.push(Object.assign(piece, { scale: length / bays / BAY_LENGTH, lean: kind === BAY ? way * lean : 0 }));
    return piece;
  }
  for (let joint = 0; joint <= bays; joint++) {
    // Every other bay is turned round, so that no two neighbours are alike.
    if (joint < bays) add(BAY, joint + 0.5, joint % 2 ? -1 : 1);
    const { x, y, z } = add(FRAME, joint);
    if (y - terrain.heightAt(x, z) > LONGEST_POST) add(TRESTLE, joint);
  }
  return pieces;
}

/** Stones wherever the ground between the banks is wet or nearly so. */
function layStones(terrain: Terrain, crossing: Crossing, firstKind: number): Placement[] {
  const { from, to } = crossing;
  const [strides, turn] = [Math.round(distanceBetween(from, to) / STEP.stride), turnToward(from, to)];
  const spots = Array.from({ length: strides - 1 }, (_, step) =>
    offsetFrom(pointAlong(crossing, (step + 1) / strides), turn, 0, STEP.zigzag * (step % 2 ? 1 : -1)),
  );
  // A stream that is crossed aslant is higher at one edge of a stone than at the other.
  const levels = spots.map((spot) => {
    const edges = [-1, 1].map((way) => offsetFrom(spot, turn, way * STEP.stride));
    return Math.max(...[spot, ...edges].map(({ x, z }) => terrain.waterLevelAt(x, z)));
  });
  return envelope(levels, () => STEP.rise).flatMap((level, step) => {
    const spot = spots[step];
    const ground = terrain.heightAt(spot.x, spot.z);
    if (ground > level + STEP.dry + STEP.proud) return [];
    const random = (index: number): number => hashUnit(Math.floor(from.x) + step, Math.floor(from.z), index);
    const kind = firstKind + STONE + Math.floor(random(1) * STONE_KINDS);
    const top = Math.max(level + STEP.dry + 0.04 * random(2), ground + STEP.proud);
    const twist = (turn + 0.95 + 0.1 * random(3) + (random(4) < 0.5 ? 0.5 : 0)) % 1;
    return { ...standing(kind, spot, top, twist), scale: 0.92 + 0.18 * random(5), tint: 0.3 * random(6) };
  });
}

/** Plank bridges and stepping stones. */
export const crossings: Family = {
  kinds: (params) =>
    [
      { ...builtKind('bridge bay', buildBay), collider: { shape: 'boxes' as const, boxes: BAY_BOXES } },
      builtKind('bridge frame', buildFrame),
      builtKind('bridge trestle', buildTrestle),
      ...Array.from({ length: STONE_KINDS }, (_, variant) => ({
        ...rockKind(`stepping stone ${variant + 1}`, () => buildSteppingStone(variant), params),
        collider: { shape: 'upright' as const, radius: 1.2 * STEP.radius, height: 0 },
      })),
    ].map((row) => ({ ...row, keepsHeight: true })),
  furnish: {
    undergrowth: ({ terrain, region, isNear }, firstKind) =>
      region.plan.trails
        .flatMap((trail) => trail.crossings)
        .filter(({ from, to }) => isNear(from, distanceBetween(from, to)))
        .flatMap((crossing) => (crossing.kind === 'bridge' ? spanBridge : layStones)(terrain, crossing, firstKind)),
  },
};
