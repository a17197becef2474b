import type { Elevation } from '../generate/elevation/elevation.ts';
import type { JobInput, JobName, JobOutput } from '../generate/jobs.ts';
import type { Params } from '../params/schema.ts';
import { PooledWorker, type Job } from './pooled-worker.ts';

/** Each worker holds its next job too, so it need not wait for a busy main thread between two. */
const JOBS_PER_WORKER = 2;
/** A job that has cost this many workers fails the pool. */
const MOST_FAILURES = 3;
/**
 * A worker that the browser ends says nothing, and neither can one that is busy. So silence counts as death only after
 * many times the longest job so far, and each retry of a job is given that many times longer again.
 */
const PATIENCE = { leastSeconds: 15, times: 5 };

/** Workers that take the most urgent job whenever they have room for one. One that is lost is replaced. */
export class WorkerPool {
  private readonly workers = new Set<PooledWorker>();
  private queue: Job[] = [];
  private slowestSeconds = 0;
  private failure?: Error;
  private isStopped = false;
  /** Counting ticks rather than reading a clock leaves out the time in which the page was frozen, stalled or asleep. */
  private readonly watch: ReturnType<typeof setInterval>;

  constructor(
    private readonly spawn: () => Worker,
    private readonly size: number,
  ) {
    this.startWorkers();
    this.watch = setInterval(() => this.countSilence(), 1000);
  }

  /** Gives `undefined` if the ticket is cancelled before the job starts, or the pool is disposed. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    params: Params,
    ticket: Job['ticket'],
    elevation?: Elevation,
  ): Promise<JobOutput<Name> | undefined> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      if (this.isStopped) return resolve(undefined);
      this.queue.push({ name, input, params, elevation, ticket, failures: 0, resolve, reject } as Job);
      // Waiting lets the rest of this frame's jobs join the queue before the most urgent is chosen.
      queueMicrotask(() => this.dispatch());
    });
  }

  dispose(): void {
    for (const job of this.stop()) job.resolve(undefined);
  }

  private startWorkers(): void {
    while (this.workers.size < this.size) {
      const worker: PooledWorker = new PooledWorker(
        this.spawn(),
        (seconds) => {
          this.slowestSeconds = Math.max(this.slowestSeconds, seconds);
          this.dispatch();
        },
        (cause, job) => this.lose(worker, cause, job),
      );
      this.workers.add(worker);
    }
  }

  private dispatch(): void {
    // Replacing workers only for a job keeps a script that cannot load from being tried for ever.
    if (this.queue.length === 0) return;
    this.startWorkers();
    if ([...this.workers].every((worker) => worker.jobs.size >= JOBS_PER_WORKER)) return;
    for (const job of this.queue) if (job.ticket.cancelled) job.resolve(undefined);
    this.queue = this.queue
      .filter((job) => !job.ticket.cancelled)
      .sort((a, b) => b.ticket.priority - a.ticket.priority);
    for (let load = 0; load < JOBS_PER_WORKER; load++) {
      for (const worker of this.workers)
        if (worker.jobs.size === load && this.queue.length > 0) worker.start(this.queue.pop()!);
    }
  }

  private countSilence(): void {
    const patience = Math.max(PATIENCE.leastSeconds, PATIENCE.times * this.slowestSeconds);
    for (const worker of [...this.workers]) {
      const job = worker.present;
      if (job && ++worker.silentSeconds > patience * PATIENCE.times ** job.failures)
        this.lose(worker, 'it stopped answering', job);
    }
  }

  private lose(worker: PooledWorker, cause: string, job?: Job): void {
    if (!this.workers.delete(worker)) return;
    this.queue.push(...worker.terminate());
    if (!job || ++job.failures < MOST_FAILURES) return this.dispatch();
    this.failure = new Error(`A worker that builds the world failed: ${cause}`);
    for (const unfinished of this.stop()) unfinished.reject(this.failure);
  }

  /** Ends the workers, and gives the jobs that will now never finish. */
  private stop(): Job[] {
    const workers = [...this.workers];
    this.isStopped = true;
    this.workers.clear();
    clearInterval(this.watch);
    return [...this.queue.splice(0), ...workers.flatMap((worker) => worker.terminate())];
  }
}
