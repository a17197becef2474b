import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

const SUB_PATH = '/some/site';

/** Serves a built page on loopback, under a sub-path. `url` ends with a slash. */
export async function serveSite(
  folder = process.env.VANDRA_APP ?? 'dist/app',
): Promise<{ url: string; close(): void }> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`${folder} holds no page: run "npm run build" first.`);
  const files = sirv(resolve(folder), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url!.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}
