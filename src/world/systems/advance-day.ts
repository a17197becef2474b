import type { Params } from '../../params/schema.ts';
import { setDaylight, type Daylight } from '../daylight.ts';
import { query, type Entities } from '../entities.ts';

export interface Time {
  hour: number;
  /** The seconds that wind and waves have moved. */
  clock: number;
}

const suns = query('daylight');

export const daylightOf = (entities: Entities): Daylight => suns(entities)[0].daylight;

export function advanceTime(time: Time, params: Params, seconds: number): void {
  if (params.freeze) return;
  time.clock += seconds;
  const daySeconds = 60 * params['sky.dayMinutes'];
  if (daySeconds > 0) time.hour = (time.hour + (24 * seconds) / Math.max(1, daySeconds)) % 24;
}

export function moveSun(entities: Entities, { hour }: Time): void {
  for (const { daylight } of suns(entities)) setDaylight(daylight, hour);
}
