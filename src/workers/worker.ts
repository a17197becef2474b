import { expose, transfer } from 'comlink';
import type { Elevation } from '../generate/elevation/elevation.ts';
import { runJob, type JobInput, type JobName, type JobOutput } from '../generate/jobs.ts';
import { giveSameGround } from '../generate/land/difference.ts';
import { COARSEST, createLand, type Land } from '../generate/land/land.ts';
import type { Params } from '../params/schema.ts';

/** The buffers of all typed arrays in a result, which are handed over rather than copied. */
function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

export interface WorkerService {
  /**
   * `params` is sent only when it differs from the last job's. So is `place`, an imported place to keep whole and plan
   * from, or `null` to drop it. Of a place that has no plans, a job is sent only its own `window`.
   */
  run(
    name: JobName,
    input: JobInput<JobName>,
    params?: Params,
    window?: Elevation,
    place?: Elevation | null,
  ): JobOutput<JobName>;
}

function createService(): WorkerService {
  let land: Land;
  return {
    run(name, input, params, window, place) {
      if (place !== undefined) land = createLand(params ?? land.params, place ?? undefined);
      else if (params) {
        // A new hour or colour is no reason to plan every region again.
        const twin = land && giveSameGround(land.params, params) ? land : undefined;
        land = createLand(params, land?.elevation, COARSEST, twin);
      }
      const result = runJob(window ? createLand(land.params, window) : land, name, input);
      return transfer(result, [...buffersIn(result)]);
    },
  };
}

expose(createService());
