import type { Params } from '../../../params/schema.ts';
import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { createRandom } from '../../random.ts';
import { lerp, smoothstep } from '../../scalar.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import { rockKind, type Family, type KindRow } from '../family.ts';
import { isOpenGround } from '../footing.ts';
import type { Placement } from '../placement.ts';
import { meshBlocks } from '../shapes/blocks.ts';
import { ROOT, stackBeds, strewShards, type Bed } from '../shapes/outcrops.ts';
import { dipAlong } from '../strata.ts';

interface Form {
  name: string;
  beds: Bed[];
  /** The z where it ends, within the hill. */
  back: number;
}

/** A rib is a low scarp that breaks through turf, and a buttress stands out of a cliff. */
const FORMS: Form[] = [
  {
    name: 'rib 1',
    back: 0.9,
    beds: [
      { ys: [-0.45, -0.05], front: -0.68, halfWidth: 1, blocks: 3 },
      { ys: [-0.1, 0.34], front: -0.42, halfWidth: 0.72, blocks: 2 },
    ],
  },
  {
    name: 'rib 2',
    back: 0.9,
    beds: [
      { ys: [-0.5, -0.16], front: -0.72, halfWidth: 0.8, blocks: 2 },
      { ys: [-0.22, 0.14], front: -0.5, halfWidth: 1, blocks: 3 },
      { ys: [0.08, 0.46], front: -0.2, halfWidth: 0.5, blocks: 1 },
    ],
  },
  {
    name: 'buttress 1',
    back: 1,
    beds: [
      { ys: [-1.1, -0.35], front: -0.85, halfWidth: 0.85, blocks: 2 },
      { ys: [-0.42, 0.3], front: -0.62, halfWidth: 0.95, blocks: 3 },
      { ys: [0.22, 0.55], front: -0.55, halfWidth: 0.8, blocks: 2 },
      { ys: [0.5, 1], front: -0.1, halfWidth: 0.55, blocks: 1 },
    ],
  },
  {
    name: 'buttress 2',
    back: 1,
    beds: [
      { ys: [-1.15, -0.6], front: -0.9, halfWidth: 0.6, blocks: 1 },
      { ys: [-0.66, -0.3], front: -0.78, halfWidth: 1, blocks: 3 },
      { ys: [-0.36, 0.75], front: -0.45, halfWidth: 0.85, blocks: 3 },
    ],
  },
];
/** Counted from the family's first kind. Ribs and buttresses have two shapes each. */
const KIND = { rib: 0, buttress: 2, scree: 4 };
/** What is solid of any of them lies within this of its origin, at scale 1. */
const CRAG_RADIUS = 1.8;
/** Half widths, in metres. */
const SCALES = { rib: [2.6, 9], buttress: [5, 13] } as const;
/** No crag reaches further than this from its origin, in metres. */
export const CRAG_REACH = CRAG_RADIUS * SCALES.buttress[1];

const CRAGS: ScatterGrid = { tier: 'crags', cell: 16, gap: 4, salt: 0x3100 };
const SCREE: ScatterGrid = { tier: 'stones', cell: 4, gap: 1, salt: 0x3200 };
/** As rise over run: ribs begin on the first slope and are commonest from the second. Buttresses take over at the third. */
const SLOPES = [0.16, 0.52, 0.9] as const;
/** Ribs gather in bands of the patch noise, this many times finer. */
const BAND_FREQUENCY = 1.7;
/** Slopes are measured over this many metres each way, so that a hummock turns no crag. */
const STRIDE = 4;
/** Scree lies up to this many metres below a cliff, and on nothing steeper than this. */
const FAN = { length: 13, steepest: 1 };
const SHARDS = 9;

/** Rise over run toward the east and the north. */
function uphillAt({ heights }: Terrain, { x, z }: Point, height: number, stride: number): Point {
  return { x: (heights.at(x + stride, z) - height) / stride, z: (heights.at(x, z + stride) - height) / stride };
}

const lengthOf = ({ x, z }: Point): number => Math.sqrt(x * x + z * z);

/** It faces downhill, tilts with the strata, and sinks until all of its root is in the ground. */
function placeCrag(terrain: Terrain, candidate: Candidate, firstKind: number): Placement | undefined {
  const { x, z } = candidate;
  const { heights, params, rules } = terrain;
  const roll = candidate.roll / params['land.outcrops'];
  if (roll >= 1) return undefined;
  const height = heights.at(x, z);
  const uphill = uphillAt(terrain, candidate, height, STRIDE);
  const slope = lengthOf(uphill);
  // Above the trees the soil is thin, and rock breaks through on any slope.
  const thinness = smoothstep(0.8, 1.3, (height - terrain.seaLevel) / params['forest.treeLine']);
  const steepness = smoothstep(SLOPES[0], SLOPES[1], slope + 0.25 * thinness);
  if (roll >= steepness || slope === 0) return undefined;
  const isCliff = slope > SLOPES[2];
  const banding = smoothstep(-0.15, 0.3, rules.patch.at(BAND_FREQUENCY * x, BAND_FREQUENCY * z));
  if (!isCliff && roll >= steepness * lerp(0.2, 1, banding)) return undefined;

  const [least, most] = isCliff ? SCALES.buttress : SCALES.rib;
  const scale = lerp(least, most, candidate.random(4) * lerp(0.4, 1, candidate.random(7)) * steepness);
  const turn = turnToward({ x: 0, z: 0 }, { x: uphill.z, z: -uphill.x }) + 0.08 * (candidate.random(8) - 0.5);
  if (!isOpenGround(terrain, candidate, height, CRAG_RADIUS * scale)) return undefined;
  const groundAt = (ahead: number, left: number): number => {
    const spot = offsetFrom(candidate, turn, ahead * scale, left * scale);
    return heights.at(spot.x, spot.z);
  };
  // On a crest there is no hill behind it, and its upper beds would hang in the air.
  const behind = groundAt(0, 0.9) + (isCliff ? -0.3 : 0.15) * scale;
  const toes = Math.min(groundAt(-1, -0.6), groundAt(0, -1), groundAt(1, -0.6)) - (ROOT + 0.25) * scale;
  const y = Math.min(height + 0.12 * scale, behind, toes);
  if (y < height - 0.8 * scale) return undefined;
  const kind = firstKind + (isCliff ? KIND.buttress : KIND.rib) + Math.floor(2 * candidate.random(3));
  return { ...candidate.plant(kind, y, scale), turn: turn - Math.floor(turn), lean: dipAlong(turn) };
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
  const scale = lerp(0.9, 2.4, candidate.random(4) * candidate.random(7));
  if (!isOpenGround(terrain, candidate, height, scale)) return undefined;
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
      rangePerScale: 32,
    },
  ],
  scatter(terrain, firstKind) {
    if (terrain.params['land.outcrops'] === 0) return [];
    return [
      { grid: CRAGS, place: (candidate) => placeCrag(terrain, candidate, firstKind) },
      { grid: SCREE, place: (candidate) => placeScree(terrain, candidate, firstKind + KIND.scree) },
    ];
  },
};
