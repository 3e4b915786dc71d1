// Collecting the lists. The room may be watching, so this shows names and never words.

/** @import { Receipt } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { field } from "../platform/controls.js";
import { notLoaded } from "../platform/data.js";
import { counted, el, fill } from "../platform/dom.js";
import { tables } from "../platform/tables.js";
import { attempt, button } from "./parts.js";
import { receiptsView } from "./receipts.js";
import { Roster } from "./roster.js";
import { collect } from "./rounds.js";
import { sheetDialog } from "./sheet-dialog.js";

/** What was in the box of codes when the panel was last left. */
let unread = "";

export class HandInPanel {
  codes = el("textarea", { rows: 4, spellcheck: "false", placeholder: "TAFL1-…" }, unread);
  receipts = el("div", { class: "receipts", role: "status" });
  camera = el("div", { class: "camera" });
  /** @type {AbortController | null} */
  scanning = null;

  /**
   * @param {HTMLElement} panel
   * @param {ClassDesk} desk
   * @param {AbortSignal} leaving
   */
  constructor(panel, desk, leaving) {
    this.roster = new Roster(desk);
    this.at = desk.at;
    this.scanButton = button("Scan", () => this.toggleCamera());
    leaving.addEventListener("abort", () => {
      this.scanning?.abort();
      unread = this.codes.value;
    });
    this.codes.addEventListener("input", (event) => {
      if (event.inputType === "insertFromPaste") attempt(() => this.readCodes());
    });
    const ways = el(
      "section",
      {},
      el("h2", {}, "Collect the lists"),
      field("Hand-in codes", this.codes, "Paste the whole chat. Other text does no harm."),
      el(
        "div",
        { class: "row" },
        button("Add codes", () => this.readCodes()),
        this.scanButton,
        button("Type a list", () => sheetDialog(desk, this.at, null)),
      ),
      this.camera,
      this.receipts,
    );
    fill(panel, el("div", { class: "halves" }, ways, this.roster.element));
    if (matchMedia("(pointer: fine)").matches) this.codes.focus({ preventScroll: true });
  }

  async readCodes() {
    const text = this.codes.value;
    if (!text.trim()) return;
    if (text.length > tables.limits.pasted_text) {
      throw new Error(
        `Paste at most ${counted(tables.limits.pasted_text, "character")} at a time.`,
      );
    }
    const receipts = await collect(this.at, text);
    // Text with a damaged code stays, since its receipt points at a line.
    const done = receipts.length > 0 && receipts.every(({ kind }) => kind !== "damaged");
    if (this.codes.value === text) {
      if (done) this.codes.value = "";
      else this.codes.select();
    }
    await this.acknowledge(receipts);
  }

  /** @param {Receipt[]} receipts */
  acknowledge(receipts) {
    fill(this.receipts, receiptsView(receipts));
    return this.refresh();
  }

  async toggleCamera() {
    const stop = () => {
      this.scanning?.abort();
      this.scanning = null;
      this.scanButton.textContent = "Scan";
      fill(this.camera);
    };
    if (this.scanning) return stop();
    const { signal } = (this.scanning = new AbortController());
    this.scanButton.textContent = "Stop scanning";
    const onCode = (/** @type {string} */ text) =>
      attempt(async () => {
        await this.acknowledge(await collect(this.at, text));
        this.camera.animate({ outlineWidth: ["0.5rem", "0"] }, 700);
      });
    try {
      const video = await (await import("./scanner.js").catch(notLoaded)).scan(onCode, signal);
      if (!signal.aborted) fill(this.camera, video);
    } catch (error) {
      stop();
      throw error;
    }
  }

  refresh() {
    return this.roster.refresh();
  }
}
