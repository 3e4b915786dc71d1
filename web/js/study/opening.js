// From the keys of a link to a text, and to the view of it that they ask for.

/** @import { Language } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
import { subjectOf } from "../deck/notebook.js";
import { notLoaded } from "../platform/data.js";
import { ask } from "../platform/engine.js";
import { damaged } from "../platform/link.js";
import { notify } from "../platform/notices.js";
import { loadText } from "../read/library.js";
import { readerOf } from "../read/stone-reader.js";
import { savedDraft } from "./draft.js";
import { analysisOf, textNamed, titleFrom } from "./own-texts.js";
import { remembered } from "./remembered.js";
import { StudiedText } from "./studied-text.js";
import { equip } from "./tools.js";

const NOT_HERE =
  "This browser does not have that text. A kept text stays where it was pasted: use Share, or a backup, to take it elsewhere.";

/** @param {Record<string, string>} keys Whether they name a text, or the form for one. */
export function namesAText(keys) {
  return Boolean(keys.text) || ["own", "shared", "paste", "edit"].some((key) => key in keys);
}

/**
 * @param {Language} language
 * @param {Record<string, string>} keys
 * @param {() => Promise<string>} classList The Class page's vocabulary, as a link packs it.
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function textView(language, keys, classList, signal) {
  if ("edit" in keys) {
    // A draft outlasts its text, if another tab deletes that.
    if (keys.edit !== "new" && !savedDraft(keys.edit)) ownNote(language, keys.edit);
    return (await import("./editor.js").catch(notLoaded)).editor(language, keys.edit, signal);
  }
  const text = await textOf(language, keys);
  const [, from, to = from] = keys.lines?.match(/^(\d{1,9})(?:-(\d{1,9}))?$/) ?? [];
  if (keys.lines && !(from && text.choose(Number(from), Number(to)))) {
    notify("link", "This link chooses lines that the text does not have, so none are chosen.");
  }
  if (keys.view === "handout") {
    const { handout } = await import("./handout.js").catch(notLoaded);
    return handout(text, keys, classList);
  }
  if (keys.view === "gaps") return (await import("./gaps.js").catch(notLoaded)).gaps(text);
  await text.amend({ python: Boolean(text.source.offered) });
  // A link from somebody else leaves no bookmark.
  const id = text.source.offered ? "" : (text.uncorrected.id ?? "");
  const reader = readerOf({ ...text.uncorrected, id, passage: text.passage }, language, signal);
  equip(reader, text);
  return reader;
}

/**
 * @param {Language} language
 * @param {Record<string, string>} keys
 */
async function textOf(language, keys) {
  const lang = language.code;
  if ("own" in keys) {
    const note = ownNote(language, keys.own);
    const passage = await analysisOf(lang, note.text, subjectOf(note));
    const source = { keys: { own: note.id }, own: note.text, note };
    return new StudiedText({ title: note.text.title, passage }, language, source);
  }
  if ("paste" in keys) {
    const text = { title: titleFrom(keys.paste), body: keys.paste, verse: false, numbers: [] };
    const passage = await ask("notebook.analyse", { lang, text, tell_verse: true });
    const own = { ...text, verse: passage.verse };
    const source = { keys: { paste: keys.paste }, own, offered: [] };
    return new StudiedText({ title: text.title, passage }, language, source);
  }
  if (!("shared" in keys)) {
    const source = { keys: { text: keys.text } };
    return new StudiedText(await loadText(lang, keys.text), language, source);
  }
  const shared = keys.shared.replace(/[.,;:!?)>]{1,3}$/, ""); // a link may end a sentence
  const work = () => ask("notebook.receive", { packed: shared });
  const { text, corrections: offered } = await remembered({ slot: "/link", input: shared, work });
  if (text) {
    const own = { ...text, title: text.title.trim() || titleFrom(text.body) };
    const shown = { title: own.title, passage: await analysisOf(lang, own) };
    return new StudiedText(shown, language, { keys: { shared }, own, offered });
  }
  if (!keys.text) throw damaged("it does not name its text");
  const source = { keys: { text: keys.text, shared }, offered };
  return new StudiedText(await loadText(lang, keys.text), language, source);
}

/**
 * @param {Language} language
 * @param {string} id
 */
function ownNote({ code }, id) {
  const note = textNamed(code, id);
  if (!note) throw new Error(NOT_HERE);
  return note;
}
