// Choosing a run of lines: by the numbers beside them, or by typing the first and the last.

/** @import { Reader } from "../read/reader.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { counted, el, fill } from "../platform/dom.js";
import { unitOf } from "../read/pager.js";
import { button } from "./jobs.js";

/**
 * @param {StudiedText} text
 * @param {Reader} reader
 * @param {() => void} onChange
 */
export function lineChooser(text, reader, onChange) {
  const { lines } = text.passage;
  const unit = unitOf(text.passage).toLowerCase();
  const said = el("span", { role: "status" });
  const [from, to] = [0, 1].map(() =>
    el("input", {
      type: "number",
      inputmode: "numeric",
      onchange: type,
      min: lines[0].number,
      max: lines[lines.length - 1].number,
    }),
  );
  const range = el(
    "span",
    { class: "range", hidden: true },
    el("label", {}, "From ", from),
    el("label", {}, "to ", to),
  );
  const toggle = button("", () => turn(range.hidden === true), "quiet");
  const clear = button("All", chooseAll, "quiet");
  /** @type {number | null} The line that was picked first, while the last is awaited. */
  let begun = null;

  /** @param {Event} event The other end gives way to the one that was typed. */
  function type({ target }) {
    if (from.valueAsNumber > to.valueAsNumber)
      [from.value, to.value] = Array(2).fill((target === from ? from : to).value);
    begun = null;
    text.choose(from.valueAsNumber, to.valueAsNumber);
    changed();
    if (text.chosen && target === from) reader.goTo(text.chosen[0]);
  }

  /** @param {number} at */
  function pick(at) {
    text.chosen = [Math.min(at, begun ?? at), Math.max(at, begun ?? at)];
    begun = begun === null ? at : null;
    changed();
  }

  function chooseAll() {
    [text.chosen, begun] = [null, null];
    changed();
    toggle.focus();
  }

  /** @param {boolean} on */
  function turn(on) {
    [range.hidden, begun] = [!on, null];
    reader.lines.pickLines(on ? pick : null);
    reader.tools.classList.toggle("choosing", on);
    if (on) reader.showWord(null);
    draw();
  }

  function changed() {
    draw();
    onChange();
  }

  function draw() {
    const { chosen, extent } = text;
    const prompt = begun === null ? `Tap the first ${unit}’s number.` : "Now tap the last.";
    const standing = extent ? `${extent}.` : range.hidden && `${counted(lines.length, unit)}.`;
    fill(said, standing, " ", !range.hidden && (!chosen || begun !== null) && prompt);
    fill(toggle, range.hidden ? "Choose lines" : "Done");
    toggle.hidden = lines.length < 2;
    clear.hidden = !chosen && range.hidden === true;
    [from.value, to.value] = text.numbers.map(String);
    reader.markChosen((_, at) => !!chosen && at >= chosen[0] && at <= chosen[1]);
  }

  draw();
  return el("div", { class: "line-chooser" }, said, range, toggle, clear);
}
