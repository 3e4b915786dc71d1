// Form controls that several pages share.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Language } from "./types.js" */
import { el } from "./dom.js";
import { languageOf, languages, shown, spoken, tables } from "./tables.js";

/** @typedef {{ name: string, label: string }} Choice */

let made = 0;

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {string} [look] Its class.
 */
export function button(label, onclick, look) {
  return el("button", { type: "button", class: look, onclick: () => onclick() }, label);
}

/** The attributes of a field whose text a browser must not complete, capitalise or correct. */
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};

/**
 * A field for one word, which is taken as it is typed.
 * @param {Attributes} attributes
 */
export function wordField(attributes) {
  const usual = { type: "text", maxlength: tables.limits.word_letters, enterkeyhint: "done" };
  return el("input", { ...usual, ...AS_TYPED, ...attributes });
}

/**
 * A strip of radio buttons.
 * @param {string} legend Read out, not shown.
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(name: string) => void} onChange
 */
export function segments(legend, choices, chosen, onChange) {
  const group = `segments-${++made}`;
  const radio = (/** @type {Choice} */ { name, label }) => {
    const attributes = { type: "radio", name: group, value: name, checked: name === chosen };
    return el("label", {}, el("input", { ...attributes, onchange: () => onChange(name) }), label);
  };
  return el(
    "fieldset",
    { class: "segments" },
    el("legend", { class: "unseen" }, legend),
    choices.map(radio),
  );
}

/**
 * @param {Language} chosen
 * @param {(language: Language) => void} onChange
 */
export function languagePicker(chosen, onChange) {
  const choices = languages.map(({ code, name }) => ({ name: code, label: name }));
  return segments("Language", choices, chosen.code, (code) => onChange(languageOf(code) ?? chosen));
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Attributes} [attributes]
 */
export function tickBox(label, checked, onChange, attributes) {
  const onchange = () => onChange(input.checked);
  const input = el("input", { type: "checkbox", checked, onchange, ...attributes });
  return el("label", { class: "tick" }, input, label);
}

/**
 * A labelled drop-down list with a line of help under it.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(name: string) => void} onChange
 */
export function dropDown(label, choices, chosen, onChange) {
  const id = `field-${++made}`;
  const select = el(
    "select",
    { id, "aria-describedby": `${id}-help`, onchange: () => onChange(select.value) },
    choices.map(({ name, label }) =>
      el("option", { value: name, selected: name === chosen }, label),
    ),
  );
  const help = el("p", { class: "aside", id: `${id}-help` });
  const caption = el("label", { class: "label", for: id }, label);
  return { field: el("div", { class: "field" }, caption, select, help), select, help };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= `field-${++made}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return el(
    "div",
    { class: "field" },
    el("label", { class: "label", for: control.id }, label),
    control,
    help && el("p", { class: "aside", id: `${control.id}-help` }, help),
  );
}

/**
 * Buttons that type the letters which a keyboard lacks.
 * @param {Language} language
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {() => HTMLInputElement | HTMLTextAreaElement} [target] Where one of several fields is meant.
 */
export function letterKeys(language, input, target = () => input) {
  const keys = [...language.buttons].map((letter) => ({
    text: shown(letter, language),
    caption: letter in language.glyphs ? letter : "",
    name: spoken(letter, language),
  }));
  input.dataset.keyed = "";
  return typingKeys(keys, target);
}

/**
 * @param {{ text: string, name: string, caption?: string }[]} keys What each types, what it is
 *   called aloud, and what is printed under it.
 * @param {() => HTMLInputElement | HTMLTextAreaElement} target Gives the field to type in.
 */
export function typingKeys(keys, target) {
  const buttons = keys.map(({ text, name, caption }) => {
    // A key types what its face shows, in whichever shape that is.
    const face = el("span", {}, text);
    return el(
      "button",
      {
        type: "button",
        "aria-label": name,
        // The field keeps the focus if it has it, and a phone's keyboard stays as it is.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclick() {
          const input = target();
          const { selectionStart, selectionEnd, value } = input;
          const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
          input.setRangeText(face.textContent ?? text, start, end, "end");
          input.dispatchEvent(new Event("input", { bubbles: true }));
        },
      },
      face,
      // As text it would be a visible label that the spoken name does not begin with.
      caption && el("small", { "data-caption": caption }),
    );
  });
  return el("div", { class: "letter-keys", role: "group", "aria-label": "Letters" }, buttons);
}
