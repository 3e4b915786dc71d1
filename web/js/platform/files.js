// Files in and out of the page.

import { el } from "./dom.js";

/**
 * A file's bytes as the engine takes them.
 * @param {Blob} file
 * @param {number} limit The most bytes that it may have.
 * @param {string} subject Starts a refusal.
 * @returns {Promise<string>}
 */
export function base64Of(file, limit, subject) {
  return new Promise((resolve, reject) => {
    if (file.size > limit) throw new Error(`${subject} is larger than ${limit / 1e6} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${subject} could not be read.`));
    reader.readAsDataURL(file.slice());
  });
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * “wordtafl-backup-2026-03-01.json”, by the user's own date.
 * @param {string} what
 * @param {string} extension
 */
export function datedName(what, extension) {
  return `wordtafl-${what}-${new Date().toLocaleDateString("sv")}.${extension}`;
}

/** Where the comma is the decimal mark, Excel expects semicolons. */
export function csvSeparator() {
  return (1.5).toLocaleString().includes(",") ? ";" : ",";
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => void} onChoose
 */
export function fileButton(label, onChoose) {
  const input = el("input", { type: "file", class: "unseen" });
  input.addEventListener("change", () => {
    if (input.files?.[0]) onChoose(input.files[0]);
    input.value = "";
  });
  return el("label", { class: "button file" }, label, input);
}
