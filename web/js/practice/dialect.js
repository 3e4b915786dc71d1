// Which spellings count in practice: those chosen in Play's options.

/** @import { Language } from "../platform/types.js" */
import { dropDown } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { remember, rememberedSetUp } from "../play/set-up.js";

/** @param {Language} language */
export function modeOf(language) {
  const { mode = language.default_mode } = rememberedSetUp(language.code).rules;
  return language.modes.some(({ name }) => name === mode) ? mode : language.default_mode;
}

/**
 * A line that names the mode, and unfolds to change it.
 * @param {Language} language
 */
export function modeChooser(language) {
  const summary = el("summary");
  const describe = () => {
    const mode = language.modes.find(({ name }) => name === modeOf(language));
    fill(summary, `Spellings: ${mode?.label}`);
    fill(help, `${mode?.help} The table’s own forms always count. Play uses this choice too.`);
  };
  const { field, help } = dropDown(
    language.mode_label,
    language.modes,
    modeOf(language),
    (mode) => {
      const setUp = rememberedSetUp(language.code);
      remember(setUp, { rules: { ...setUp.rules, mode } });
      describe();
    },
  );
  describe();
  return el("details", { class: "spellings" }, summary, field);
}
