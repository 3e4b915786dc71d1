// The form for a text of the reader's own.

/** @import { Language } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
/** @import { TextNote } from "./own-texts.js" */
import { isNoteSaved } from "../deck/notebook.js";
import { AS_TYPED, dropDown, field, letterKeys } from "../platform/controls.js";
import { confirmed } from "../platform/dialogs.js";
import { el, fill } from "../platform/dom.js";
import { ask, prepare } from "../platform/engine.js";
import { base64Of, fileButton } from "../platform/files.js";
import { writeLink } from "../platform/link.js";
import { messageOf, notify } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { saveDraft, savedDraft } from "./draft.js";
import { button } from "./jobs.js";
import { keepText, offerToUndoEdit, textNamed, titleFrom, warnIfUnsaved } from "./own-texts.js";

const { limits } = tables;
const FORMS = [
  { name: "", label: "As it looks" },
  { name: "prose", label: "Prose" },
  { name: "verse", label: "Verse" },
];
/** A link that is pasted here, or a file that Share has written. */
const SHARED = /^\s*(?:https?:\/\/\S*?)(#v=\d+&\S*\bshared=[\w\s-]*)(?:[.,;]\s*)?$/;

/**
 * @param {Language} language
 * @param {string} id That of any version of the text to edit, or `new`.
 * @param {AbortSignal} left Aborted when the view is left.
 * @returns {View}
 */
export function editor(language, id, left) {
  const lang = language.code;
  const note = textNamed(lang, id);
  const versions = note ? [id, note.id, ...note.replaces.toReversed()] : [id];
  const name = versions.find(savedDraft) ?? note?.id ?? lang;
  // A draft that outlasts a reload must not replace what another tab has saved meanwhile.
  const earlier = note && versionNamed(note, name);
  const kept = {
    title: note?.text.title ?? "",
    body: note?.text.body ?? "",
    form: !note ? "" : note.text.verse ? "verse" : "prose",
  };
  const start = savedDraft(name) ?? kept;
  const title = el("input", { maxlength: limits.text_title, value: start.title, oninput });
  const body = el("textarea", { rows: 12, lang: language.tag, ...AS_TYPED, oninput });
  body.value = start.body;
  const form = dropDown("Set as", FORMS, start.form, oninput);
  const said = el("div", { role: "alert" });
  const submit = el("button", { class: "primary" }, note ? "Save and read" : "Keep and read");
  const keys = letterKeys(language, body);
  let lastFileTitle = "";
  let attempting = new AbortController();

  const entered = () => ({ title: title.value, body: body.value, form: form.select.value });
  const isChanged = () => JSON.stringify(entered()) !== JSON.stringify(kept);

  function oninput() {
    saveDraft(name, isChanged() ? entered() : null);
  }

  /** @param {boolean} waiting Whatever was typed meanwhile would be lost. */
  function lock(waiting) {
    submit.ariaDisabled = waiting ? "true" : null;
    title.readOnly = body.readOnly = form.select.disabled = waiting;
    if (keys) keys.inert = waiting;
    fill(said, waiting && el("p", { class: "aside" }, "One moment…"));
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work Cancel calls it off. */
  async function attempt(work) {
    if (submit.ariaDisabled) return;
    const { signal } = (attempting = new AbortController());
    lock(true);
    const fault = await work(signal).then(() => "", messageOf);
    if (signal.aborted) return;
    lock(false);
    if (!fault) return;
    fill(said, el("p", { class: "notice" }, fault));
    said.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async function open(file, signal) {
    const data = await base64Of(file, limits.own_text_bytes, "This file");
    const text = await ask("notebook.open_file", { data, subject: "This file" });
    if (signal.aborted || left.aborted || isFollowed(text)) return;
    if (!text.trim()) throw new Error("This file is empty.");
    const question = "Replace the text in the form with that of the file?";
    if (body.value.trim() && !(await confirmed(question, "Replace it"))) return;
    body.value = text;
    const fileTitle = file.name.replace(/\.\w+$/, "").slice(0, limits.text_title);
    if (["", lastFileTitle].includes(title.value)) title.value = fileTitle;
    lastFileTitle = fileTitle;
    oninput();
  }

  /** @param {AbortSignal} signal */
  async function save(signal) {
    const typed = entered();
    if (!typed.body.trim()) throw new Error("Paste or type a text first.");
    if (isFollowed(typed.body)) return saveDraft(name, null);
    if (typed.body.length > limits.own_text) {
      const [size, most] = [typed.body.length, limits.own_text].map((n) => n.toLocaleString("en"));
      throw new Error(`This text has ${size} characters, and the limit is ${most}. Divide it.`);
    }
    const named = { title: typed.title.trim() || titleFrom(typed.body), body: typed.body };
    const text = { ...named, verse: typed.form === "verse", numbers: note?.text.numbers ?? [] };
    const passage = await ask("notebook.analyse", { lang, text, tell_verse: !typed.form });
    const elsewhere = earlier && textNamed(lang, earlier.id);
    const saved = await keepText(lang, { ...text, verse: passage.verse }, passage, {
      earlier,
      signal,
    });
    // The reader may have left, come back and typed on.
    const isLatest = JSON.stringify(savedDraft(name)) === JSON.stringify(typed);
    if (isNoteSaved(saved) && isLatest) saveDraft(name, null);
    if (!left.aborted && !signal.aborted)
      location.replace(writeLink({ language, extra: { own: saved.id } }));
    if (elsewhere && elsewhere.id !== earlier?.id) {
      notify(
        "versions",
        "Another tab has edited this text too. Your own texts list both versions.",
      );
    } else if (note && note.text.body !== typed.body) {
      offerToUndoEdit(saved, note.text, ({ id }) =>
        location.assign(writeLink({ language, extra: { own: id } })),
      );
    }
    warnIfUnsaved();
  }

  async function cancel() {
    attempting.abort();
    lock(false);
    const question = "What you typed is not saved.";
    if (isChanged() && !(await confirmed(question, "Discard it", "Keep typing"))) return;
    saveDraft(name, null);
    location.replace(writeLink({ language, extra: note && { own: note.id } }));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(save);
  }

  const heading = note ? "Edit your text" : "Paste a text";
  const most = limits.own_text.toLocaleString("en");
  const help = `Up to ${most} characters. It may have line numbers, brackets and length marks. It stays in this browser.`;
  prepare(lang);
  return {
    title: heading,
    element: el(
      "form",
      { class: "text-form", onsubmit },
      el("h1", { tabindex: "-1" }, heading),
      field(`Text, in ${language.name}`, body, help),
      keys,
      el("div", { class: "fields" }, field("Title", title), form.field),
      said,
      el(
        "div",
        { class: "row" },
        submit,
        fileButton("Open a file", (file) => attempt((signal) => open(file, signal))),
        button("Cancel", cancel, "quiet"),
      ),
    ),
  };
}

/** @param {string} text If it is the link of a shared passage, this goes there. */
function isFollowed(text) {
  const hash = text.includes("shared=") && text.match(SHARED)?.[1];
  if (hash) location.assign(hash.replace(/\s/g, ""));
  return Boolean(hash);
}

/**
 * @param {TextNote} note
 * @param {string} id Its own, or that of one which it replaces.
 */
function versionNamed(note, id) {
  const at = note.replaces.indexOf(id);
  return at < 0 ? note : { ...note, id, replaces: note.replaces.slice(0, at) };
}
