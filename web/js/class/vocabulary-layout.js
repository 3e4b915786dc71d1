// A list as the engine understood it, with the controls that change how it is read.

/** @import { Layout, LayoutChoices, ListReading, ListRow, Unused } from "../platform/types.js" */
/** @typedef {(choices: LayoutChoices) => unknown} OnChoice */
import { field } from "../platform/controls.js";
import { counted, el } from "../platform/dom.js";
import { attempt, button, tickBox } from "./parts.js";

/** @type {Record<NonNullable<LayoutChoices["kind"]>, string>} */
const KINDS = { list: "A list", passage: "A passage" };
/** @type {Record<Layout["rows"], string>} */
const ROW_BREAKS = {
  line: "New line",
  pair: "Word and gloss in turn",
  halves: "Words, then glosses",
  blank: "Empty line",
  semicolon: "Semicolon",
  comma: "Comma",
  tab: "Tab",
  bar: "Bar |",
  symbol: "Symbols, as ##",
  gap: "Several spaces",
  space: "Space",
};
/** @type {Record<Layout["fields"], string>} */
const FIELD_BREAKS = {
  tab: "Tab",
  comma: "Comma",
  semicolon: "Semicolon",
  dash: "Dash or =",
  hyphen: "Hyphen",
  colon: "Colon",
  bar: "Bar |",
  slash: "Slash",
  symbol: "Symbols, as ##",
  gap: "Several spaces",
  space: "Space after the word",
  none: "Nothing",
};
const ROLES = { word: "Word", gloss: "Gloss", unused: "Not used" };
const MOST_HEADINGS = 20;
const LONGEST_CELL = 120;
const EXAMPLES = 3;

/**
 * @param {Layout | null} layout
 * @param {LayoutChoices} choices
 * @param {OnChoice} onChoice
 */
export function layoutControls(layout, choices, onChoice) {
  const kind = menu("kind", KINDS, layout ? "list" : "passage", (kind) => onChoice({ kind }));
  const reset = button("Detect again", () => onChoice({}), { class: "quiet" });
  return [
    el(
      "div",
      { class: "fields" },
      field("Read as", kind),
      layout && separators(layout, choices, onChoice),
    ),
    el(
      "div",
      { class: "row snug" },
      layout &&
        tickBox("Remove HTML", layout.html, (html) => onChoice({ ...choices, html }), "html"),
      Object.keys(choices).length > 0 && reset,
    ),
  ];
}

/**
 * @param {Layout} layout
 * @param {LayoutChoices} choices
 * @param {OnChoice} onChoice
 */
function separators(layout, choices, onChoice) {
  // Other separators make other rows and columns, so what was chosen of those is forgotten.
  const cut = {
    kind: choices.kind,
    rows: choices.rows,
    fields: choices.fields,
    html: choices.html,
  };
  const counts = Array.from({ length: MOST_HEADINGS + 1 }, (_, count) => [count, String(count)]);
  const headings = menu("headings", Object.fromEntries(counts), String(layout.headings), (count) =>
    onChoice({ ...choices, rows: layout.rows, fields: layout.fields, headings: Number(count) }),
  );
  return [
    field("Heading rows", headings),
    field(
      "Between rows",
      menu("rows", ROW_BREAKS, layout.rows, (rows) => onChoice({ ...cut, rows })),
    ),
    field(
      "Between columns",
      menu("fields", FIELD_BREAKS, layout.fields, (fields) => onChoice({ ...cut, fields })),
    ),
  ];
}

/**
 * @param {Layout} layout
 * @param {number[]} columns
 * @param {ListRow[]} rows
 * @param {OnChoice} onChoice
 */
export function layoutTable(layout, columns, rows, onChoice) {
  const { words, glosses, headings } = layout;
  const roleOf = (/** @type {number} */ column) =>
    words.includes(column) ? "word" : glosses.includes(column) ? "gloss" : "unused";

  function head(/** @type {number} */ column) {
    const list = menu(`column ${column}`, ROLES, roleOf(column), (role) => {
      const having = (/** @type {string} */ wanted) =>
        columns.filter((other) => (other === column ? role : roleOf(other)) === wanted);
      return onChoice({ ...layout, words: having("word"), glosses: having("gloss") });
    });
    return el("th", { scope: "col" }, field(`Column ${column}`, list));
  }

  function line(/** @type {ListRow} */ { cells }, /** @type {number} */ at) {
    const cell = (/** @type {number} */ column) =>
      el(
        "td",
        { class: at < headings ? "as-unused" : `as-${roleOf(column)}` },
        shortened(cells[column - 1] ?? ""),
      );
    return el("tr", {}, columns.map(cell));
  }

  return el(
    "div",
    { class: "scrolls as-read", role: "group", "aria-label": "The list as it was read" },
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, columns.map(head))),
      el("tbody", {}, rows.map(line)),
    ),
  );
}

/** @param {ListReading["unused"][number]} group */
export function unusedGroup({ title, parts }) {
  const examples = [...new Set(parts.map(({ text }) => text))];
  const brief = examples.slice(0, EXAMPLES).map((text) => shortened(text, 30));
  const line = (/** @type {Unused} */ { line, text }) => `Line ${line}: ${text}`;
  const all = el("p", { class: "parts", tabindex: 0 });
  return el(
    "details",
    { class: "unused-parts", ontoggle: () => (all.textContent = parts.map(line).join("\n")) },
    el(
      "summary",
      {},
      `${title}, ${counted(parts.length, "part")}: `,
      el(
        "bdi",
        { class: "aside" },
        [...brief, ...(examples.length > EXAMPLES ? ["…"] : [])].join(" · "),
      ),
    ),
    all,
  );
}

/** @param {string} text */
export function shortened(text, length = LONGEST_CELL) {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/**
 * @template {string} Name
 * @param {string} key Keeps the focus on it when the list is read again.
 * @param {Record<Name, string>} labels
 * @param {string} chosen
 * @param {(name: Name) => unknown} onChange
 */
function menu(key, labels, chosen, onChange) {
  const option = (/** @type {[string, string]} */ [value, label]) =>
    el("option", { value, selected: value === chosen }, label);
  const onchange = () => attempt(() => onChange(/** @type {Name} */ (list.value)));
  const list = el("select", { onchange, "data-key": key }, Object.entries(labels).map(option));
  return list;
}
