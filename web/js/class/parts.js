// Small parts that the class pages share.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Standing, TaughtWord } from "../platform/types.js" */
import { localLinkWarning } from "../platform/address.js";
import { copyText } from "../platform/clipboard.js";
import { field, tickBox as plainTickBox } from "../platform/controls.js";
import { openDialog } from "../platform/dialogs.js";
import { closeForm, el, fill, svg } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";

const QUIET_ZONE = 4;

/**
 * Do something that the engine may refuse, and show the reason if it does.
 * @param {() => unknown} job
 */
export async function attempt(job) {
  dismiss("class");
  try {
    await job();
  } catch (error) {
    notify("class", messageOf(error));
  }
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} job
 * @param {import("../platform/dom.js").Attributes} [attributes]
 */
export function button(label, job, attributes = {}) {
  return el("button", { type: "button", onclick: () => attempt(job), ...attributes }, label);
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [key] Keeps the focus on it when its panel is drawn again.
 */
export function tickBox(label, checked, onChange, key) {
  return plainTickBox(label, checked, (on) => attempt(() => onChange(on)), { "data-key": key });
}

/**
 * Replace an element's children, keeping the focus on the control that has the same `data-key`.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const key = document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  const twin = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/**
 * @param {string} label
 * @param {() => string} text
 * @param {string} [look] Its class.
 */
export function copyButton(label, text, look = "") {
  async function copy() {
    if (await copyText(text())) {
      said.textContent = "Copied";
      setTimeout(() => (said.textContent = label), 2000);
    } else {
      const area = el("textarea", { readonly: true, rows: 5 }, text());
      const close = closeForm();
      openDialog(label, field("Copy this", area), close);
      area.select();
    }
  }
  const said = el("span", { "aria-live": "polite" }, label);
  return button(said, copy, { class: look });
}

/** Stands beside a link that is meant for others, if they cannot open it. */
export function localLinkNotice() {
  const warning = localLinkWarning(location.href);
  return warning && el("p", { class: "notice local-link" }, warning);
}

/**
 * Dark on light in either theme, as cameras expect.
 * @param {string} text
 * @param {string} label
 */
export async function qrCode(text, label) {
  const rows = await ask("hand_in.qr", { text });
  if (!rows) return el("p", { class: "aside" }, "This is too long for a QR code. Copy it instead.");
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const picture = { class: "qr", viewBox, role: "img", "aria-label": label };
  return svg("svg", picture, svg("path", { d: runs.join("") }));
}

/**
 * @param {string} caption
 * @param {Standing[]} rows
 * @param {{ rounds?: boolean }} [options] Whether each round has a column.
 */
export function standingsTable(caption, rows, { rounds = false } = {}) {
  if (!rows.length) return null;
  const figure = (/** @type {"th" | "td"} */ tag, /** @type {string | number} */ text) =>
    el(tag, { class: "figure" }, String(text));
  const numbers = rounds ? rows[0].scores.map((_, index) => figure("th", `R${index + 1}`)) : [];
  const head = [figure("th", "Rank"), el("th", {}, "Name"), ...numbers, figure("th", "Points")];
  const line = (/** @type {Standing} */ { rank, name, team, scores, total }) =>
    el(
      "tr",
      { class: rank === 1 && total > 0 && "leader" },
      figure("td", rank),
      el("th", { scope: "row" }, named(name, team)),
      rounds &&
        scores.map((score, at) =>
          el("td", { class: "figure", "data-label": `R${at + 1}` }, String(score ?? "–")),
        ),
      figure("td", total),
    );
  return el(
    "table",
    { class: "standings" },
    el("caption", {}, caption),
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows.map(line)),
  );
}

/**
 * @param {string} name
 * @param {string} team
 * @returns {Child[]}
 */
export function named(name, team) {
  return [el("bdi", {}, name), team && " ", team && el("small", {}, el("bdi", {}, team))];
}

/**
 * “stān stone”, marked if it is on this week's list.
 * @param {TaughtWord} word
 * @param {Language} language
 */
export function sense({ word, headword, gloss, listed }, language) {
  return el(
    "span",
    { class: "meaning" },
    headword && headword !== word && [el("i", { lang: language.tag }, headword), " "],
    gloss,
    listed && [" ", el("span", { class: "badge" }, "this week")],
  );
}
