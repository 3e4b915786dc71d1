// The options that the player last chose. Each language has rules of its own.

/** @import { Rules } from "../platform/types.js" */
/** @import { Round, SetUp } from "./records.js" */
import { facesOf } from "../platform/link.js";
import { preferLanguage, preferredLanguage } from "../platform/preferences.js";
import { isRecord, Store } from "../platform/storage.js";
import { DEFAULT_LEVEL, DEFAULT_TIME, isLevel, isTime, languageIn } from "./round.js";

/** @typedef {Omit<SetUp, "lang" | "rules"> & { rules: Record<string, Rules> }} Options */

export const SIDES = [4, 5];
const BONUS_RULES = ["letter-values", "tiles", "length-bonus", "length-multiplier"];

/** @type {Options} */
const DEFAULTS = { side: 4, time: DEFAULT_TIME, level: DEFAULT_LEVEL, bonus: false, rules: {} };

/** @type {Store<Options>} */
const store = new Store("options", {
  what: "Your options",
  version: 1,
  open({ side, time, level, bonus, rules }) {
    const areRules = (/** @type {unknown} */ some) =>
      isRecord(some) && Object.values(some).every((value) => typeof value === "string");
    const sound = SIDES.includes(side) && isTime(time) && isLevel(level) && isRecord(rules);
    return sound && Object.values(rules).every(areRules)
      ? { side, time, level, bonus: bonus === true, rules }
      : null;
  },
});

/** @returns {SetUp} */
export function rememberedSetUp(lang = preferredLanguage().code) {
  const options = store.read() ?? DEFAULTS;
  return { ...options, lang, rules: options.rules[lang] ?? {} };
}

/**
 * Only what the player changed is kept, so a link's other settings do not become theirs.
 * @param {string} lang
 * @param {Partial<SetUp>} change
 */
export function remember(lang, { lang: chosen, rules, ...others }) {
  if (chosen) return preferLanguage(languageIn({ lang: chosen }));
  const options = store.read() ?? DEFAULTS;
  store.write({
    ...options,
    ...others,
    rules: { ...options.rules, ...(rules && { [lang]: rules }) },
  });
}

/**
 * The set-up that deals more boards like this one.
 * @param {Round} round
 * @returns {SetUp}
 */
export function setUpOf(round) {
  const { lang, level, clock } = round;
  const side = Math.sqrt(facesOf(round.board, languageIn(round))?.length ?? 0);
  const rules = Object.entries(round.rules).filter(([name]) => !BONUS_RULES.includes(name));
  return {
    ...{ lang, level, time: clock.limit, rules: Object.fromEntries(rules) },
    side: SIDES.includes(side) ? side : rememberedSetUp(lang).side,
    bonus: hasBonuses(round),
  };
}

/** @param {Round} round */
export function hasBonuses({ rules }) {
  return BONUS_RULES.some((name) => rules[name]);
}

/** @param {Round} round */
export function bonusesOf({ rules }) {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => BONUS_RULES.includes(name)));
}
