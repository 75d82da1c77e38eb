import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { appOf, launchChromium } from './browser.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const SUB_PATH = '/games/my-spider/';

/** Serves a folder on loopback under a sub-path, and opens a browser on it. `unplug` stops the server. */
export async function launchWebsite(folder) {
  const server = createServer(async ({ url }, response) => {
    const name = url.split('?')[0].slice(SUB_PATH.length) || 'index.html';
    const body = url.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? '', 'cache-control': 'no-store' });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}${SUB_PATH.slice(0, -1)}`;
  const app = appOf(await launchChromium(), origin, { newTab: `${origin}/` });
  const unplug = () => server.close().closeAllConnections();
  return { ...app, unplug, close: () => app.close().finally(unplug) };
}
