import assert from "node:assert/strict";
import { test } from "node:test";
import { runic, window } from "./page.js";
import { DeckView } from "../../web/js/drill/deck-view.js";

const WORDS = [
  ["gōðr", "good"],
  ["guð", "god"],
].map(([headword, gloss]) => ({ id: gloss, lemma: { id: gloss, headword, gloss }, due: null }));

function found(query) {
  const element = document.createElement("div");
  new DeckView(element, runic, () => {}).show(WORDS);
  const search = Object.assign(element.querySelector("input"), { value: query });
  search.dispatchEvent(new window.Event("input"));
  return [...element.querySelectorAll("li .word")].map((word) => word.textContent);
}

test("a runic deck is searched without length marks, but with its double letters", () => {
  assert.deepEqual(found("good"), ["gōðr"]);
  assert.deepEqual(found("GOD"), ["guð"]);
  assert.deepEqual(found("goðr"), ["gōðr"]);
});
