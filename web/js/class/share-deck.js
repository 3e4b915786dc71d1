// This week's vocabulary as a link to a student's drill.

/** @import { ClassSetUp } from "./records.js" */
import { openDialog } from "../platform/dialogs.js";
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { copyButton, localLinkNotice, qrCode } from "./parts.js";
import { addressOf } from "./set-up.js";

/** @param {ClassSetUp} setUp */
export async function shareDeck({ language, list }) {
  const link = addressOf("drill.html", writeLink({ language, extra: { list } }));
  openDialog(
    "Share as a deck",
    el("h2", {}, "A deck for your students"),
    el("p", {}, "Whoever opens ", el("a", { href: link }, "this link"), " can drill these words."),
    localLinkNotice(),
    await qrCode(link, "QR code of the deck’s link"),
    el(
      "form",
      { method: "dialog", class: "row" },
      copyButton("Copy link", () => link, "primary"),
      el("button", {}, "Close"),
    ),
  );
}
