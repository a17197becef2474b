import { query, type Entities } from '../entities.ts';
import { daylightOf } from './advance-day.ts';

export const lanterns = query('lantern');

/** By day a lantern adds little, as an eye that is used to the sun would see it. */
export function lightLanterns(entities: Entities, isLit: boolean): void {
  const skylight = daylightOf(entities).shade[1];
  for (const { lantern } of lanterns(entities)) lantern.brightness = isLit ? 1.25 - 1.6 * skylight : 0;
}
