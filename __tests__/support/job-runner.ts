import type { JobInput, JobName, JobOutput } from '../../src/generate/jobs.ts';
import { createRandom } from '../../src/generate/random.ts';
import type { Params } from '../../src/params/schema.ts';
import type { Ticket, JobRunner } from '../../src/world/streaming/work.ts';

/** What a fake job gives: a record of what was asked for. */
export interface Receipt {
  name: JobName;
  input: unknown;
  params: Params;
}

interface Job extends Receipt {
  ticket: Ticket;
  framesLeft: number;
  resolve(result: unknown): void;
}

/** Four workers whose jobs take a random number of frames, so that they finish out of order. */
export class SlowJobRunner implements JobRunner {
  queue: Job[] = [];
  running: Job[] = [];
  readonly started: Receipt[] = [];
  private readonly random = createRandom(7);

  constructor(public slowestFrames: number) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    params: Params,
    ticket: Ticket,
  ): Promise<JobOutput<Name> | undefined> {
    const framesLeft = Math.ceil(this.random() ** 2 * this.slowestFrames);
    return new Promise((resolve) => this.queue.push({ name, input, params, ticket, framesLeft, resolve } as Job));
  }

  /** Lets one frame's time pass. */
  async tick(): Promise<void> {
    for (const job of this.running) {
      if (--job.framesLeft <= 0) job.resolve({ name: job.name, input: job.input, params: job.params, plans: [] });
    }
    this.running = this.running.filter((job) => job.framesLeft > 0);
    for (const job of this.queue) if (job.ticket.cancelled) job.resolve(undefined);
    this.queue = this.queue
      .filter((job) => !job.ticket.cancelled)
      .sort((a, b) => a.ticket.priority - b.ticket.priority);
    const starting = this.queue.splice(0, 4 - this.running.length);
    this.running.push(...starting);
    this.started.push(...starting);
    await Promise.resolve();
  }
}
