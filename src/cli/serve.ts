import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import sirv from 'sirv';
import type { HeightmapSource } from '../formats/source.ts';

const LOOPBACK = '127.0.0.1';
export const USUAL_PORT = 8080;
const PORTS_TO_TRY = 100;

export interface ServeOptions {
  /** The folder of the built page. */
  page: string;
  /** Without one, the usual port or the next that is free. */
  port?: number;
  heightmap?: HeightmapSource;
}

async function listen(server: Server, asked?: number): Promise<number> {
  for (let port = asked ?? USUAL_PORT; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE' && asked === undefined && port < USUAL_PORT + PORTS_TO_TRY) continue;
      const cause = { EADDRINUSE: 'is taken', EACCES: 'is not open to this user' }[code ?? ''];
      throw cause ? new Error(`Port ${port} ${cause}. Choose another with --port.`) : error;
    }
  }
}

/** Serves the page, and the one elevation file if there is one, to this machine only. */
export async function serve({ page, port, heightmap }: ServeOptions): Promise<{ address: string; server: Server }> {
  const index = join(page, 'index.html');
  if (!existsSync(index)) throw new Error('The page is not built. Run "npm run build" first.');
  // Without `dev`, sirv lists the files once, and a build in another terminal would cut them off or end the server.
  const servePage = sirv(page, { etag: true, dev: true });
  // The page finds this tag, and so asks for a heightmap only where there is one.
  const tag = `<meta name="vandra-heightmap" content="${encodeURIComponent(JSON.stringify({ ...heightmap, bytes: undefined }))}">`;
  const home = heightmap && (await readFile(index, 'utf8')).replace('</head>', `${tag}</head>`);

  const server = createServer((request, response) => {
    const path = request.url?.split('?')[0];
    response.setHeader('Cache-Control', 'no-cache');
    if (heightmap && path === '/heightmap') {
      // A web site can point its own name at loopback, but its requests still carry that name.
      if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) response.writeHead(403).end();
      else pipeline(heightmap.bytes.stream() as ReadableStream, response, () => response.end());
    } else if (home && (path === '/' || path === '/index.html')) {
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(home);
    } else servePage(request, response);
  });
  return { address: `http://${LOOPBACK}:${await listen(server, port)}/`, server };
}
