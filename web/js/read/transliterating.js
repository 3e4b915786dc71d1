// The learner's own transliteration of a stone: a field under each word of runes.

/** @import { Language, Marking, Passage, Stone } from "../platform/types.js" */
import { AS_TYPED, typingKeys } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { ask, prepare } from "../platform/engine.js";
import { fold } from "../platform/folding.js";
import { messageOf } from "../platform/notices.js";
import { shapesSwitch } from "../platform/preferences.js";
import { shown, spoken } from "../platform/tables.js";

const LONGEST_TYPED = 60;
/** @type {Record<Marking["outcome"], string>} */
const OUTCOMES = {
  right: "Right",
  nearly: "Nearly.",
  wrong: "Look again.",
  blank: "",
};

export class Transliterating {
  #status = el("p", { role: "status" });
  #onward;
  #words;
  /** @type {HTMLInputElement | undefined} Where the letter keys type. */
  #latest;

  /**
   * @param {Passage} passage
   * @param {Stone} stone
   * @param {Language} language
   * @param {() => void} onDone
   */
  constructor({ lines }, stone, language, onDone) {
    this.language = language;
    const carved = lines.flatMap(({ words }, line) =>
      words.map(({ text }, word) => ({ transliteration: text, runes: stone.runes[line][word] })),
    );
    this.#words = carved
      .filter(({ runes }) => /\p{L}/u.test(runes))
      .map((word, at) => this.#field(word, at));
    this.#onward = el("button", { type: "button", onclick: onDone }, "Skip");
    const check = el("button", { class: "primary" }, "Check");
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#check();
    };
    this.element = el(
      "form",
      { class: "transliterating", onsubmit },
      el("h2", {}, "Transliterate the runes"),
      el("p", { class: "aside" }, `${language.typing} A space goes on to the next word.`),
      runeTable(language),
      shapesSwitch(language),
      el(
        "div",
        { class: "carving" },
        this.#words.map(({ element }) => element),
      ),
      el(
        "div",
        { class: "checking" },
        this.#status,
        el("div", { class: "row" }, this.#letterKeys(), check, this.#onward),
      ),
    );
  }

  get typed() {
    return this.#words.map(({ input }) => input.value);
  }

  set typed(words) {
    this.#words.forEach(({ input }, at) => (input.value = words[at] ?? ""));
  }

  /**
   * @param {{ transliteration: string, runes: string }} word
   * @param {number} at
   */
  #field(word, at) {
    const input = el("input", {
      type: "text",
      lang: this.language.tag,
      "aria-describedby": `marking-${at}`,
      ...AS_TYPED,
      enterkeyhint: "done",
      onfocus: () => {
        this.#latest = input;
        prepare(this.language.code);
      },
      oninput: () => this.#spread(at),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Backspace" || input.value || at === 0) return;
        event.preventDefault();
        this.#words[at - 1].input.focus();
      },
    });
    const marking = el("span", { class: "marking", id: `marking-${at}` });
    const runes = el("span", { class: "runes", "aria-hidden": "true" }, word.runes);
    // A screen reader has no names for runes, and their letters would be the answer.
    const names = [...word.runes].map(
      (rune) => this.language.letter_names[fold(rune, this.language)] ?? rune,
    );
    const name = el("span", { class: "unseen" }, `Word ${at + 1}: ${names.join(" ")}`);
    const label = el("label", {}, name, runes, input);
    return { ...word, input, marking, element: el("div", {}, label, marking) };
  }

  /**
   * A space goes on to the next word, so that a whole line can be typed or pasted at once.
   * @param {number} from
   */
  #spread(from) {
    const spaced = [...this.#words[from].input.value].map((sign) =>
      this.language.dividers.includes(sign) ? " " : sign,
    );
    const typed = spaced.join("").trimStart().split(/\s+/);
    const fields = this.#words.slice(from, from + typed.length);
    fields.forEach(({ input, marking, element }, at) => {
      const word = typed[at].slice(0, LONGEST_TYPED);
      if (at > 0 && !word) return;
      if (input.value !== word) input.value = word;
      delete element.dataset.outcome;
      fill(marking);
    });
    if (fields.length === 1) return;
    const { input } = fields[fields.length - 1];
    input.focus();
    if (!typed.at(-1)) input.select();
  }

  /** Those that an ordinary keyboard lacks, or makes awkward. */
  #letterKeys() {
    const letters = [...new Set(Object.values(this.language.aliases))];
    const keys = letters.map((text) => ({ text, name: spoken(text, this.language) }));
    return typingKeys(keys, () => {
      const input = this.#latest ?? this.#words[0].input;
      input.focus();
      return input;
    });
  }

  async #check() {
    const attempts = this.#words.map(({ runes, transliteration, input }) => ({
      runes,
      transliteration,
      typed: input.value,
    }));
    fill(this.#status, "Checking…");
    try {
      const markings = await ask("stones.mark", { lang: this.language.code, attempts });
      markings.forEach(({ outcome, advice }, at) => {
        const { element, marking, input } = this.#words[at];
        if (input.value !== attempts[at].typed) return;
        element.dataset.outcome = outcome;
        fill(marking, `${OUTCOMES[outcome]} ${advice}`.trim());
      });
      const right = markings.filter(({ outcome }) => outcome === "right").length;
      const isWhole = right === markings.length;
      const some = `${right} of ${markings.length} right so far. Mend the rest and check again, or read on.`;
      fill(this.#status, isWhole ? "Every word is right. Well read!" : some);
      fill(this.#onward, "Read on");
      const isUntouched = this.typed.every((typed, at) => typed === attempts[at].typed);
      const slip = this.#words[markings.findIndex(({ outcome }) => outcome !== "right")];
      if (isUntouched) (slip?.input ?? this.#onward).focus();
    } catch (error) {
      fill(this.#status, messageOf(error));
    }
  }
}

/** @param {Language} language */
function runeTable(language) {
  const { alphabet, letter_names, letters_note, primer, tag } = language;
  const entry = (/** @type {string} */ letter) =>
    el(
      "li",
      { lang: tag },
      el("span", { class: "runes" }, shown(letter, language)),
      ` ${letter} `,
      el("i", { class: "aside" }, letter_names[letter]),
    );
  return el(
    "details",
    {},
    el("summary", {}, "Remind me of the runes"),
    el("ul", { class: "rune-table" }, [...alphabet].map(entry)),
    el(
      "p",
      { class: "aside" },
      `${letters_note} `,
      primer && el("a", { href: primer.page }, primer.label),
    ),
  );
}
