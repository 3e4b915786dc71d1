// Keeps the site for offline use, and offers a new release in the footer without imposing it.

import { byId, el, fill } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/** The download waits for the solver, with which it would compete, but no longer than this. */
const PATIENCE_MS = 8000;
const status = byId("offline", HTMLElement);
const RELEASE = new URL("../../", import.meta.url).pathname.split("/").at(-2) ?? "";
const BEHIND =
  "This browser’s other Wordtafl pages are of an older release, and cannot use or back up what you keep here.";
/** Whether this page is newer than those that the service worker hands out. */
let isAhead = false;

async function install() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const report = () => {
      const { active, waiting, installing } = registration;
      (installing ?? waiting ?? active)?.addEventListener("statechange", report);
      if (active && waiting) (isAhead ? catchUp : offerUpdate)(waiting);
      else if (active?.state === "activated") say("Works offline.");
      else if (installing || waiting || active) say("Saving for offline use…");
      else offerRetry();
    };
    registration.addEventListener("updatefound", report);
    report();
    if (isAhead) await registration.update();
  } catch {
    offerRetry();
  }
}

/** @param {...(string | Node)} news A site that does not host its Pyodide never works offline. */
function say(...news) {
  fill(status, document.documentElement.hasAttribute("data-self-hosted") ? news : []);
}

function offerRetry() {
  if (isAhead) warn("The update could not be saved.", { label: "Try again", run: install });
  say(
    "Not saved for offline use: the download broke off, or this browser’s storage is full or blocked. ",
    el("button", { type: "button", class: "quiet", onclick: install }, "Save again"),
  );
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

/**
 * This page needs no reload, and the others must not be older than what it stores.
 * @param {ServiceWorker} waiting
 */
function catchUp(waiting) {
  const run = () => waiting.postMessage("update");
  navigator.serviceWorker.onmessage = () =>
    warn("Close their tabs, then update.", { label: "Update", run });
  run();
}

/**
 * @param {string} advice
 * @param {{ label: string, run: () => void }} [action]
 */
function warn(advice, action) {
  navigator.serviceWorker.oncontrollerchange = () => {
    isAhead = false;
    dismiss("release");
  };
  notify("release", `${BEHIND} ${advice}`, action);
}

/** An older release's worker lets a page through that it never had. */
async function begin() {
  if (navigator.serviceWorker.controller && document.getElementById("notices")) {
    const saved = await fetch("index.html")
      .then((page) => page.text())
      .catch(() => RELEASE);
    isAhead = !saved.includes(RELEASE);
  }
  if (isAhead) warn("They are being updated…");
  else await quietMoment();
  await install();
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

// Without HTTPS there is no service worker, and the site works online.
if ("serviceWorker" in navigator) begin();
