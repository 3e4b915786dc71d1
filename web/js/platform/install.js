// Keeps the site for offline use, and offers a new release in the footer without imposing it.

import { byId, el, fill } from "./dom.js";

/** The download waits for the solver, with which it would compete, but no longer than this. */
const PATIENCE_MS = 8000;
const status = byId("offline", HTMLElement);

async function install() {
  const registration = await navigator.serviceWorker.register("sw.js");
  const report = () => {
    const { active, waiting, installing } = registration;
    installing?.addEventListener("statechange", report);
    if (active && waiting) offerUpdate(waiting);
    else if (active?.state === "activated") fill(status, savedMessage());
    else fill(status, (installing || waiting || active) && "Saving for offline use…");
  };
  registration.addEventListener("updatefound", report);
  report();
}

function savedMessage() {
  const hosted = document.documentElement.hasAttribute("data-self-hosted");
  return hosted ? "Works offline." : "";
}

/** @param {ServiceWorker} waiting */
function offerUpdate(waiting) {
  const update = () => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = () =>
      fill(status, "Close the other Wordtafl tabs first. ", button);
    waiting.postMessage("update");
  };
  const button = el("button", { type: "button", class: "quiet", onclick: update }, "Update");
  fill(status, "A new release is ready. ", button);
}

/** @returns {Promise<unknown>} */
function quietMoment() {
  return new Promise((resolve) => {
    setTimeout(resolve, document.getElementById("tables") ? PATIENCE_MS : 0);
    new PerformanceObserver((marks) => {
      if (marks.getEntriesByName("solver-ready").length) resolve(undefined);
    }).observe({ type: "mark", buffered: true });
  });
}

// Without HTTPS, or with storage blocked, there is no service worker, and the site works online.
quietMoment()
  .then(install)
  .catch(() => fill(status));
