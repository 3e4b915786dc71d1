// The controls for a language's rules. What they mean is the engine's business.

/** @import { Language, Offer, OwnOption, Rules, Setting } from "../platform/types.js" */
import { dropDown } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { tables } from "../platform/tables.js";
import { isBonus } from "./bonus-marks.js";

/**
 * The mode leads. The other rules are folded under “More”, unless one of them has been changed.
 * @param {Language} language
 * @param {Rules} initial
 * @param {(rules: Rules) => void} onChange Gets the rules that differ from the defaults.
 * @param {object} [own] The page's own fields.
 * @param {HTMLElement[]} [own.lead] To go before the mode.
 * @param {HTMLElement[]} [own.more] To go under “More”.
 * @param {boolean} [own.isChanged] Whether one of those under “More” has been.
 * @returns {HTMLElement}
 */
export function rulesForm(language, initial, onChange, { lead = [], more = [], isChanged } = {}) {
  let rules = asOffered(language, initial);

  /** @param {Pick<Setting, "name" | "label" | "offers" | "default">} rule */
  function control({ name, label, offers, default: usual }) {
    const control = dropDown(label, offers, rules[name] ?? usual, (value) => {
      if (value === usual) delete rules[name];
      else rules[name] = value;
      refresh();
      onChange({ ...rules });
    });
    control.select.name = name;
    return { ...control, offers, usual };
  }

  const modes = {
    label: language.mode_label,
    offers: language.modes,
    default: language.default_mode,
  };
  const mode = control({ ...tables.settings.mode, ...modes });
  const options = language.options.map((option) => ({ option, ...control(option) }));
  const common = Object.values(tables.settings)
    .map((setting) => ({ ...setting, offers: offersWith(setting, rules[setting.name]) }))
    .filter(({ offers }) => offers.length > 0)
    .map(control);

  function refresh() {
    rules = applicable(language, rules);
    for (const { offers, select, help } of [mode, ...common]) {
      help.textContent = offers.find(({ name }) => name === select.value)?.help ?? "";
    }
    for (const { option, field, select, help } of options) {
      help.textContent = option.help;
      field.hidden = !appliesIn(mode.select.value, option);
      if (field.hidden) select.value = option.default;
    }
  }

  refresh();
  for (const { field } of [mode, ...options]) field.classList.add("wide");
  const folded = [...options, ...common];
  const open = isChanged || folded.some(({ select, usual }) => select.value !== usual);
  const fields = [...folded.map(({ field }) => field), ...more];
  return el(
    "div",
    {},
    el("div", { class: "fields" }, lead, mode.field),
    el(
      "details",
      { class: "more", open },
      el("summary", {}, "More"),
      el("div", { class: "fields" }, fields),
    ),
  );
}

/**
 * A few words for each rule that differs from its default, bonuses apart.
 * @param {Language} language
 * @param {Rules} written
 */
export function rulesInWords(language, written) {
  const { mode, "min-length": least, "max-length": most, ...rest } = asOffered(language, written);
  const others = [...language.options, ...Object.values(tables.settings)].flatMap((rule) => {
    const offer = rule.offers.find(({ name }) => name === rest[rule.name] && name !== rule.default);
    return offer ? [`${rule.label}: ${offer.label}`] : [];
  });
  return [
    language.modes.find(({ name }) => name === mode)?.label,
    least && `${least} letters or more`,
    most && `${most} letters at most`,
    ...others,
  ].filter(Boolean);
}

/**
 * The rules without those options that their mode does not have.
 * @param {Language} language
 * @param {Rules} rules
 * @returns {Rules}
 */
export function applicable(language, rules) {
  const mode = rules.mode ?? language.default_mode;
  const idle = language.options.filter((option) => !appliesIn(mode, option));
  return Object.fromEntries(
    Object.entries(rules).filter(([name]) => !idle.some((option) => option.name === name)),
  );
}

/**
 * @param {string} mode
 * @param {OwnOption} option
 */
function appliesIn(mode, { modes }) {
  return modes.length === 0 || modes.includes(mode);
}

/**
 * The engine takes a link's choices in any case, and a switch in several words.
 * @param {Language} language
 * @param {Rules} rules
 * @returns {Rules}
 */
export function asOffered({ options }, rules) {
  const entries = Object.entries(rules).map(([name, written]) => {
    const value = isBonus(name) ? written : written.trim().toLowerCase();
    const isSwitch = options.some((option) => option.name === name && option.is_switch);
    return [name, (isSwitch && tables.switch_words[value]) || value];
  });
  return Object.fromEntries(entries);
}

/**
 * A link may give a length that the form does not offer.
 * @param {Setting} setting
 * @param {string | undefined} given
 * @returns {Offer[]}
 */
function offersWith({ kind, offers, default: usual }, given) {
  if (kind !== "letters" || !given || offers.some(({ name }) => name === given)) return offers;
  const others = offers.length ? offers : [{ name: usual, label: "Any", help: "" }];
  return [...others, { name: given, label: `${given} letters`, help: "" }];
}
