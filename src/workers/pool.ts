import { transfer, wrap, type Remote } from 'comlink';
import type { Elevation } from '../generate/elevation';
import { windowForJob } from '../generate/elevation-window';
import type { JobInput, JobName, JobOutput } from '../generate/jobs';
import type { Params } from '../params/schema';
import type { WorkerService } from './worker';

interface Job {
  name: JobName;
  input: JobInput<JobName>;
  params: Params;
  elevation?: Elevation;
  ticket: { priority: number; cancelled: boolean };
  resolve(result: unknown): void;
  reject(error: Error): void;
}

interface Hand {
  worker: Worker;
  service: Remote<WorkerService>;
  params?: Params;
  jobs: Set<Job>;
}

/** Each worker holds its next job too, so it need not wait for a busy main thread between two. */
const JOBS_IN_HAND = 2;

/** Workers that take the most urgent job whenever they have room for one. */
export class WorkerPool {
  private readonly hands: Hand[];
  private queue: Job[] = [];
  private failure?: Error;

  constructor(spawn: () => Worker, size: number) {
    this.hands = Array.from({ length: size }, () => {
      const worker = spawn();
      worker.addEventListener('error', (event) => this.fail(event.message || 'its script did not load'));
      return { worker, service: wrap<WorkerService>(worker), jobs: new Set() };
    });
  }

  /** Gives `undefined` if the ticket is cancelled before the job starts, or the pool is disposed. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    params: Params,
    ticket = { priority: -1000, cancelled: false },
    elevation?: Elevation,
  ): Promise<JobOutput<Name> | undefined> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      if (this.hands.length === 0) return resolve(undefined);
      this.queue.push({ name, input, params, elevation, ticket, resolve, reject } as Job);
      // Waiting lets the rest of this frame's jobs join the queue before the most urgent is chosen.
      queueMicrotask(() => this.dispatch());
    });
  }

  dispose(): void {
    for (const job of this.stop()) job.resolve(undefined);
  }

  private dispatch(): void {
    if (this.hands.every((hand) => hand.jobs.size >= JOBS_IN_HAND)) return;
    for (const job of this.queue) if (job.ticket.cancelled) job.resolve(undefined);
    this.queue = this.queue
      .filter((job) => !job.ticket.cancelled)
      .sort((a, b) => b.ticket.priority - a.ticket.priority);
    for (let load = 0; load < JOBS_IN_HAND; load++) {
      for (const hand of this.hands)
        if (hand.jobs.size === load && this.queue.length > 0) this.start(hand, this.queue.pop()!);
    }
  }

  private start(hand: Hand, job: Job): void {
    hand.jobs.add(job);
    const window = job.elevation && windowForJob(job.elevation, job.input);
    if (window) transfer(window, [window.patch.samples.buffer]);
    hand.service.run(job.name, job.input, hand.params === job.params ? undefined : job.params, window).then(
      (result) => {
        hand.jobs.delete(job);
        job.resolve(result);
        this.dispatch();
      },
      (error: Error) => this.fail(error.message),
    );
    hand.params = job.params;
  }

  private fail(cause: string): void {
    this.failure ??= new Error(`A worker that builds the world failed: ${cause}`);
    for (const job of this.stop()) job.reject(this.failure);
  }

  /** Ends the workers, and gives the jobs that will now never finish. */
  private stop(): Job[] {
    const hands = this.hands.splice(0);
    for (const { worker } of hands) worker.terminate();
    return [...this.queue.splice(0), ...hands.flatMap((hand) => [...hand.jobs])];
  }
}
