import type { Elevation } from '../../generate/elevation/elevation.ts';
import type { JobInput, JobName, JobOutput } from '../../generate/jobs.ts';
import type { Land } from '../../generate/land/land.ts';
import type { Params } from '../../params/schema.ts';
import type { Revisions } from './revisions.ts';

/** A job's place in the queue. Its owner may change both fields until the job starts. */
export interface Ticket {
  /** The lowest starts first. */
  priority: number;
  cancelled: boolean;
}

/** Runs jobs away from the frame. A job that is cancelled before it starts gives `undefined`. */
export interface JobRunner {
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    params: Params,
    ticket: Ticket,
    elevation?: Elevation,
  ): Promise<JobOutput<Name> | undefined>;
}

/** One piece of generated data that is kept up to date: what there is, and what is on its way. */
export interface Work<Result> {
  /** Names the inputs of the latest request. A different key needs a new job. */
  key?: string;
  ticket?: Ticket;
  /** Counts requests, so that a late answer never replaces a newer one. */
  requested: number;
  received: number;
  /** Finished, and waiting for a frame with time to accept it. `revision` is that of the land it was made from. */
  arrival?: { result: Result; revision: number };
}

export const createWork = <Result>(): Work<Result> => ({ requested: 0, received: 0 });

export const isPending = (work: Work<unknown>): boolean => work.received < work.requested || work.arrival !== undefined;

/** What `request` needs of the world. */
export interface JobContext {
  jobs: JobRunner;
  params: Params;
  land: Land;
  revisions: Revisions;
  failure?: Error;
}

/** Asks for a job unless `key` has been asked for already. The one that it replaces is dropped if it has not started. */
export function request<Name extends JobName>(
  context: JobContext,
  work: Work<JobOutput<Name>>,
  key: string,
  priority: number,
  name: Name,
  input: JobInput<Name>,
): void {
  if (work.ticket) work.ticket.priority = priority;
  if (work.key === key) return;
  cancel(work);
  work.key = key;
  work.ticket = { priority, cancelled: false };
  const number = ++work.requested;
  const revision = context.revisions.ground;
  context.jobs.run(name, input, context.params, work.ticket, context.land.elevation).then(
    (result) => {
      if (result === undefined || number < work.received) return;
      work.received = number;
      work.arrival = { result, revision };
    },
    (error: Error) => (context.failure ??= error),
  );
}

export function cancel(work: Work<unknown>): void {
  if (work.ticket) work.ticket.cancelled = true;
  work.key = undefined;
}
