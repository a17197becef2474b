import { expose } from 'comlink';
import { createElevation } from '../../src/generate/elevation/fit.ts';
import { createLand } from '../../src/generate/land/land.ts';
import { runJob, type JobInput } from '../../src/generate/jobs.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { resolveParams, type Params } from '../../src/params/schema.ts';
import { WorkerPool } from '../../src/workers/pool.ts';
import { lopsided } from '../support/elevation-files.ts';
import { landOf, largestGap, range } from '../support/lands.ts';

const params = resolveParams();
const ports: MessagePort[] = [];
beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'queueMicrotask', 'nextTick'] }));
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
  const workers: ReturnType<typeof channelWorker>[] = [];
  const pool = new WorkerPool(() => workers[workers.push(channelWorker((port) => expose({ run }, port))) - 1], size);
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

test('a place with plans is sent to a worker once, and a place without them as a window for each job', async () => {
  const sent: string[] = [];
  const run = (_: string, __: unknown, ___: unknown, window?: unknown, place?: unknown): number =>
    sent.push(place ? 'place' : window ? 'window' : 'nothing');
  const pool = new WorkerPool(() => channelWorker((port) => expose({ run }, port)), 1);
  const place = createElevation(lopsided(9, 9), 30, 30);
  const oldest = resolveParams({ version: 1 });
  for (const values of [params, params, resolveParams({ seed: '2' }), oldest, oldest])
    await pool.run('survey', { x: 0, z: 0, spacing: 1, size: 1 }, values, { priority: 0, cancelled: false }, place);
  expect(sent).toEqual(['place', 'nothing', 'nothing', 'window', 'window']);
  pool.dispose();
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

type Held = ReturnType<typeof heldPool>;

/** Ways to lose the newest worker while it is on the first job, and what is said of each. */
const LOSSES: [cause: string, lose: (held: Held) => void][] = [
  ['out of memory', ({ started }) => started.findLast(({ id }) => id === 0)!.fail(new Error('out of memory'))],
  ['its script did not load', ({ workers }) => workers.at(-1)!.dispatchEvent(new Event('error'))],
  [
    'it stopped answering',
    ({ workers }) => {
      const { terminate } = workers.at(-1)!;
      for (let second = 0; second < 3600 && terminate.mock.calls.length === 0; second++) jest.advanceTimersByTime(1000);
    },
  ],
];

test.each(LOSSES)('a worker that is lost (%s) is replaced, and its jobs are done', async (_, lose) => {
  const held = heldPool(1);
  const jobs = range(4).map((id) => held.submit(id));
  for (let loss = 0; loss < 2; loss++) {
    await deliver();
    lose(held);
  }
  expect(await held.finishAll()).toEqual([0, 1, 0, 1, 0, 1, 2, 3]);
  expect(await Promise.all(jobs.map(({ result }) => result))).toEqual(range(4));
  expect(held.terminations()).toEqual([1, 1, 0]);
  expect(held.started[4].params).toEqual(params);
});

test.each(LOSSES)('a job that keeps losing its worker (%s) fails every job, with the cause', async (cause, lose) => {
  const held = heldPool(1);
  const outcomes = Promise.allSettled(range(9).map((id) => held.submit(id).result));
  for (let loss = 0; loss < 3; loss++) {
    await deliver();
    lose(held);
  }
  const reason = new Error(`A worker that builds the world failed: ${cause}`);
  expect(await outcomes).toEqual(range(9).map(() => ({ status: 'rejected', reason })));
  await expect(held.submit(10).result).rejects.toThrow(cause);
  expect([...held.terminations(), jest.getTimerCount()]).toEqual([1, 1, 1, 0]);
});

test('a worker that dies while idle is replaced once there is a job for it', async () => {
  const { submit, workers, finishAll } = heldPool(1);
  workers[0].dispatchEvent(new Event('error'));
  await deliver();
  expect(workers).toHaveLength(1);
  submit(7);
  expect(await finishAll()).toEqual([7]);
});

test('idleness, a page that slept and a machine of slow jobs are not taken for death', async () => {
  const { submit, started, terminations } = heldPool(1);
  jest.advanceTimersByTime(3600_000);
  for (const seconds of [10, 45, 200]) {
    const { result } = submit(seconds);
    await deliver();
    jest.setSystemTime(Date.now() + 3600_000);
    jest.advanceTimersByTime(1000 * seconds);
    expect(terminations()).toEqual([0]);
    started.at(-1)!.finish();
    await result;
  }
});

test('a first job that is far longer than expected is given the time on its retry', async () => {
  const { submit, started } = heldPool(1);
  const { result } = submit(3);
  for (const seconds of [16, 60]) {
    await deliver();
    jest.advanceTimersByTime(1000 * seconds);
  }
  expect(started).toHaveLength(2);
  started[1].finish();
  expect(await result).toBe(3);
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
  await import('../../src/workers/worker.ts');
  const pool = new WorkerPool(() => worker, 1);
  const ticket = { priority: 0, cancelled: false };
  const input = { address: { level: 2, column: 1, row: -3 }, detail: QUALITIES.low };
  for (const seed of ['a', 'a', 'b']) {
    const land = landOf({ seed });
    const [theirs, ours] = [(await pool.run('tile', input, land.params, ticket))!, runJob(land, 'tile', input)];
    expect(largestGap(theirs.mesh.positions, ours.mesh.positions) + largestGap(theirs.impostors, ours.impostors)).toBe(
      0,
    );
  }
  // A place with plans is sent whole and kept; one without comes as a window, and then the worker must let go of the first.
  const places = [900, 1500].map((peak) => createElevation(lopsided(41, 41, peak), 30, 30));
  const near = { ...input, address: { level: 1, column: 0, row: -1 } };
  const [newest, oldest] = [{}, { version: 1 }].map((edits) => resolveParams(edits, places[0].fit));
  const steps = [
    [newest, 0],
    [{ ...newest }, 0],
    [newest, 1],
    [oldest, 1],
    [newest, 2],
  ] as const;
  for (const [values, index] of steps) {
    const theirs = (await pool.run('tile', near, values, ticket, places[index]))!;
    const ours = runJob(createLand(values, places[index]), 'tile', near);
    expect(
      largestGap(theirs.survey.heights, ours.survey.heights) + largestGap(theirs.survey.marks, ours.survey.marks),
    ).toBe(0);
  }
  for (const name of ['flora', 'patterns', 'flora', 'patterns'] as const)
    expect(await pool.run(name, null, params, ticket)).toBeDefined();
  pool.dispose();
});
