// When what a page shows of the deck may have gone out of date.

import { isDeckKey } from "./parts.js";

const MILLISECONDS = { settling: 200, glance: 5000 };

/**
 * @param {() => void} listener Called after a star, a change in another tab, or a lapse of time.
 * @param {AbortSignal} [signal] Ends the watch.
 */
export function onStale(listener, signal) {
  let timer = 0;
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(listener, MILLISECONDS.settling);
  };
  addEventListener("storage", ({ key }) => isDeckKey(key) && soon(), { signal });
  addEventListener("deckchange", soon, { signal });
  // A hidden page may have been frozen, and have heard nothing.
  document.addEventListener("visibilitychange", () => document.hidden || soon(), { signal });

  // The engine's day begins on the hour. One long timer would stand still while a laptop sleeps.
  const hour = () => `${new Date().toDateString()} ${new Date().getHours()}`;
  let seen = hour();
  const glancing = setInterval(() => {
    if (seen !== hour()) soon();
    seen = hour();
  }, MILLISECONDS.glance);
  signal?.addEventListener("abort", () => {
    clearTimeout(timer);
    clearInterval(glancing);
  });
}
