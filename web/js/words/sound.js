// How a headword is said. What spells it out for a beginner loads on first use.

/** @import { Language } from "../platform/types.js" */
import { notLoaded } from "../platform/data.js";
import { el } from "../platform/dom.js";
import { messageOf, notify } from "../platform/notices.js";

/**
 * "/ˈstɑːn/", as a button that explains each sound.
 * @param {string | undefined} ipa A word without it gets an empty element.
 * @param {Language} language
 * @returns {HTMLElement}
 */
export function soundView(ipa, language) {
  if (!ipa) return el("span");
  let isOpening = false;
  const onclick = async () => {
    if (isOpening) return;
    isOpening = true;
    try {
      (await import("./sounding-out.js").catch(notLoaded)).soundOut(ipa, language);
    } catch (error) {
      notify("sounds", messageOf(error));
    }
    isOpening = false;
  };
  const name = `How to say /${ipa}/`;
  return el(
    "button",
    {
      type: "button",
      class: "sound quiet ipa",
      title: "How to say it",
      "aria-label": name,
      "aria-haspopup": "dialog",
      onclick,
    },
    `/${ipa}/`,
  );
}
