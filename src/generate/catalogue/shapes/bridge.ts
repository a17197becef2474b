// A bridge is a row of bays along x, with a frame at each joint. The top of the deck is at y = 0. In metres.
import type { Shape } from '../../tree/shape.ts';
import { Builder } from './builder.ts';
import { PAINTS } from './paints.ts';

export const BAY_LENGTH = 2;
/** From the middle of the deck to the line of the posts, and from the deck to the top of the rail. */
export const RAIL = { offset: 1.02, height: 1, radius: 0.052 };
/** The planks and the logs beneath them. */
export const DECK_DEPTH = 0.34;

const PLANKS = 8;
const PLANK = { thickness: 0.06, gap: 0.022 };
const STRINGER = { offset: 0.66, radius: 0.14 };
/** Piles are this long, and the ground hides what it does not need of them. */
export const PILE = { length: 7, radius: 0.11, offset: 0.7 };
const SIDES = [-1, 1];

/** Planks on two logs, between rails that are braced in a cross. */
export function buildBay(): Shape {
  const bay = new Builder(1);
  const [end, pitch] = [BAY_LENGTH / 2, BAY_LENGTH / PLANKS];
  for (let plank = 0; plank < PLANKS; plank++) {
    const x = (plank + 0.5) * pitch - end;
    const reach = (): number => RAIL.offset - 0.09 + bay.stray(0.035);
    const y = (): number => -PLANK.thickness / 2 + bay.stray(0.006);
    const skew = bay.stray(0.009);
    bay.board([x - skew, y(), -reach()], [x + skew, y(), reach()], pitch - PLANK.gap, PLANK.thickness, PAINTS.plank);
    for (const z of SIDES.map((side) => side * STRINGER.offset))
      bay.log([x, -0.02, z], [x, 0.009, z], 0.012, PAINTS.iron, 5);
  }
  for (const side of SIDES) {
    const [y, z] = [-PLANK.thickness - STRINGER.radius, side * STRINGER.offset];
    bay.log([-end - 0.05, y, z], [end + 0.05, y, z], STRINGER.radius, { ...PAINTS.beam, openness: 0.6 });
    const [top, line] = [RAIL.height - RAIL.radius, side * RAIL.offset];
    bay.log([-end - 0.08, top, line], [end + 0.08, top, line], RAIL.radius, PAINTS.pole);
    for (const way of SIDES) {
      const brace = line + 0.028 * way;
      bay.log([-way * end, 0.12, brace], [way * end, top - 0.1, brace], 0.032, PAINTS.pole, 6);
    }
  }
  return bay.finish();
}

/** Two posts on a bearer, whose ends stick out to take their struts. */
export function buildFrame(): Shape {
  const frame = new Builder(2);
  const [y, reach] = [-DECK_DEPTH - 0.06, RAIL.offset + 0.5];
  frame.log([0, y, -reach], [0, y, reach], 0.09, PAINTS.beam);
  for (const side of SIDES) {
    const z = side * RAIL.offset;
    frame.log([0, y - 0.3, z], [0, RAIL.height + 0.12, z], 0.078, PAINTS.pole);
    frame.log([0, y, side * (reach - 0.12)], [0, 0.6, z], 0.036, PAINTS.pole, 6);
  }
  return frame.finish();
}

/** Two splayed piles, with crossed braces down to where a bridge is seldom higher. */
export function buildTrestle(): Shape {
  const trestle = new Builder(3);
  const paint = { ...PAINTS.beam, openness: 0.7 };
  const across = (depth: number): number => PILE.offset + 0.06 * depth;
  for (const side of SIDES) {
    trestle.log([0, -PILE.length, side * across(PILE.length)], [0, -DECK_DEPTH, side * across(0)], PILE.radius, paint);
    for (const depth of [0.6, 2.2, 3.8]) {
      const x = side * PILE.radius;
      trestle.log([x, -depth - 1.3, -side * across(depth + 2)], [x, -depth, side * across(depth)], 0.045, paint, 6);
    }
  }
  return trestle.finish();
}
