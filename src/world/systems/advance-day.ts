import type { Params } from '../../params/schema.ts';
import { setDaylight, type Daylight } from '../daylight.ts';
import type { World } from '../world.ts';

export function advanceDay(time: World['time'], daylight: Daylight, params: Params, seconds: number): void {
  if (!params.freeze) {
    time.clock += seconds;
    const daySeconds = 60 * params['sky.dayMinutes'];
    if (daySeconds > 0) time.hour = (time.hour + (24 * seconds) / Math.max(1, daySeconds)) % 24;
  }
  setDaylight(daylight, time.hour);
}
