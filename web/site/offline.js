// The service worker: it keeps the site for use without a connection.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host.
const prefix = `symlsq ${worker.registration.scope} `;
const store = prefix + BUILD.version;

worker.addEventListener("install", (event) => {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(store)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const isOurs = event.request.url.startsWith(worker.registration.scope);
  if (isOurs && event.request.method === "GET") event.respondWith(respond(event.request));
});

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== store);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(store);
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await cache.match(address);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && address.endsWith(".whl")) await cache.put(address, response.clone());
  return response;
}
