import type { Area } from '../../grid.ts';
import { hash, hashUnit } from '../../random.ts';
import { isIn } from '../../regions/bounds.ts';
import type { Stream } from '../../regions/plan.ts';
import { lerp } from '../../scalar.ts';
import { sectionAt, sectionsOf, type Section } from './stream-sections.ts';
import { WaterMeshBuilder, type WaterMesh } from './water-mesh.ts';

/** Each puff is a quad whose corners all lie where it starts. What each attribute holds is named in shaders/spray.glsl. */
export const SPRAY_LAYOUT = [
  ['position', 3],
  ['uv', 2],
  ['flight', 4],
  ['puff', 4],
] as const;

/** Lengths are for a fall of `FULL_DROP`, in metres. A puff lives `1 / hertz` seconds, and then starts again. */
interface PuffKind {
  /** How many there are for each metre of the stream's width, and how many more in any case. */
  perWidth: number;
  least: number;
  radius: number;
  /** How far it goes in its life. */
  onward: number;
  outward: number;
  upward: number;
  /** The clock wraps at 1,000 s, so this may have three decimals. */
  hertz: number;
  /** 1 for solid foam that falls back, and 0 for mist. */
  solidity: number;
}
const MIST: PuffKind = {
  perWidth: 0.6,
  least: 6,
  radius: 3.3,
  onward: 4.5,
  outward: 2.6,
  upward: 3,
  hertz: 0.17,
  solidity: 0,
};
const SPLASH: PuffKind = {
  perWidth: 4,
  least: 8,
  radius: 0.95,
  onward: 1.3,
  outward: 0.7,
  upward: 0.8,
  hertz: 0.9,
  solidity: 1,
};
/** What blows off the face of a tall fall. */
const VEIL: PuffKind = {
  perWidth: 0,
  least: 2,
  radius: 2.2,
  onward: 2.5,
  outward: 1.2,
  upward: -3.5,
  hertz: 0.31,
  solidity: 0,
};

const FULL_DROP = 10;
/** The share of falls as high as that whose mist may hold a rainbow. */
const RAINBOWS = 0.3;
/** No fall's spray is more than this many times that size. */
const LARGEST = 1.7;
/** The least drops, in metres, that splash, that raise mist, and that a veil blows off. */
const LEAST_DROP = { splash: 0.7, mist: 3.5, veil: 12 };
/** Tiles coarser than these spacings are too far off for splashes, and for mist. */
const COARSEST = { splash: 1, mist: 4 };
/** The sheet lands this many points beyond the foot of the rock. */
const LANDING = 0.45;

function addPuffs(builder: WaterMeshBuilder, area: Area, section: Section, drop: number, kind: PuffKind): void {
  const { x, y, z, headingX, headingZ, width } = section;
  const size = Math.min(LARGEST, Math.sqrt(drop / FULL_DROP));
  const count = Math.round(kind.least * Math.min(1, size) + kind.perWidth * width);
  const salt = hash(Math.round(x), Math.round(z), kind.least);
  const rainbow = Number(kind === MIST && drop > FULL_DROP && hashUnit(0, 3, salt) < RAINBOWS);
  for (let index = 0; index < count; index++) {
    const [phase, vigour, bulk] = [0, 1, 2].map((draw) => hashUnit(index, draw, salt));
    const across = (2 * (index + 0.5)) / count - 1;
    const [aside, outward] = [0.4 * width * across, size * kind.outward * across];
    const onward = size * kind.onward * lerp(0.3, 1, vigour);
    const start = [x - area.x - headingZ * aside, y, z - area.z + headingX * aside];
    const upward = size * kind.upward * lerp(0.3, 1.2, bulk);
    const flight = [headingX * onward - headingZ * outward, upward, headingZ * onward + headingX * outward, kind.hertz];
    const puff = [size * kind.radius * lerp(1.2, 0.6, vigour), phase, kind.solidity, rainbow];
    for (let corner = 0; corner < 4; corner++)
      builder.vertices.push(...start, corner & 1, corner >> 1, ...flight, ...puff);
    builder.joinRows(2, 2);
  }
}

/** Splashes wherever water lands, and mist at the foot of each fall. */
export function buildSprayMesh(area: Area, spacing: number, streams: Stream[]): WaterMesh | undefined {
  if (spacing > COARSEST.mist) return undefined;
  const builder = new WaterMeshBuilder(SPRAY_LAYOUT);
  for (const sections of streams.map(sectionsOf)) {
    sections.forEach((section, at) => {
      const { fallen } = section;
      if (fallen < LEAST_DROP.splash || !isIn(section, area)) return;
      const hasLanded = !sections[at + 1]?.fallen;
      const landing = sectionAt(sections, at + LANDING);
      if (hasLanded && spacing <= COARSEST.splash) addPuffs(builder, area, landing, fallen, SPLASH);
      if (hasLanded && fallen > LEAST_DROP.mist) addPuffs(builder, area, landing, fallen, MIST);
      if (!hasLanded && fallen > LEAST_DROP.veil && at % 3 === 0)
        addPuffs(builder, area, { ...landing, y: section.y }, fallen, VEIL);
    });
  }
  return builder.finish(area.width, LARGEST * (MIST.radius + MIST.onward));
}
