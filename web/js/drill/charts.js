// Small charts of a figure by day, each with the same figures as a table.

import { el, svg } from "../platform/dom.js";

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, WIDTH - 6, 10, HEIGHT - 22];

/**
 * @typedef {object} Chart
 * @property {string} figure The one number to take away.
 * @property {string} title What it counts.
 * @property {string} subject What the whole chart is of.
 * @property {"line" | "bars"} kind
 * @property {{ label: string, value: number }[]} points Two or more, in order of time.
 * @property {string} [unit]
 */

/** @param {Chart} chart */
export function chartView({ figure, title, subject, kind, points, unit = "" }) {
  const written = (/** @type {number} */ value) => `${value.toLocaleString("en")}${unit}`;
  const values = points.map(({ value }) => value);
  const ceiling = roundedUp(Math.max(...values));
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / ceiling;
  const [first, last] = [points[0], points[points.length - 1]];
  const rules = [0, ceiling / 2, ceiling].flatMap((value) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, written(value)),
  ]);
  const ends = [first, last].map(({ label, value }) => `${label}: ${written(value)}`).join(". ");
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Chart of ${subject}. ${ends}.`,
    },
    rules,
    (kind === "line" ? line : bars)(values.map(y)),
    svg("text", { x: LEFT, y: HEIGHT - 4 }, first.label),
    svg("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, last.label),
  );
  const rows = points.map(({ label, value }) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", { class: "figure" }, written(value))),
  );
  const summary = el("summary", {}, "Figures", el("span", { class: "unseen" }, ` for ${subject}`));
  return el(
    "figure",
    { class: "chart" },
    el("figcaption", {}, el("b", {}, figure), " ", title),
    picture,
    el("details", {}, summary, el("table", {}, el("tbody", {}, rows))),
  );
}

/** @param {number[]} heights */
function line(heights) {
  const step = (RIGHT - LEFT) / (heights.length - 1);
  const points = heights.map((y, at) => `${LEFT + at * step},${y}`).join(" ");
  return [
    svg("polygon", { points: `${LEFT},${BOTTOM} ${points} ${RIGHT},${BOTTOM}` }),
    svg("polyline", { points }),
    svg("circle", { cx: RIGHT, cy: heights.at(-1), r: 3.5 }),
  ];
}

/** @param {number[]} heights */
function bars(heights) {
  const step = (RIGHT - LEFT) / heights.length;
  return heights.map((y, at) =>
    svg("rect", { x: LEFT + (at + 0.15) * step, y, width: 0.7 * step, height: BOTTOM - y }),
  );
}

/**
 * The top of an axis: a round number whose half is round too.
 * @param {number} value
 */
function roundedUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  const tops = [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10].map((step) => step * power);
  return tops.find((top) => top >= value && top % 2 === 0) ?? 10 * power;
}
