import { RADIANS } from '../../generate/scalar.ts';
import type { Params } from '../../params/schema.ts';
import { query, type Entities } from '../entities.ts';

export const winds = query('wind');

/** The drift follows from the clock, and is not summed frame by frame, so that a link brings back the same clouds. */
export function blowWind(entities: Entities, params: Params, clock: number): void {
  for (const { wind } of winds(entities)) {
    wind.east = Math.sin(params['wind.direction'] * RADIANS);
    wind.north = Math.cos(params['wind.direction'] * RADIANS);
    wind.strength = params['wind.strength'];
    wind.drift.x = wind.east * clock;
    wind.drift.z = wind.north * clock;
  }
}
