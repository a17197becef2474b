import type { Placement } from './placement.ts';

/** What is solid of a kind at scale 1, in metres. One that lies does so along its own x axis, centred on its origin. */
export type Collider =
  | { shape: 'upright'; radius: number; height: number }
  | { shape: 'lying'; radius: number; height: number; length: number };

/** An upright cylinder that cannot be walked through, though its top can be stood on. */
export interface Solid {
  x: number;
  z: number;
  radius: number;
  top: number;
}

/** A lying collider is a row of cylinders, at most this many radii apart, so that a walker slides along it. */
const CYLINDER_SPACING = 0.92;

/** A collider where it is planted. */
export function solidsOf(collider: Collider | undefined, { x, y, z, scale, turn, lean }: Placement): Solid[] {
  if (!collider) return [];
  const radius = collider.radius * scale;
  const top = y + collider.height * scale;
  if (collider.shape === 'upright') return [{ x, z, radius, top }];

  const span = Math.max(0, collider.length * scale - 2 * radius);
  const gaps = Math.max(1, Math.ceil(span / (CYLINDER_SPACING * radius)));
  const [east, north] = [Math.cos(2 * Math.PI * turn), -Math.sin(2 * Math.PI * turn)];
  return Array.from({ length: gaps + 1 }, (_, index) => {
    const along = (index / gaps - 0.5) * span;
    return { x: x + along * east, z: z + along * north, radius, top: top + along * lean };
  });
}
