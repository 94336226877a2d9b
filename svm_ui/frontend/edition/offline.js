// @ts-check
// The service worker, which keeps the site for visits with no network. Pages come from the network
// when there is one, so a republished site replaces the old one. Other files never change.

const worker = /** @type {any} */ (self);
/** The builder writes this above the script. @type {{ version: string, files: string[] }} */
const { version, files } = worker.SITE;
const { scope } = worker.registration;
const FAMILY = `svm-playground ${scope} `;
const CACHE = FAMILY + version;
const PATIENCE_MS = 4000; // with a network that is there but does not answer

const ours = new Set(files.map((name) => new URL(name, scope).href));

async function store() {
  const cache = await caches.open(CACHE);
  for (const address of ours) {
    const response = await fetch(address, { cache: address.endsWith(".html") ? "reload" : "default" });
    if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
    // A copy, since a browser does not navigate to a response that was redirected.
    await cache.put(address, new Response(response.body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }));
  }
  await worker.skipWaiting();
}

async function replaceOlder() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request @param {string} address */
async function respond(request, address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (!address.endsWith(".html")) return kept;
  const fresh = fetch(request.url, { cache: "reload", redirect: request.redirect }).then((response) => (response.status >= 500 ? kept : response), () => kept);
  return Promise.race([fresh, new Promise((resume) => setTimeout(resume, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(store()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(replaceOlder()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [path] = event.request.url.split(/[?#]/);
  // A course's address ends in its version, and only that version will do.
  // Some hosts drop the ending of a page's address.
  const address = [event.request.url, path, `${path}.html`, `${path}index.html`].find((each) => ours.has(each));
  if (event.request.method === "GET" && address) event.respondWith(respond(event.request, address));
});
