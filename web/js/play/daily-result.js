// A result to share. It tells how long the words were, and nothing else of them.

/** @import { SoloRound } from "./records.js" */
import { localLinkWarning } from "../platform/address.js";
import { copyText } from "../platform/clipboard.js";
import { button } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { optionsSummary } from "./options-form.js";
import { dateOf, finds, languageIn, linkOf } from "./round.js";
import { setUpOf } from "./set-up.js";

/** So many fit on a phone's line. */
const MOST_SQUARES = 8;
/** The last row is for words of this length or more. */
const LONG = 8;

/**
 * @param {SoloRound} round
 * @param {number} streak
 */
export function sharingView(round, streak) {
  const link = new URL(linkOf(round), location.href).href;
  const result = resultLines(round, streak).join("\n");
  const text = `${result}\n${link}`;
  const status = el("span", { class: "aside", role: "status" });

  async function share() {
    fill(status, localLinkWarning(link));
    if (await sharedBySheet(text)) return;
    const copied = await copyText(text);
    status.prepend(copied ? "Copied. " : "It could not be copied. Select the text below. ");
  }

  return [
    el("div", { class: "row" }, button("Share result", share), status),
    el("p", { id: "shared" }, result, "\n", el("small", {}, link)),
  ];
}

/**
 * @param {SoloRound} round
 * @param {number} streak
 */
function resultLines(round, streak) {
  const { words = 0, points = 0, extras = 0 } = round.totals ?? {};
  const hinted = Object.keys(round.hints).length;
  const line = (/** @type {(string | false)[]} */ ...parts) => parts.filter(Boolean).join(" · ");
  return [
    line("Wordtafl", languageIn(round).name),
    dateOf(round),
    optionsSummary(setUpOf(round)),
    line(counted(words, "word"), counted(points, "point"), extras > 0 && counted(extras, "extra")),
    ...picture(finds(round).map(({ key }) => Math.min([...key].length, LONG))),
    line(
      hinted ? `Hints for ${counted(hinted, "word")}` : "No hints",
      streak > 0 && `Streak: ${counted(streak, "day")}`,
    ),
  ];
}

/** @param {number[]} lengths A row for each length, with a square for each word. */
function picture(lengths) {
  return [...new Set(lengths.toSorted())].map((length) => {
    const words = lengths.filter((other) => other === length).length;
    const squares = "🟩".repeat(Math.min(words, MOST_SQUARES));
    const more = words > MOST_SQUARES ? ` +${words - MOST_SQUARES}` : "";
    return `${length}${length === LONG ? "+" : ""} letters ${squares}${more}`;
  });
}

/**
 * Whether the device's own sheet took the matter over. Closing it is an answer too.
 * @param {string} text
 */
async function sharedBySheet(text) {
  if (!("share" in navigator)) return false;
  return navigator.share({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}
