import type { Point } from '../../generate/land/noise.ts';
import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import { clamp } from '../../generate/scalar.ts';
import { WORLD_EXTENT } from '../../params/link.ts';
import { formatDistance } from '../hud/measures.ts';
import type { Frame } from './chart.ts';
import { toGround, type Label } from './drawing.ts';

export type MapTarget = Point | Landmark;

export const withinWorld = (metres: number): number => clamp(metres, -WORLD_EXTENT, WORLD_EXTENT);

export const labelAt = (labels: Label[], left: number, top: number): Label | undefined =>
  labels.find((label) => left >= label.left && left <= label.right && top >= label.top && top <= label.bottom);

/** The landmark whose sign or name is at a pixel, or else the ground there. */
export function destinationAt(frame: Frame, labels: Label[], left: number, top: number): MapTarget {
  const { x, z } = toGround(frame, left, top);
  return labelAt(labels, left, top)?.landmark ?? { x: withinWorld(x), z: withinWorld(z) };
}

export function describeJourney(from: Point, to: MapTarget): string {
  const distance = formatDistance(Math.hypot(to.x - from.x, to.z - from.z));
  return `Travel ${'name' in to ? `to ${to.name}` : 'there'} · ${distance}`;
}
