// A challenge: a word's card, with the instructor's say over the word and its gloss.

/** @import { Decisions, EnteredWord, Round, TaughtWord } from "../platform/types.js" */
import { field } from "../platform/controls.js";
import { notLoaded } from "../platform/data.js";
import { guarded, openDialog } from "../platform/dialogs.js";
import { closeForm, counted, el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { spelling } from "../words/word-view.js";
import { button, redraw, tickBox } from "./parts.js";
import { changeRound, facesIn } from "./rounds.js";
import { tongueOf } from "./set-up.js";
import { keptFor, tournament } from "./tournament.js";

/**
 * Record a decision for a round, or with no value undo it.
 * @param {number} at
 * @param {keyof Decisions} kind
 * @param {string} key A spelling, or a lemma's id.
 * @param {string | null} value
 * @param {boolean} [keep] Whether later games follow it too. Without it, what is kept stays.
 */
export function decide(at, kind, key, value, keep) {
  return changeRound(at, (round) => {
    round.decisions = decided(round.decisions, kind, key, value);
    if (keep === undefined) return;
    tournament.kept[round.lang] = decided(keptFor(round.lang), kind, key, keep ? value : null);
  });
}

/**
 * @param {Decisions} decisions
 * @param {keyof Decisions} kind
 * @param {string} key
 * @param {string | null} value
 * @returns {Decisions}
 */
export function decided(decisions, kind, key, value) {
  const others = Object.entries(decisions[kind]).filter(([other]) => other !== key);
  return { ...decisions, [kind]: Object.fromEntries(value ? [...others, [key, value]] : others) };
}

/**
 * Settles when the dialog is closed.
 * @param {number} at
 * @param {TaughtWord} word
 * @param {() => unknown} onChange
 */
export async function openChallenge(at, word, onChange) {
  const [card, say] = [el("div", { class: "exhibit" }), el("div", { class: "say" })];
  const close = closeForm();
  const dialog = openDialog("Challenge", card, say, close);
  dialog.classList.add("challenge");
  // It outlasts a redrawing, so that a ruling leaves a half-typed gloss alone.
  const gloss = el("input", { type: "text", maxlength: tables.limits.gloss });

  /** @type {Say} */
  async function set(kind, key, value, keep) {
    await decide(at, kind, key, value, keep);
    if (kind === "glosses") gloss.value = value ?? "";
    await Promise.all([draw(), onChange()]);
  }

  async function draw() {
    const round = tournament.rounds[at];
    const { words } = await ask("classroom.results", { round });
    const entered = words.find((other) => other.word === word.word);
    const typing = document.activeElement === gloss;
    redraw(
      say,
      entered && rulingForm(entered, round, set),
      word.lemma && glossForm(word, gloss, round, set),
    );
    if (typing) gloss.focus();
    if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
    fill(card, await cardOf(word, round));
  }

  await Promise.all([draw(), guarded(dialog, () => gloss.value.trim() !== gloss.defaultValue)]);
}

/** @typedef {(kind: keyof Decisions, key: string, value: string | null, keep?: boolean) => Promise<void>} Say */

/**
 * @param {EnteredWord} entered
 * @param {Round} round
 * @param {Say} set
 */
function rulingForm({ word, ruling, counts, message, players, worth }, round, set) {
  const { rulings } = keptFor(round.lang);
  const kept = Object.hasOwn(rulings, word) && rulings[word];
  /** @type {(value: EnteredWord["ruling"], keep?: boolean) => Promise<void>} */
  const rule = (value, keep) => set("rulings", word, value, keep);
  const standing = counts ? `It is good for ${counted(worth, "point")}.` : "It does not count.";
  const ruled = `You ${ruling === "accept" ? "accepted" : "rejected"} it. ${standing}`;
  const key = { "data-key": "ruling" };
  const action = ruling
    ? button("Undo ruling", () => rule(null), key)
    : button(counts ? "Reject" : "Accept", () => rule(counts ? "reject" : "accept"), {
        ...key,
        class: "primary",
      });
  return el(
    "section",
    {},
    el("h2", {}, "Your ruling on ", spelling(word, tongueOf(round))),
    el("p", { role: "status" }, ruling ? ruled : message || standing),
    el(
      "div",
      { class: "row" },
      action,
      ruling &&
        tickBox("Keep for later games", kept === ruling, (keep) => rule(ruling, keep), "keep"),
    ),
    kept && kept !== ruling && stillKept(`Later games still ${kept} it.`),
    el("p", { class: "aside finders" }, `Entered by ${players.join(", ")}.`),
  );
}

/**
 * @param {TaughtWord} word
 * @param {HTMLInputElement} input
 * @param {Round} round
 * @param {Say} set
 */
function glossForm({ lemma, headword }, input, round, set) {
  const kept = keptFor(round.lang).glosses[lemma];
  const own = round.decisions.glosses[lemma] ?? "";
  input.defaultValue = own;
  /** @type {(gloss: string | null, keep?: boolean) => Promise<void>} */
  const correct = (gloss, keep) => set("glosses", lemma, gloss, keep);
  const saveGloss = () => {
    const gloss = input.value.trim();
    return gloss && kept === own ? correct(gloss, true) : correct(gloss);
  };
  const save = button("Save gloss", saveGloss, { "data-key": "save" });
  input.onkeydown = ({ key }) => void (key === "Enter" && save.click());
  return el(
    "section",
    {},
    field(`Your gloss for ${headword}`, input),
    el("div", { class: "row" }, save, own && button("Undo gloss", () => correct(null))),
    own && tickBox("Keep this gloss", kept === own, (keep) => correct(own, keep), "keep gloss"),
    kept && kept !== own && stillKept(`Later games still have ‘${kept}’.`),
  );
}

/** @param {string} sentence */
function stillKept(sentence) {
  return el("p", { class: "aside" }, `${sentence} You can forget that under Tournament.`);
}

/**
 * @param {TaughtWord} taught
 * @param {Round} round
 */
async function cardOf({ word, lemma, path }, round) {
  const listed = Object.entries(round.vocabulary).filter(([, gloss]) => gloss);
  // For a word that was entered, the round's own decisions say whether the kept gloss holds.
  const entered = new Set(Object.values(round.findings).map(({ lemma }) => lemma));
  const kept = Object.entries(keptFor(round.lang).glosses).filter(([id]) => !entered.has(id));
  const glosses = { ...Object.fromEntries([...listed, ...kept]), ...round.decisions.glosses };
  try {
    const { wordCard } = await import("../words/card.js").catch(notLoaded);
    const where = { faces: facesIn(round), path, rules: round.rules };
    return await wordCard({ language: tongueOf(round), word, lemma, glosses, ...where });
  } catch (error) {
    return el("p", { class: "notice", role: "alert" }, messageOf(error));
  }
}
