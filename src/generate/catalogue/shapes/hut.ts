// A log hut, whose door and porch face along x. The ground is at y = 0, and lengths are in metres.
import type { Shape } from '../../tree/shape.ts';
import type { Box } from '../collider.ts';
import type { Triple } from '../../tree/triple.ts';
import { Builder } from './builder.ts';
import { buildFireplace, buildWoodpile, SEATS } from './hut-yard.ts';
import { PAINTS, type Paint } from './paints.ts';

/** The middle lines of the walls, and the porch's edge. */
const [BACK, FRONT, PORCH, HALF_WIDTH] = [-3.2, 1.6, 3.1, 2.1];
const FLOOR = 0.32;
/** Logs lie `pitch` apart, and run past the corners by `overhang`. */
const LOG = { radius: 0.155, pitch: 0.27, overhang: 0.36, courses: 8 };
const WALL_TOP = FLOOR + LOG.courses * LOG.pitch;
/** `slope` is rise over run, and the others are how far it reaches past the walls. */
const ROOF = { slope: 0.68, eaves: 0.75, verge: 0.55 };
const RIDGE = WALL_TOP + 0.2 + ROOF.slope * HALF_WIDTH;
const [ROOF_BACK, ROOF_FRONT, EAVES] = [BACK - ROOF.verge, PORCH + ROOF.verge - 0.2, HALF_WIDTH + ROOF.eaves];
const SHINGLE = { width: 0.27, exposed: 0.36, gap: 0.016 };
const CHIMNEY = { x: BACK - 0.5, top: RIDGE + 0.85, course: 0.3 };
const SIDES = [-1, 1];

/** Where the fire burns in the yard, and where smoke leaves the chimney. */
export const HEARTH: Record<'fire' | 'chimney', Triple> = {
  fire: [5.3, 0.12, 3],
  chimney: [CHIMNEY.x, CHIMNEY.top, 0],
};

const POSTS = SIDES.map((side) => side * HALF_WIDTH);
const around = (middle: number, half: number): [number, number] => [middle - half, middle + half];

export const HUT_BOXES: Box[] = [
  { xs: [BACK - 0.3, FRONT + 0.25], ys: [-1, RIDGE], zs: around(0, HALF_WIDTH + 0.3) },
  { xs: [FRONT, PORCH + 0.1], ys: [-1, FLOOR], zs: around(0, HALF_WIDTH + 0.1) },
  { xs: [PORCH, PORCH + 0.5], ys: [-1, FLOOR / 2], zs: around(0, 0.8) },
  { xs: around(CHIMNEY.x, 0.5), ys: [-1, CHIMNEY.top], zs: around(0, 0.75) },
  { xs: [BACK + 0.3, -0.6], ys: [-1, 1.3], zs: [-HALF_WIDTH - 0.75, -HALF_WIDTH] },
  ...POSTS.map((z): Box => ({ xs: [FRONT, PORCH], ys: [-1, WALL_TOP], zs: around(z, 0.1) })),
  ...[[0, 0, 0.5, 0.5, 0.9], ...SEATS].map(([x, z, halfX, halfZ, top]): Box => ({
    xs: around(HEARTH.fire[0] + x, halfX),
    ys: [-1, top],
    zs: around(HEARTH.fire[2] + z, halfZ),
  })),
];

/** A hole in a wall: how far along it lies, half its width, and the heights between which it is open. */
interface Opening {
  z: number;
  half: number;
  sill: number;
  head: number;
}
const windowAt = (z: number): Opening => ({ z, half: 0.4, sill: FLOOR + 0.9, head: FLOOR + 1.68 });
const DOOR: Opening = { z: 0.55, half: 0.47, sill: FLOOR, head: FLOOR + 1.9 };

const roofHeight = (z: number): number => RIDGE - ROOF.slope * Math.abs(z);
const shaded = (paint: Paint, openness: number): Paint => ({ ...paint, openness });

function frameOpening(hut: Builder, { z, half, sill, head }: Opening): void {
  for (const side of SIDES)
    hut.board([0.05, sill, z + side * half], [0.05, head, z + side * half], 0.3, 0.1, PAINTS.trim);
  hut.board([0.06, head, z - half - 0.12], [0.06, head, z + half + 0.12], 0.34, 0.14, PAINTS.trim);
}

/** Four panes between shutters. */
function glaze(hut: Builder, opening: Opening): void {
  const { z, half, sill, head } = opening;
  const middle = (sill + head) / 2;
  frameOpening(hut, opening);
  hut.board([0.09, sill, z - half - 0.1], [0.09, sill, z + half + 0.1], 0.38, 0.12, PAINTS.trim);
  hut.board([0.08, sill, z], [0.08, head, z], 0.02, 2 * half, PAINTS.pane);
  hut.board([0.11, sill, z], [0.11, head, z], 0.05, 0.04, PAINTS.trim);
  hut.board([0.11, middle, z - half], [0.11, middle, z + half], 0.045, 0.04, PAINTS.trim);
  for (const side of SIDES) {
    const along = (out: number): number => z + side * (half + 0.06 + out);
    for (const out of [0.085, 0.255])
      hut.board([0.19, sill, along(out)], [0.19, head, along(out)], 0.04, 0.16, PAINTS.door);
    for (const y of [sill + 0.15, head - 0.15])
      hut.board([0.215, y, along(0)], [0.215, y, along(0.33)], 0.02, 0.06, PAINTS.door);
  }
}

