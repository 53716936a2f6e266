// Keeps one build's files together, so that the game plays with no network. A new build takes over once every tab is closed.

// The build fills these in.
const BUILD = "__BUILD__";
const FILES = __FILES__;

// Other sites can share this one's origin.
const PREFIX = `transwarp ${registration.scope} `;
const CACHE = PREFIX + BUILD;

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
