// The website's service worker: it keeps one whole release, so the game works offline after one visit.
/** Filled in by the build. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// Caches belong to the whole origin, which may hold other sites or other copies of this one.
const FAMILY = `spider-tab ${location.pathname} `;
const CACHE = FAMILY + RELEASE.id;

const on = (type: string, listener: (event: WorkerEvent) => void) => addEventListener(type, listener as EventListener);

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

/** A new release takes over only when the old one's tabs have closed, so none of them loses its files. */
async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await (self as unknown as { clients: { claim(): Promise<void> } }).clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

on('install', (event) => event.waitUntil(keepRelease()));
on('activate', (event) => event.waitUntil(takeOver()));
on('fetch', (event) => event.respondWith(answer(event.request)));

export {};
