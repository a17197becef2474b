// Times the contender named on the command line, and prints a `Timing`.
import { OURS } from './ours.ts';
import { PEERS } from './peers.ts';

export type ContenderName = keyof typeof OURS | keyof typeof PEERS;

export interface Timing {
  /** For one call of the job. */
  ms: number;
  units: number;
}

/** A batch is long enough to pay for its own garbage. The best one counts, as other processes only ever add time. */
const BATCH_MS = 25;
const TOTAL_MS = 1500;
const FEWEST_BATCHES = 3;

const CONTENDERS = { ...OURS, ...PEERS };
const job = await CONTENDERS[process.argv[2] as ContenderName]();
// The first call may plan regions for longer than all the batches take.
job();
const timing: Timing = { ms: Infinity, units: 0 };
for (let batch = 0, end = performance.now() + TOTAL_MS; batch < FEWEST_BATCHES || performance.now() < end; batch++) {
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  let calls = 0;
  for (; performance.now() - start < BATCH_MS; calls++) timing.units = job();
  const { user, system } = process.cpuUsage(cpuStart);
  // The clock also counts waiting for a core, and CPU time also counts the engine's background threads.
  timing.ms = Math.min(timing.ms, Math.min(performance.now() - start, (user + system) / 1000) / calls);
}
console.log(JSON.stringify(timing));
