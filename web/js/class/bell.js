// The sound that ends a round.

const PITCHES = [784, 659, 523];
const STROKE_SECONDS = 0.35;
const RING_SECONDS = 1.6;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only to a page that was made ready for it by a press of a key or button. */
export function readyBell() {
  audio ??= new AudioContext();
  audio.resume();
}

export function ringBell() {
  const context = (audio ??= new AudioContext());
  if (context.state !== "running") return;
  PITCHES.forEach((frequency, stroke) => {
    const at = context.currentTime + stroke * STROKE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + RING_SECONDS);
  });
}
