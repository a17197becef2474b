// Most tests open one of a few worlds, and generating those took half of the suite's time. So what a worker has made
// is kept in a page of its own, and the next worker that is asked for the very same is answered from there.
import type { BrowserContext, Page } from '@playwright/test';
import type { JobName } from '../../src/generate/jobs.ts';
import type { Invalidates } from '../../src/params/field.ts';
import { FIELDS } from '../../src/params/schema.ts';

/** The parameters that a job's result depends on, where that is not all of them. */
type Dependencies = Partial<Record<JobName, string[]>>;

/** Comlink's messages. A call of `run` has the arguments of `WorkerService`. */
interface Message {
  id: string;
  type: string;
  path?: string[];
  argumentList?: { type: 'RAW'; value: unknown }[];
  value?: unknown;
}

const namesOf = (...kinds: Invalidates[]): string[] =>
  [...FIELDS].filter(([, { invalidates }]) => kinds.includes(invalidates)).map(([name]) => name);
const ofLand = namesOf('ground', 'plants');
const DEPENDENCIES: Dependencies = {
  patterns: [],
  clouds: [],
  herbs: [],
  view: ['hour', ...ofLand],
  flora: ['seed', ...namesOf('plants')],
  ...Object.fromEntries(['tile', 'survey', 'horizon', 'landmarks', 'regions', 'signs'].map((name) => [name, ofLand])),
};

/** Runs in the page that keeps the results. A tile is about 400 kB. */
function keepResults(): void {
  const MOST_KEPT = 1500;
  const kept = new Map<string, unknown>();
  const channel = new BroadcastChannel('shared work');
  channel.onmessage = ({ data: { id, key, value = kept.get(key) } }) => {
    if (id) channel.postMessage({ id, value });
    if (value === undefined) return;
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  };
}

/** Runs in every other page, before its own scripts. */
function reuseResults({ origins, dependencies }: { origins: string[]; dependencies: Dependencies }): void {
  if (!origins.includes(location.origin)) return;
  const channel = new BroadcastChannel('shared work');
  const asking = new Map<string, (value: unknown) => void>();
  channel.onmessage = ({ data: { id, value } }) => (asking.get(id)?.(value), asking.delete(id));
  const recall = (id: string, key: string): Promise<unknown> =>
    new Promise((answer) => (asking.set(id, answer), channel.postMessage({ id, key })));

  window.Worker = class extends Worker {
    private readonly keys = new Map<string, string>();
    private params: Record<string, unknown> = {};
    private deliveredParams?: object;
    private hasPlace = false;
    private lastCall = Promise.resolve();

    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener('message', ({ data: { id, type, value } }: MessageEvent<Message>) => {
        const key = this.keys.get(id);
        if (this.keys.delete(id) && type === 'RAW') channel.postMessage({ key, value });
      });
    }

    override postMessage(message: Message, transfer?: unknown): void {
      const send = (): void => super.postMessage(message, transfer as Transferable[]);
      if (message.path?.[0] !== 'run' || message.argumentList!.length !== 5) return send();
      this.lastCall = this.lastCall.then(() => this.run(message, send));
    }

    private async run({ id, argumentList }: Message, send: () => void): Promise<void> {
      const [name, input, params, part, place] = argumentList!.map(({ value }) => value);
      if (params) this.params = params as typeof this.params;
      if (place !== undefined) this.hasPlace = place !== null;
      if (!this.hasPlace && !part && place === undefined) {
        const names = dependencies[name as JobName] ?? Object.keys(this.params);
        const key = JSON.stringify([name, input, names.map((each) => this.params[each])]);
        const value = await recall(id, key);
        if (value !== undefined)
          return void this.dispatchEvent(new MessageEvent('message', { data: { id, type: 'RAW', value } }));
        this.keys.set(id, key);
      }
      // They may have come with a job that the worker never saw.
      if (this.deliveredParams !== this.params) argumentList![2].value = this.deliveredParams = this.params;
      send();
    }
  };
}

/** Has the context's pages at these addresses share their work. Gives the pages that keep it, which must stay open. */
export async function shareWork(context: BrowserContext, urls: string[]): Promise<Page[]> {
  const origins = urls.map((url) => new URL(url).origin);
  const keepers = origins.map(async (origin) => {
    const keeper = await context.newPage();
    await keeper.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
    await keeper.goto(origin);
    await keeper.evaluate(keepResults);
    return keeper;
  });
  const opened = await Promise.all(keepers);
  await context.addInitScript(reuseResults, { origins, dependencies: DEPENDENCIES });
  return opened;
}
