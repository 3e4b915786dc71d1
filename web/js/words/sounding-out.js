// A word's IPA spelt out for someone who cannot read it.

/** @import { Language } from "../platform/types.js" */
/** @import { Said } from "./phonetics.js" */
import { loadData } from "../platform/data.js";
import { openDialog } from "../platform/dialogs.js";
import { closeForm, el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf } from "../platform/notices.js";
import { keyword, soundsOf, transcribed } from "./phonetics.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/**
 * @param {string} ipa
 * @param {Language} language
 */
export async function soundOut(ipa, language) {
  const heading = el("h2", { tabindex: -1, autofocus: true }, "How to say ", transcribed(ipa));
  const body = el("div", {}, el("p", { class: "aside" }, "Looking it up…"));
  // In a tab of its own, since a round or a drill may be under way in this one.
  const href = `sounds.html${writeLink({ language })}`;
  const link = el("a", { href, target: "_blank" }, "All the sounds, in a new tab");
  const dialog = openDialog("How to say it", heading, body, el("p", {}, link), closeForm());
  dialog.classList.add("sounding-out");
  // The page beneath has keys of its own, Esc among them.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  try {
    const guide = await loadData(language.code, "sounds");
    const said = guide ? soundsOf(ipa, guide) : [];
    fill(body, el("p", {}, stressOf(said)), table(said));
  } catch (error) {
    fill(body, el("p", { class: "notice", role: "alert" }, messageOf(error)));
  }
}

/** @param {Said[]} said */
function stressOf(said) {
  const vowels = said.filter(({ isSyllabic }) => isSyllabic);
  if (vowels.length === 1) return "It has one syllable.";
  const stressed = ORDINALS[vowels.findIndex(({ stress }) => stress === "main")];
  return `It has ${vowels.length} syllables. Stress the ${stressed}.`;
}

/** @param {Said[]} said */
function table(said) {
  const hasOneSyllable = said.filter(({ isSyllabic }) => isSyllabic).length === 1;
  const rows = said.map(({ ipa, sound, isDouble, stress }) => {
    const weight = !hasOneSyllable && stress && `${stress} stress`;
    const remark = isDouble ? "held longer" : weight;
    return el(
      "tr",
      {},
      el("th", { scope: "row", class: "ipa" }, ipa),
      el("td", {}, keyword(sound), remark && el("i", { class: "aside" }, ` (${remark})`)),
    );
  });
  const head = ["Sound", "As in"].map((name) => el("th", { scope: "col", class: "label" }, name));
  return el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}
