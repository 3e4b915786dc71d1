// Shows a script in its other shapes, such as the short-twig runes. It loads only if they are chosen.
//
// Pages, the engine and all that is stored know only the usual shapes. This changes the characters
// as they reach the document, before they are painted, so no page has to know of it.

import { languages, swapped } from "./tables.js";

/** @type {Record<string, string>} */
const PAIRS = Object.assign({}, ...languages.map(({ other_shapes }) => other_shapes?.glyphs));
const EITHER = new RegExp(`[${Object.entries(PAIRS).flat().join("")}]`, "u");
const ATTRIBUTES = ["title", "placeholder", "aria-label"];
/** The runes of an Old English text are of another row, which has no short twigs. */
const OWN_SHAPES = [
  "[data-own-shapes], textarea, script",
  ...languages.flatMap(({ other_shapes, tag }) => (other_shapes ? [] : `[lang="${tag}"]`)),
].join(", ");

/**
 * What each text and attribute was, since a user's own may have had other shapes from the start.
 * @type {WeakMap<Node, string>}
 */
const originals = new WeakMap();

let isOn = false;
const observer = new MutationObserver((records) => {
  for (const { type, target, addedNodes } of records) {
    if (type === "childList") addedNodes.forEach(reshapeAll);
    else reshape(target);
  }
  observer.takeRecords(); // of its own changes
});

/** @param {boolean} other Whether to show the other shapes from now on, or the usual ones. */
export function showShapes(other) {
  if (other === isOn) return;
  isOn = other;
  reshapeAll(document.documentElement);
  // It goes on watching when off, for what was reshaped and is out of the document just now.
  const watched = { childList: true, characterData: true, attributeFilter: ATTRIBUTES };
  observer.observe(document.documentElement, { subtree: true, ...watched });
}

/** @param {Node} top */
function reshapeAll(top) {
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  do reshape(walker.currentNode);
  while (walker.nextNode());
}

/** @param {Node} node */
function reshape(node) {
  if (node instanceof Text) rewrite(node, node.parentElement);
  if (!(node instanceof Element)) return;
  for (const name of ATTRIBUTES) rewrite(node.getAttributeNode(name), node);
  // Its keys type the shapes on show, so a word in hand has no original.
  if (node instanceof HTMLInputElement && "keyed" in node.dataset && !node.closest(OWN_SHAPES)) {
    const value = swapped(node.value, PAIRS, { back: !isOn });
    if (value !== node.value) node.value = value;
  }
}

/**
 * @param {Text | Attr | null} node
 * @param {Element | null} owner
 */
function rewrite(node, owner) {
  const text = node?.nodeValue;
  if (!text || !EITHER.test(text) || owner?.closest(OWN_SHAPES)) return;
  const earlier = originals.get(node);
  const original = earlier && swapped(earlier, PAIRS) === text ? earlier : text;
  originals.set(node, original);
  const wanted = isOn ? swapped(original, PAIRS) : original;
  if (wanted !== text) node.nodeValue = wanted;
}
