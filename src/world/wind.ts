/** The air's movement. Whatever sways, drifts or sounds reads it here. */
export interface Wind {
  /** The way that it blows, as a unit vector. */
  east: number;
  north: number;
  strength: number;
  /** How far it has carried something that moves at 1 m/s, in metres. */
  drift: { x: number; z: number };
}

export const createWind = (): Wind => ({ east: 0, north: 1, strength: 0, drift: { x: 0, z: 0 } });
