// The chosen lines and their corrections, as a link or, where that would be too long, a file.

/** @import { StudiedText } from "./studied-text.js" */
import { localLinkWarning } from "../platform/address.js";
import { copyText } from "../platform/clipboard.js";
import { field } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { datedName, download } from "../platform/files.js";
import { writeLink } from "../platform/link.js";
import { button, workingDialog } from "./jobs.js";

/** In characters. Some mail and chat programs cut a link at the first, and most before the second. */
const LINK = { safe: 2000, longest: 32_000 };

/** @param {StudiedText} text */
export function share(text) {
  return workingDialog("Share", async () => {
    const link = await linkOf(text);
    const [size, fits] = [link.length.toLocaleString("en"), link.length <= LINK.longest];
    const said = el("p", { role: "status" });
    const area = el("textarea", { readonly: true, rows: 3, onfocus: () => area.select() }, link);
    const copy = async () => {
      const copied = await copyText(link);
      fill(said, copied ? "The link is copied." : "Copy the link from the field above.");
    };
    const save = () => {
      const name = datedName("passage", "txt");
      download(name, `${link}\n`, "text/plain");
      fill(said, `Send ${name}. It opens on the Read page, by Paste a text and Open a file.`);
    };
    const corrected = text.corrections.length ? ", with any corrections there" : "";
    const warning = fits
      ? link.length > LINK.safe &&
        `This link has ${size} characters, and some mail and chat programs cut one so long. Fewer lines make a shorter link, and a file always arrives whole.`
      : `A link would have ${size} characters, which is too long to send. Choose fewer lines, or send a file.`;
    const notices = [warning, fits && localLinkWarning(link)].filter(Boolean);
    return [
      el(
        "p",
        {},
        `${text.extent ?? "The whole text"}${corrected}. Whoever opens it can choose to keep it.`,
      ),
      ...notices.map((notice) => el("p", { class: "notice" }, notice)),
      fits && field("Link", area),
      el(
        "div",
        { class: "row" },
        fits && button("Copy link", copy, "primary"),
        button("Save as a file", save, fits ? "" : "primary"),
      ),
      said,
    ];
  });
}

/** @param {StudiedText} text */
async function linkOf({ language, excerpt, corrections, source, lineKeys, numbers }) {
  const text = source.own ?? null;
  const args = { lang: language.code, excerpt, text, corrections };
  const shared = text || corrections.length ? await ask("notebook.share", args) : "";
  const keys = {
    ...(!text && {
      text: source.keys.text,
      ...lineKeys,
      ...(lineKeys.lines && { line: String(numbers[0]) }),
    }),
    ...(shared && { shared }),
  };
  return new URL(writeLink({ language, extra: keys }), location.origin + location.pathname).href;
}