function hangDoor(hut: Builder): void {
  const { z, half, sill, head } = DOOR;
  frameOpening(hut, DOOR);
  for (let plank = -2; plank <= 2; plank++) {
    const along = z + (plank * 2 * half) / 5.4;
    hut.board([0.08, sill, along], [0.08, head, along], 0.05, half / 2.85, shaded(PAINTS.door, 0.85));
  }
  for (const y of [sill + 0.35, head - 0.35])
    hut.board([0.11, y, z - 0.15], [0.11, y, z + half], 0.02, 0.06, PAINTS.iron);
  hut.log([0.14, sill + 0.88, z - 0.3], [0.14, sill + 1.08, z - 0.3], 0.016, PAINTS.iron, 5);
}

/** A wall along z that faces along x. Those that meet lie half a course apart, so that their ends interlock. */
function raiseWall(hut: Builder, half: number, isGable: boolean, openings: Opening[]): void {
  const first = FLOOR + (isGable ? 0 : LOG.pitch / 2);
  for (let y = first; y < (isGable ? RIDGE - 0.25 : WALL_TOP); y += LOG.pitch) {
    const reach = (): number =>
      Math.min(half + LOG.overhang + hut.stray(0.06), isGable ? (RIDGE - 0.12 - y) / ROOF.slope : Infinity);
    const cuts = openings.filter(({ sill, head }) => y > sill && y < head).flatMap((hole) => around(hole.z, hole.half));
    const ends = [-reach(), ...cuts, reach()];
    // The eaves hide more of the sky from each higher log.
    const paint = shaded(PAINTS.wallLog, 1.15 - 0.35 * Math.min(1, (y / WALL_TOP) ** 2));
    for (let at = 0; at < ends.length; at += 2) hut.log([0, y, ends[at]], [0, y, ends[at + 1]], LOG.radius, paint);
  }
  hut.board([0, -0.6, 0], [0, WALL_TOP, 0], 0.1, 2 * half, PAINTS.mortar);
  hut.detail(() => {
    for (let z = -half; z < half + 0.2; z += 0.52)
      hut.stone([0.02, 0.02, z], [0.27, 0.2, 0.33], PAINTS.stone, 'block', 0);
  });
  for (const opening of openings)
    if (opening === DOOR) hangDoor(hut);
    else glaze(hut, opening);
}

/** A point `lift` above one side of the roof, `out` from its ridge. */
const onRoof = (side: number, x: number, out: number, lift: number): Triple => [x, roofHeight(out) + lift, side * out];

/** Split shingles of all widths, each row over the one below. */
function nailShingles(hut: Builder, side: number): void {
  for (let out = EAVES + 0.06; out > 0.2; out -= SHINGLE.exposed) {
    for (let x = ROOF_BACK, width = 0; x < ROOF_FRONT - 0.05; x += width) {
      width = Math.min(ROOF_FRONT - x, SHINGLE.width * (1 + hut.stray(0.35)));
      const [head, butt] = [Math.max(0, out - 1.25 * SHINGLE.exposed), out + hut.stray(0.035)];
      const lift = 0.125 + hut.stray(0.014);
      const [left, right] = side > 0 ? [x + width - SHINGLE.gap, x] : [x, x + width - SHINGLE.gap];
      // Only its upper face and its butt can be seen.
      const [a, b] = [left, right].map((edge) => onRoof(side, edge, butt, lift));
      hut.face([onRoof(side, left, head, 0.05), a, b, onRoof(side, right, head, 0.05)], PAINTS.shingle);
      hut.face([a, onRoof(side, left, butt, 0.03), onRoof(side, right, butt, 0.03), b], PAINTS.beam);
    }
  }
}

/** Boards under the shingles, carried by purlins whose ends show in the gables. */
function layRoof(hut: Builder): void {
  const [back, front, edge] = [ROOF_BACK, ROOF_FRONT, EAVES];
  for (const side of SIDES) {
    const on = (x: number, out: number, lift: number): Triple => onRoof(side, x, out, lift);
    const middle = (back + front) / 2;
    hut.board(on(middle, 0, 0), on(middle, edge, 0), front - back, 0.06, shaded(PAINTS.shingle, 0.85));
    hut.detail(() => nailShingles(hut, side));
    // Bargeboards cross at the peak.
    for (const x of [back, front]) {
      const tip: Triple = [x + 0.02 * side, RIDGE + 0.32 * ROOF.slope + 0.03, -0.32 * side];
      hut.board(tip, on(x + 0.02 * side, edge + 0.1, 0.03), 0.05, 0.24, PAINTS.pole);
    }
    for (const out of [HALF_WIDTH / 2, HALF_WIDTH])
      hut.log(on(back + 0.08, out, -0.17), on(front - 0.08, out, -0.17), 0.12, shaded(PAINTS.wallLog, 0.7));
  }
  hut.log([back + 0.08, RIDGE - 0.2, 0], [front - 0.08, RIDGE - 0.2, 0], 0.14, shaded(PAINTS.wallLog, 0.7));
  hut.log([back, RIDGE + 0.1, 0], [front, RIDGE + 0.1, 0], 0.1, PAINTS.shingle);
}

