import { expose } from 'comlink';
import { runJob, type JobInput } from '../../src/generate/jobs';
import { QUALITIES } from '../../src/params/quality';
import { resolveParams, type Params } from '../../src/params/schema';
import { WorkerPool } from '../../src/workers/pool';
import { landOf, largestGap, range } from '../support/lands';

const params = resolveParams();
const ports: MessagePort[] = [];
afterEach(() => ports.splice(0).forEach((port) => port.close()));

/** Messages cross a real channel, but the far end is in this thread, where a test can hold its jobs up. */
function channelWorker(serve: (port: MessagePort) => void): Worker & { terminate: jest.Mock } {
  const { port1, port2 } = new MessageChannel();
  ports.push(port1);
  serve(port2);
  return Object.assign(port1, { terminate: jest.fn(() => port1.close()) }) as unknown as Worker & {
    terminate: jest.Mock;
  };
}

async function deliver(): Promise<void> {
  for (let turn = 0; turn < 8; turn++) await new Promise(setImmediate);
}

function heldPool(size: number) {
  const started: { id: number; params?: Params; finish(): void; fail(error: Error): void }[] = [];
  const run = (_: string, { x: id }: JobInput<'survey'>, sent?: Params): Promise<number> =>
    new Promise((resolve, fail) => started.push({ id, params: sent, finish: () => resolve(id), fail }));
  const workers = range(size).map(() => channelWorker((port) => expose({ run }, port)));
  const unused = [...workers];
  const pool = new WorkerPool(() => unused.shift()!, size);
  function submit(id: number, priority = id, jobParams = params) {
    const ticket = { priority, cancelled: false };
    return { ticket, result: pool.run('survey', { x: id, z: 0, spacing: 1, size: 1 }, jobParams, ticket) };
  }
  async function finishAll(): Promise<number[]> {
    await deliver();
    for (const job of started) {
      job.finish();
      await deliver();
    }
    return started.map(({ id }) => id);
  }
  const terminations = (): number[] => workers.map(({ terminate }) => terminate.mock.calls.length);
  return { pool, workers, started, submit, finishAll, terminations };
}

test("the most urgent of a frame's jobs starts first, and each caller gets its own result", async () => {
  const { submit, finishAll } = heldPool(1);
  const jobs = [5, 1, 4, 2, 3].map((id) => submit(id));
  expect(await finishAll()).toEqual([1, 2, 3, 4, 5]);
  expect(await Promise.all(jobs.map(({ result }) => result))).toEqual([5, 1, 4, 2, 3]);
});

test('a waiting job can be hurried or cancelled, and one that has started still finishes', async () => {
  const { submit, finishAll } = heldPool(1);
  const jobs = range(7).map((id) => submit(id));
  await deliver();
  jobs[6].ticket.priority = -1;
  jobs[0].ticket.cancelled = jobs[4].ticket.cancelled = true;
  expect(await finishAll()).toEqual([0, 1, 6, 2, 3, 5]);
  expect(await Promise.all([jobs[0].result, jobs[4].result])).toEqual([0, undefined]);
});

test('no worker takes a second job while another has none', async () => {
  const { submit, started } = heldPool(3);
  range(3).forEach((id) => submit(id));
  await deliver();
  // Only a worker's first job carries the parameters.
  expect(started.map((job) => job.params?.seed)).toEqual([params.seed, params.seed, params.seed]);
});

test('parameters are sent whenever they change, and only then', async () => {
  const { submit, started, finishAll } = heldPool(1);
  const [a, b] = ['a', 'b'].map((seed) => resolveParams({ seed }));
  [a, a, b, b, a].forEach((jobParams, id) => submit(id, id, jobParams));
  await finishAll();
  expect(started.map((job) => job.params?.seed)).toEqual(['a', undefined, 'b', undefined, 'a']);
});

test.each(['a job throws', 'a script does not load'])('when %s, every job fails with the cause', async (fault) => {
  const { submit, started, workers, terminations } = heldPool(2);
  const outcomes = Promise.allSettled(range(9).map((id) => submit(id).result));
  await deliver();
  if (fault === 'a job throws') started[1].fail(new Error('out of memory'));
  else workers[1].dispatchEvent(new Event('error'));
  const cause = fault === 'a job throws' ? /worker.*out of memory/ : /worker.*did not load/;
  const rejected = { status: 'rejected', reason: expect.objectContaining({ message: expect.stringMatching(cause) }) };
  expect(await outcomes).toEqual(range(9).map(() => rejected));
  await expect(submit(10).result).rejects.toThrow(cause);
  expect(terminations()).toEqual([1, 1]);
});

test('disposing in the middle of jobs ends the workers and leaves no promise waiting', async () => {
  const { pool, submit, started, terminations } = heldPool(2);
  const jobs = range(9).map((id) => submit(id));
  await deliver();
  const before = started.length;
  jobs.push(submit(9));
  pool.dispose();
  pool.dispose();
  jobs.push(submit(10));
  expect(await Promise.all(jobs.map(({ result }) => result))).toEqual(range(11).map(() => undefined));
  await deliver();
  expect([started.length, ...terminations()]).toEqual([before, 1, 1]);
});

test("the real worker's entry builds what this thread builds, and hands over nothing that it still needs", async () => {
  const worker = channelWorker((port) => {
    Object.assign(globalThis, {
      addEventListener: port.addEventListener.bind(port),
      postMessage: port.postMessage.bind(port),
    });
  });
  await import('../../src/workers/worker');
  const pool = new WorkerPool(() => worker, 1);
  const input = { address: { level: 2, column: 1, row: -3 }, detail: QUALITIES.low };
  for (const seed of ['a', 'a', 'b']) {
    const land = landOf({ seed });
    const [theirs, ours] = [(await pool.run('tile', input, land.params))!, runJob(land, 'tile', input)];
    expect(largestGap(theirs.mesh.positions, ours.mesh.positions) + largestGap(theirs.impostors, ours.impostors)).toBe(
      0,
    );
  }
  for (const name of ['flora', 'patterns', 'flora', 'patterns'] as const)
    expect(await pool.run(name, null, params)).toBeDefined();
  pool.dispose();
});
