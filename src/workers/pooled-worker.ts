import { transfer, wrap, type Remote } from 'comlink';
import type { Elevation } from '../generate/elevation/elevation.ts';
import { windowForJob } from '../generate/elevation/window.ts';
import type { JobInput, JobName } from '../generate/jobs.ts';
import { hasPlans } from '../generate/land/land.ts';
import type { Params } from '../params/schema.ts';
import type { WorkerService } from './worker.ts';

export interface Job {
  name: JobName;
  input: JobInput<JobName>;
  params: Params;
  elevation?: Elevation;
  ticket: { priority: number; cancelled: boolean };
  /** How many workers have been lost while on it. */
  failures: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** One worker, and the jobs that it has been sent. */
export class PooledWorker {
  /** In the order that it works on them. */
  readonly jobs = new Set<Job>();
  /** How long it has been on the first of them. The pool counts this up. */
  silentSeconds = 0;
  private readonly service: Remote<WorkerService>;
  /** What the worker has been sent to keep. */
  private params?: Params;
  private place: Elevation | null = null;

  /** `onLoss` hears why the worker can no longer be trusted, and of the job that it was on. */
  constructor(
    private readonly worker: Worker,
    private readonly onAnswer: (seconds: number) => void,
    private readonly onLoss: (cause: string, job?: Job) => void,
  ) {
    this.service = wrap<WorkerService>(worker);
    worker.addEventListener('error', (event) => {
      // Or it would be reported as the page's own uncaught error.
      event.preventDefault();
      onLoss(event.message || 'its script did not load', this.present);
    });
  }

  get present(): Job | undefined {
    return this.jobs.values().next().value;
  }

  start(job: Job): void {
    this.jobs.add(job);
    const place = job.elevation && hasPlans(job.params, job.elevation) ? job.elevation : null;
    const window = job.elevation && !place ? windowForJob(job.elevation, job.input) : undefined;
    if (window) transfer(window, [window.patch.samples.buffer]);
    const params = this.params === job.params ? undefined : job.params;
    this.service.run(job.name, job.input, params, window, this.place === place ? undefined : place).then(
      (result) => {
        const seconds = this.silentSeconds;
        this.silentSeconds = 0;
        this.jobs.delete(job);
        job.resolve(result);
        this.onAnswer(seconds);
      },
      (error: Error) => this.onLoss(error.message, job),
    );
    this.params = job.params;
    this.place = place;
  }

  /** Ends the worker, and gives the jobs that it will now never finish. */
  terminate(): Job[] {
    this.worker.terminate();
    return [...this.jobs];
  }
}