/** A floor of planks, a truss on two posts, rails at the sides, a bench and a step. */
function buildPorch(hut: Builder): void {
  const [post, plank] = [PORCH - 0.1, shaded(PAINTS.plank, 0.85)];
  for (let x = FRONT + 0.2; x < PORCH + 0.05; x += 0.23) {
    const reach = HALF_WIDTH + 0.1 + hut.stray(0.025);
    hut.board([x, FLOOR - 0.03, -reach], [x, FLOOR - 0.03, reach], 0.215, 0.06, plank);
  }
  hut.log([post, FLOOR - 0.19, -HALF_WIDTH - 0.3], [post, FLOOR - 0.19, HALF_WIDTH + 0.3], 0.14, PAINTS.beam);
  const tie = WALL_TOP - 0.12;
  hut.log([post, tie, -HALF_WIDTH - 0.25], [post, tie, HALF_WIDTH + 0.25], 0.11, PAINTS.wallLog);
  hut.log([post, tie, 0], [post, RIDGE - 0.2, 0], 0.09, PAINTS.wallLog);
  for (const z of POSTS) {
    hut.log([post, -0.3, z], [post, WALL_TOP, z], 0.115, PAINTS.wallLog);
    hut.log([FRONT, FLOOR - 0.19, z], [post, FLOOR - 0.19, z], 0.13, PAINTS.beam);
    hut.log([post, tie - 0.6, z], [post, tie, 0.7 * z], 0.05, PAINTS.pole, 6);
    hut.log([post, tie + 0.1, 0], [post, roofHeight(z / 2) - 0.2, z / 2], 0.055, PAINTS.pole, 6);
    for (const y of [0.45, 0.9]) hut.log([FRONT, FLOOR + y, z], [post, FLOOR + y, z], 0.045, PAINTS.pole, 6);
  }
  hut.board([FRONT + 0.4, FLOOR + 0.44, -1.75], [FRONT + 0.4, FLOOR + 0.44, -0.3], 0.36, 0.06, plank);
  for (const z of [-1.55, -0.5]) hut.log([FRONT + 0.4, FLOOR, z], [FRONT + 0.4, FLOOR + 0.42, z], 0.13, PAINTS.pole);
  hut.stone([PORCH + 0.28, -0.04, 0.2], [0.36, 0.2, 0.85], PAINTS.stone, 'block', 0);
}

/** Courses of stones round a core of mortar, wide at the hearth and narrow in the flue. */
function stackChimney(hut: Builder): void {
  const { x, top, course } = CHIMNEY;
  for (let y = 0.05, row = 0; y < top; y += course, row++) {
    const half = 0.4 + 0.34 * Math.min(1, Math.max(0, 2.6 - y));
    const size: Triple = [0.62 * 0.42, 0.56 * course, 0.62 * half];
    hut.board([x, y - 0.7 * course, 0], [x, y + 0.3 * course, 0], 0.66, 1.6 * half, PAINTS.mortar);
    const bond = (row % 2 ? 0.12 : -0.12) * half;
    hut.detail(() => {
      for (const east of SIDES)
        for (const side of SIDES)
          hut.stone(
            [x + 0.2 * east, y, side * 0.48 * half + east * bond],
            [size[0], size[1], size[2] - east * side * bond],
            PAINTS.stone,
            'block',
            0,
          );
    });
  }
}

export function buildHut(): Shape {
  const hut = new Builder(7);
  const [middle, half] = [(FRONT + BACK) / 2, (FRONT - BACK) / 2];
  hut.at([FRONT, 0, 0], 0, () => raiseWall(hut, HALF_WIDTH, true, [windowAt(-1.02), DOOR]));
  hut.at([middle, 0, -HALF_WIDTH], 0.25, () => raiseWall(hut, half, false, [windowAt(1.25)]));
  hut.at([BACK, 0, 0], 0.5, () => raiseWall(hut, HALF_WIDTH, true, []));
  hut.at([middle, 0, HALF_WIDTH], 0.75, () => raiseWall(hut, half, false, [windowAt(-1.1), windowAt(1.1)]));
  layRoof(hut);
  buildPorch(hut);
  stackChimney(hut);
  hut.at([BACK + 0.4, 0, -HALF_WIDTH - 0.17], 0, () => hut.detail(() => buildWoodpile(hut)));
  hut.at([HEARTH.fire[0], 0, HEARTH.fire[2]], 0, () => hut.detail(() => buildFireplace(hut)));
  return hut.finish();
}
