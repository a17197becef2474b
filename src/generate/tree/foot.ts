// The foot of a trunk, whose own rings swell into buttress roots.
import type { Random } from '../random.ts';

/** How deep the trunk starts below the origin, in trunk apothems, so that no slope uncovers the ends of its roots. */
export const TRUNK_FOOTING = 6;

/** Where each of the foot's segments ends, and how far roots stand out from it there, in trunk apothems. */
export const FOOT = [
  { height: -1.7, spread: 2.7 },
  { height: -0.1, spread: 1.6 },
  { height: 0.6, spread: 0.85 },
  { height: 1.5, spread: 0.38 },
  { height: 3.2, spread: 0.13 },
  { height: 6, spread: 0 },
];

/** A root is this many corners wide, each way from its ridge. */
const ROOT_WIDTH = 1.45;
/** The hollows between roots sink in by this share of the spread. */
const HOLLOW = 0.1;

/** For each corner of a trunk's rings, the share of the spread by which it stands out. No two roots are alike. */
export function rootSection(sides: number, roots: number, random: Random): number[] {
  const section = new Array<number>(sides).fill(roots > 0 ? -HOLLOW : 0);
  for (let root = 0; root < roots; root++) {
    const ridge = Math.round((sides * (root + 0.35 * random())) / roots);
    const strength = 0.55 + 0.5 * random();
    for (let aside = -1; aside <= 1; aside++) {
      const corner = (ridge + aside + sides) % sides;
      section[corner] = Math.max(section[corner], strength * (1 - Math.abs(aside) / ROOT_WIDTH));
    }
  }
  return section;
}
