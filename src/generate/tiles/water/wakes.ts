// The foam round and behind rocks that break a stream's surface. Lengths are in metres.
import type { Solid } from '../../catalogue/collider.ts';
import type { Area } from '../../grid.ts';
import { lengthOf } from '../../regions/polyline.ts';
import { ramp } from '../../scalar.ts';
import type { Section } from './stream-sections.ts';

/** Foam reaches this far from a rock, and this many times as far downstream. */
const WAKE = { reach: 0.55, stretch: 3.5 };
/** A wake is wholly white at this many m/s. */
const WHITE_SPEED = 1.3;
/** A tile knows only its own rocks, so wakes die away over this much before its border. */
const BORDER_FADE = 1.5;

/** The round solids that may leave a wake at a section. */
export function rocksNear(solids: Solid[], { x, y, z, width }: Section): Solid[] {
  return solids.filter((solid) => {
    const reach = width + WAKE.stretch * (solid.radius + WAKE.reach);
    return Math.abs(solid.x - x) < reach && Math.abs(solid.z - z) < reach && solid.top > y && !solid.slab;
  });
}

/** How white those rocks make a spot of that section, from 0 to 1. */
export function wakeAt(rocks: Solid[], section: Section, tile: Area, x: number, z: number): number {
  const { headingX, headingZ, speed } = section;
  let wake = 0;
  for (const rock of rocks) {
    const behind = (x - rock.x) * headingX + (z - rock.z) * headingZ;
    const aside = (z - rock.z) * headingX - (x - rock.x) * headingZ;
    const gap = lengthOf(behind > 0 ? behind / WAKE.stretch : behind, aside) - 0.7 * rock.radius;
    wake = Math.max(wake, 1 - ramp(0, WAKE.reach, gap));
  }
  const toBorder = Math.min(x - tile.x, z - tile.z, tile.x + tile.width - x, tile.z + tile.width - z);
  return wake * Math.min(1, speed / WHITE_SPEED) * ramp(1, 1 + BORDER_FADE, toBorder);
}
