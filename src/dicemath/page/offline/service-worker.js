// Keeps one edition of the site whole. The build makes it `sw.js`, after a line that sets EDITION.
//
// Every address but the site's own names its content, so one cache holds two editions while an
// update waits, and a page can only ever get files of the edition that it began with.

/** @type {any} TypeScript cannot know a page's globals and a service worker's at once */
const worker = globalThis;
/** @type {import("./edition.js").Edition} */
const edition = worker.EDITION;
const site = new URL("./", worker.location).href;
const { runtime } = edition;
const AT_ONCE = 6;

const openCache = () => caches.open(`dicemath ${site}`);

/** @param {(event: any) => Promise<unknown>} job */
const during = (job) => (/** @type {any} */ event) => event.waitUntil(job(event));

worker.oninstall = during(download);
worker.onactivate = during(() => Promise.all([tidy(), worker.clients.claim()]));
worker.onmessage = during(async ({ data, ports: [reply] }) => {
  if (data === "take over") return worker.skipWaiting();
  await download().catch(console.warn);
  reply.postMessage(await isWhole());
});

worker.onfetch = (/** @type {any} */ event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(site)) return;
  const path = url.slice(site.length).split(/[?#]/)[0];
  if (mode === "navigate" && ["", "index.html"].includes(path)) {
    const headers = { "content-type": "text/html; charset=utf-8" };
    // Without its files the shell would be blank, and the host may have moved on from them.
    const shell = new Response(edition.index, { headers });
    event.respondWith(isWhole().then((whole) => (whole ? shell : fetch(event.request))));
  } else if (mode === "navigate" && ["daily", "daily/"].includes(path)) {
    event.respondWith(Response.redirect(`${site}#/daily`));
  } else if (/^(edition|runtime)\//.test(path)) {
    const cached = openCache().then((cache) => cache.match(url));
    event.respondWith(cached.catch(() => undefined).then((found) => found ?? fetch(event.request)));
  }
};

/** Any other page on the same host may clear the cache. */
async function isWhole() {
  const kept = await keptFiles().catch(() => new Set());
  return edition.files.every(({ url }) => kept.has(url));
}

async function keptFiles() {
  const requests = await (await openCache()).keys();
  return new Set(requests.map(({ url }) => url.slice(site.length)));
}

/** If any file fails, so does the update, and the browser tries it again later. */
async function download() {
  const cache = await openCache();
  const kept = await keptFiles();
  const used = new Set([...kept].map(nameOf));
  const wanted = [...edition.files, ...edition.ifUsed.filter(({ url }) => used.has(nameOf(url)))];
  const missing = wanted.filter(({ url }) => !kept.has(url));
  const fetchRest = async () => {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const response = await fetch(site + file.url, { integrity: file.integrity });
      // A copy, since a response that was redirected cannot be served again.
      const type = file.url.endsWith(".wasm") ? "application/wasm" : typeOf(response);
      const headers = { "content-type": type };
      await cache.put(site + file.url, new Response(response.body, { headers }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
}

/** The same in every edition. @param {string} url */
const nameOf = (url) => url.split("/").pop();

/** @param {Response} response */
const typeOf = (response) => response.headers.get("content-type") ?? "";

async function tidy() {
  // The edition after this one may have begun to download.
  if (worker.registration.installing || worker.registration.waiting) return;
  const ours = [...edition.files, ...edition.ifUsed].map(({ url }) => url).concat(runtime.snapshot);
  const cache = await openCache();
  const others = (await cache.keys()).filter(({ url }) => !ours.includes(url.slice(site.length)));
  await Promise.all(others.map((request) => cache.delete(request)));
}
