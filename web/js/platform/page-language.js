// The language of a page that has a picker for it, which its link carries.

/** @import { Language } from "./types.js" */
import { languagePicker } from "./controls.js";
import { byId, fill } from "./dom.js";
import { MAX_LIST_LINK, readLink, writeLink } from "./link.js";
import { dismiss, messageOf, notify } from "./notices.js";
import { preferLanguage, preferredLanguage } from "./preferences.js";
import { setAddress } from "./steps.js";

/**
 * Follow the page's link and its language picker.
 * @param {(language: Language, extra: Record<string, string>) => void} onChange
 * @param {Language} [resumed] The language to use where the link names none.
 */
export function followLanguage(onChange, resumed) {
  const follow = () => {
    dismiss("link");
    let link = null;
    try {
      link = readLink(location.hash, MAX_LIST_LINK);
    } catch (error) {
      notify("link", messageOf(error));
    }
    const language = link?.language ?? resumed ?? preferredLanguage();
    fill(byId("language", HTMLElement), languagePicker(language, pick));
    onChange(language, link?.extra ?? {});
  };
  const pick = (/** @type {Language} */ language) => {
    preferLanguage(language);
    setAddress(writeLink({ language }));
    onChange(language, {});
  };
  addEventListener("hashchange", follow);
  follow();
}
