import { createRandom, type Random } from '../random.ts';
import { clamp, lerp } from '../scalar.ts';
import type { Picture } from './picture.ts';
import { packChannels, TILING_SIZE, tilingNoise } from './tiling.ts';

const MASK = TILING_SIZE - 1;
/** From a few broad slabs to many flakes: how many, their half widths in texels, and how far forward they stand. */
const SLABS = [
  { count: 16, halfWidth: 70, front: 0 },
  { count: 26, halfWidth: 36, front: 1.5 },
  { count: 30, halfWidth: 15, front: 1.5 },
];
/** Each face's way out from a slab's middle, and how steeply it falls away: a ledge, two flanks and an overhang. */
const BEVELS = [
  { u: 0, v: 1, fall: 0.75 },
  { u: -1, v: 0, fall: 0.6 },
  { u: 1, v: 0, fall: 0.6 },
  { u: 0, v: -1, fall: 3 },
];
/** An overhang shades what lies up to this many texels below it. */
const OVERHANG = 5;

/** For each texel, the face that stands furthest out of the cliff. */
interface Relief {
  heights: Float32Array;
  tilts: [u: Float32Array, v: Float32Array];
  tones: Float32Array;
}

/** A slab is what lies behind all of its faces, and it shows where it stands before the others. */
function addSlab(relief: Relief, halfWidth: number, front: number, warp: Float32Array, random: Random): void {
  const swing = (): number => 2 * random() - 1;
  const [column, row] = [Math.floor(TILING_SIZE * random()), Math.floor(TILING_SIZE * random())];
  const half = { u: halfWidth * lerp(0.5, 1, random()), v: halfWidth * lerp(0.2, 0.55, random()) };
  const tone = random();
  const height = front + 4 * swing();
  const faces = [
    { u: 0.2 * swing(), v: 0.2 * swing(), height },
    ...BEVELS.map(({ u, v, fall }) => ({
      // Ledges keep to the beds, while the joints at their ends slant.
      u: fall * (u + 0.1 * swing()),
      v: fall * (v + (u === 0 ? 0 : 0.8 * swing())),
      height: height + fall * (u === 0 ? half.v : half.u) * lerp(0.5, 0.9, random()),
    })),
  ];
  const reach = { u: Math.ceil(1.2 * half.u) + 14, v: Math.ceil(1.2 * half.v) + 14 };
  for (let up = -reach.v; up <= reach.v; up++) {
    for (let across = -reach.u; across <= reach.u; across++) {
      const at = ((row + up) & MASK) * TILING_SIZE + ((column + across) & MASK);
      let [lowest, shown] = [Infinity, 0];
      for (let face = 0; face < faces.length; face++) {
        const here = faces[face].height - faces[face].u * across - faces[face].v * (up + warp[at]);
        if (here >= lowest) continue;
        lowest = here;
        shown = face;
      }
      if (lowest <= relief.heights[at]) continue;
      relief.heights[at] = lowest;
      relief.tilts[0][at] = faces[shown].u;
      relief.tilts[1][at] = faces[shown].v;
      relief.tones[at] = tone;
    }
  }
}

/** Bedded rock, as slabs that overlap: each face's tilt along u and v, its tone, and 0 in the cracks under overhangs. */
export function paintFacets(): Picture {
  const random = createRandom(52);
  const warp = tilingNoise(51, 8, 3).map((value) => 3 * value);
  const field = (value: number): Float32Array => new Float32Array(warp.length).fill(value);
  const relief: Relief = { heights: field(-7), tilts: [field(0), field(0)], tones: field(0.35) };
  for (const { count, halfWidth, front } of SLABS)
    for (let slab = 0; slab < count; slab++) addSlab(relief, halfWidth, front, warp, random);
  const { heights, tilts, tones } = relief;
  function light(at: number): number {
    let overhang = 0;
    for (let up = 1; up <= OVERHANG; up++)
      overhang = Math.max(overhang, heights[(at + up * TILING_SIZE) % heights.length] - heights[at] - 0.8 * up);
    return 1 - overhang / 3;
  }
  const tilt = (axis: number) => (at: number) => 0.5 + 0.42 * clamp(tilts[axis][at], -0.7, 1);
  return packChannels(tilt(0), tilt(1), (at) => tones[at], light);
}
