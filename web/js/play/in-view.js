// Keeps the clock, the board, the verdict and the field in view together, even above a keyboard.

import { byId } from "../platform/dom.js";

const MARGIN = 6;
const play = byId("play", HTMLElement);

/** Give the board whatever height the rest leaves. `play.css` sets its least and greatest size. */
export function keepInView({ scroll = false } = {}) {
  if (play.dataset.phase !== "running" || !visualViewport || visualViewport.scale > 1.01) return;
  const box = (/** @type {string} */ id) => byId(id, HTMLElement).getBoundingClientRect();
  const [bar, board, field] = [box("bar"), box("board"), box("word")];
  const stacked = field.top >= board.bottom && field.left < board.right;
  const rest = stacked ? field.bottom - bar.top - board.height : 0;
  play.style.setProperty("--room", `${visualViewport.height - rest - 2 * MARGIN}px`);

  const top = visualViewport.offsetTop;
  const bottom = Math.max(box("word").bottom, box("board").bottom);
  const hidden = box("bar").top < top || bottom > top + visualViewport.height;
  if (scroll && hidden) scrollBy({ top: box("bar").top - top - MARGIN });
}

// A keyboard changes the height by far more than an address bar does as the page scrolls.
let height = visualViewport?.height ?? 0;
visualViewport?.addEventListener("resize", () => {
  const before = height;
  height = visualViewport?.height ?? 0;
  keepInView({ scroll: Math.abs(height - before) > 120 });
});
