import type { Point } from '../../generate/land/noise.ts';
import { clamp } from '../../generate/scalar.ts';
import { WORLD_EXTENT } from '../../params/link.ts';
import { formatDistance } from '../hud/measures.ts';
import type { Destination } from '../travel/guide.ts';
import { labelAt, type Label } from './labels.ts';
import { toGround, type Frame } from './pen.ts';

export const withinWorld = (metres: number): number => clamp(metres, -WORLD_EXTENT, WORLD_EXTENT);

/** The place whose sign or name is within `reach` of a pixel, or else the ground there. */
export function destinationAt(frame: Frame, labels: Label[], left: number, top: number, reach: number): Destination {
  const { x, z } = toGround(frame, left, top);
  return labelAt(labels, left, top, reach)?.place ?? { x: withinWorld(x), z: withinWorld(z) };
}

export function describeJourney(from: Point, to: Destination): string {
  const distance = formatDistance(Math.hypot(to.x - from.x, to.z - from.z));
  return `Travel ${'name' in to ? `to ${to.name}` : 'there'} · ${distance}`;
}
