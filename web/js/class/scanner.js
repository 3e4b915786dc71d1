// Reads QR codes from the camera, one after another, until it is stopped.

import { el } from "../platform/dom.js";

const PAUSE_MS = 120;
const FORMAT = "qr_code";
/** `site_builder/site/qr_reader.py` puts it there, if the build could get it. */
const READER = new URL("../../vendor/qr/decode.js", import.meta.url).href;
const UNAVAILABLE = "Scanning is unavailable";
const INSTEAD = "Paste the codes instead.";

/** @type {Record<string, string>} */
const CAMERA_FAULTS = {
  NotAllowedError: "the browser was not allowed to use the camera",
  NotFoundError: "no camera was found",
  NotReadableError: "another program is using the camera",
};

/**
 * @param {(text: string) => Promise<void>} onCode Not called again while a code stays in view.
 * @param {AbortSignal} stop
 * @returns {Promise<HTMLVideoElement>} What the camera sees.
 */
export async function scan(onCode, stop) {
  const detector = await makeDetector();
  const stream = await openCamera();
  const video = el("video", { playsinline: true, autoplay: true, "aria-hidden": "true" });
  const release = () => stream.getTracks().forEach((track) => track.stop());
  if (stop.aborted) release();
  stop.addEventListener("abort", release);
  [video.muted, video.srcObject] = [true, stream];

  /** @type {string[]} */
  let last = [];
  async function look() {
    if (stop.aborted) return;
    const found = video.videoWidth ? await detector.detect(video).catch(() => []) : [];
    const texts = found.map(({ rawValue }) => rawValue);
    for (const text of texts) if (!last.includes(text) && !stop.aborted) await onCode(text);
    if (texts.length) last = texts;
    setTimeout(look, PAUSE_MS);
  }
  look();
  return video;
}

/** @returns {Promise<{ detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]> }>} */
async function makeDetector() {
  // Some browsers have the class, but no formats for it on this system.
  const Native = Reflect.get(window, "BarcodeDetector");
  const formats = (await Native?.getSupportedFormats().catch(() => [])) ?? [];
  if (formats.includes(FORMAT)) return new Native({ formats: [FORMAT] });
  try {
    return new (await import(READER)).BarcodeDetector({ formats: [FORMAT] });
  } catch (cause) {
    const why = "this browser has no QR reader, and the site’s own is missing";
    throw new Error(`${UNAVAILABLE}: ${why}. ${INSTEAD}`, { cause });
  }
}

async function openCamera() {
  if (!navigator.mediaDevices) {
    throw new Error(`${UNAVAILABLE}: only a site served over HTTPS may use a camera. ${INSTEAD}`);
  }
  try {
    const video = { facingMode: "environment", width: 1280, height: 720 };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (cause) {
    const fault = cause instanceof Error && CAMERA_FAULTS[cause.name];
    throw new Error(`${UNAVAILABLE}: ${fault || "the camera did not start"}. ${INSTEAD}`, {
      cause,
    });
  }
}
