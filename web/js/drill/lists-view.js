// The lists in a deck, and the starter decks that could join them.

/** @import { HeldList, Starter } from "../platform/types.js" */
import { counted, el } from "../platform/dom.js";

/**
 * @param {HeldList[]} held
 * @param {Starter[]} starters
 * @param {(list: { name: string, title: string, lemmas: string[] }) => void} onSet
 *   Takes up a list or, without lemmas, puts it down.
 */
export function listsView(held, starters, onSet) {
  const row = (/** @type {HeldList | Starter} */ list) => {
    const { name, title } = list;
    const lemmas = "lemmas" in list ? list.lemmas : [];
    const size =
      "known" in list
        ? `${list.known.toLocaleString("en")} known of ${list.size.toLocaleString("en")}`
        : !/\d/.test(title) && counted(lemmas.length, "word");
    const button = el(
      "button",
      { type: "button", "data-list": name, onclick: () => onSet({ name, title, lemmas }) },
      lemmas.length ? "Add" : "Remove",
      el("span", { class: "unseen" }, ` ${title}`),
    );
    button.classList.toggle("quiet", !lemmas.length);
    const bar =
      "known" in list &&
      el("progress", { max: list.size, value: list.known, "aria-hidden": "true" });
    return el("li", {}, el("span", {}, titleOf(list), " ", el("small", {}, size), bar), button);
  };
  const offered = starters.filter(({ name }) => !held.some((list) => list.name === name));
  const kinds = [...new Set(offered.map(({ kind }) => kind))].flatMap((kind) => [
    el("h3", { class: "label" }, kind),
    el("ul", { class: "lists" }, offered.filter((starter) => starter.kind === kind).map(row)),
  ]);
  return [
    ...(held.length
      ? [el("h2", {}, "Your lists"), el("ul", { class: "lists" }, held.map(row))]
      : []),
    kinds.length > 0 && el("h2", {}, "Starter decks"),
    ...kinds,
  ];
}

/** @param {{ title: string }} list */
export function titleOf({ title }) {
  return title.trim() || "Untitled list";
}
