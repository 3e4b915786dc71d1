// The service worker. The build appends a call of `keep` with the files of its release.
//
// A release is cached whole or not at all. A new one waits until every tab of the old one has
// closed, or the user of the only tab asks for it, so it never changes a page that is open.

/* exported keep */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = service.registration.scope;
/** Sites under different paths of one origin share its caches. */
const OURS = `wordtafl ${SCOPE} `;
const DOWNLOADS_AT_ONCE = 4;

/** @typedef {{ id: string, folder: string, files: string[] }} Release */

/** @param {Release} release */
function keep(release) {
  const cacheName = OURS + release.id;
  service.oninstall = (event) => event.waitUntil(download(release, cacheName));
  service.onactivate = (event) => event.waitUntil(takeOver(cacheName));
  service.onmessage = (event) => event.waitUntil(updateIfAlone(event));
  service.onfetch = (event) => {
    const { method, url } = event.request;
    if (method !== "GET" || !url.startsWith(SCOPE)) return;
    const path = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
    // Some hosts drop the .html from addresses.
    const file = [path, `${path}.html`].find((name) => release.files.includes(name));
    if (!file) return;
    const cached = caches.match(SCOPE + file, { cacheName });
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  };
}

/**
 * @param {Release} release
 * @param {string} cacheName
 */
async function download(release, cacheName) {
  const cache = await caches.open(cacheName);
  const pending = [...release.files];
  const work = async () => {
    for (let file; (file = pending.pop());)
      await cache.put(SCOPE + file, await copy(file, release));
  };
  try {
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  } catch (error) {
    pending.length = 0;
    await caches.delete(cacheName);
    throw error;
  }
}

/**
 * @param {string} file
 * @param {Release} release
 */
async function copy(file, release) {
  // A folder is named by its contents, so any copy will do. A page must be this release's.
  const isPage = !file.includes("/");
  const kept = !isPage && (await caches.match(SCOPE + file));
  const response = kept || (await fetch(SCOPE + file, { cache: isPage ? "reload" : "default" }));
  if (!response.ok) throw new Error(`${file} could not be loaded (${response.status})`);
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  // Some hosts answer for a missing file with a page.
  const stale = isPage ? !(await body.text()).includes(release.folder) : type.includes("html");
  if (stale) throw new Error(`${file} belongs to another release`);
  // A fresh response, since a browser will not navigate to one that was redirected.
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {string} cacheName */
async function takeOver(cacheName) {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {ExtendableMessageEvent} event */
async function updateIfAlone(event) {
  const windows = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(SCOPE)).length <= 1) await service.skipWaiting();
  else event.source?.postMessage("other tabs");
}
