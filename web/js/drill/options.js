// How the learner likes to drill.

import { dropDown } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { isRecord, Store } from "../platform/storage.js";
import { tables } from "../platform/tables.js";

const NEW_A_DAY = { usual: tables.new_a_day, none: 0, slow: 10, fast: 40 };

/** The first choice of each is its default. */
const OPTIONS = {
  clues: {
    label: "Drill with",
    choices: {
      meaning: "Boards, clued by meaning",
      parse: "Boards, clued by meaning and parse",
      cards: "Flash cards only",
    },
  },
  direction: {
    label: "Flash cards",
    choices: { both: "Both ways in turn", word: "Word to meaning", meaning: "Meaning to word" },
  },
  pace: {
    label: "New words a day",
    choices: {
      usual: `${NEW_A_DAY.usual}`,
      none: "None",
      slow: `${NEW_A_DAY.slow}`,
      fast: `${NEW_A_DAY.fast}`,
    },
  },
};

/** @type {Store<Record<string, string>>} */
const store = new Store("drill-options", {
  what: "Your drill options",
  version: 1,
  open: (data) => (isRecord(data) ? data : null),
});

/**
 * @template {keyof typeof OPTIONS} Name
 * @param {Name} name
 */
export function option(name) {
  const [names, stored] = [Object.keys(OPTIONS[name].choices), store.read()?.[name] ?? ""];
  const chosen = names.includes(stored) ? stored : names[0];
  return /** @type {keyof (typeof OPTIONS)[Name]["choices"]} */ (chosen);
}

export function newADay() {
  return NEW_A_DAY[option("pace")];
}

/** @param {() => void} onChange */
export function optionsForm(onChange) {
  const names = /** @type {(keyof typeof OPTIONS)[]} */ (Object.keys(OPTIONS));
  const fields = names.map((name) => {
    const choices = Object.entries(OPTIONS[name].choices).map(([name, label]) => ({ name, label }));
    return dropDown(OPTIONS[name].label, choices, option(name), (chosen) => {
      store.write({ ...store.read(), [name]: chosen });
      onChange();
    }).field;
  });
  fields[0].classList.add("wide");
  return el("div", { class: "fields" }, fields);
}
