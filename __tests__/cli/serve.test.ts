import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { serve, type ServeOptions } from '../../src/cli/serve.ts';
import { sourceOf } from '../support/elevation-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'vandra-'));
const page = join(folder, 'app');
mkdirSync(page);
writeFileSync(join(page, 'index.html'), '<head></head>the page');
for (const name of ['private.txt', 'app-private.txt']) writeFileSync(join(folder, name), 'not for the page');
const servers: Server[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));
afterAll(() => rmSync(folder, { recursive: true }));

async function start(options: Partial<ServeOptions> = { port: 0 }) {
  const { address, server } = await serve({ page, ...options });
  servers.push(server);
  const port = Number(new URL(address).port);
  // `fetch` would tidy the path before sending it.
  const ask = (path: string, headers = {}) =>
    new Promise<[number?, string?]>((done) =>
      get({ host: '127.0.0.1', port, path, headers, agent: false }, async (reply) =>
        done([reply.statusCode, await text(reply)]),
      ),
    );
  return { server, port, ask };
}

test('it listens on loopback, and serves the page and nothing beside it', async () => {
  const { server, ask } = await start();
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(await ask('/?seed=3')).toEqual([200, '<head></head>the page']);
  for (const path of [
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/../app-private.txt',
    '/heightmap',
    '/%',
    '/%00',
  ])
    expect((await ask(path))[0]).toBe(404);
});

test('it follows a build that is made while it runs', async () => {
  for (const name of ['main.js', 'chunk.js']) writeFileSync(join(page, name), 'old');
  const { ask } = await start();
  writeFileSync(join(page, 'main.js'), 'new and longer');
  rmSync(join(page, 'chunk.js'));
  expect(await ask('/main.js')).toEqual([200, 'new and longer']);
  expect((await ask('/chunk.js'))[0]).toBe(404);
});

test('it announces and serves the heightmap that it was given, under its own name only', async () => {
  const { ask } = await start({
    port: 0,
    heightmap: { ...sourceOf('a "$&" b.asc', 'heights'), settings: { cellSize: 3 } },
  });
  const [, content] = /content="(.*?)"/.exec((await ask('/'))[1]!)!;
  expect(JSON.parse(decodeURIComponent(content))).toEqual({ name: 'a "$&" b.asc', settings: { cellSize: 3 } });
  expect(await ask('/heightmap')).toEqual([200, 'heights']);
  expect(await ask('/heightmap', { host: 'elsewhere.test' })).toEqual([403, '']);
});

test('a taken port is said plainly, unless the choice was left to it', async () => {
  const { port } = await start({});
  await expect(start({ port })).rejects.toThrow(`Port ${port} is taken. Choose another with --port.`);
  expect((await start({})).port).not.toBe(port);
});
