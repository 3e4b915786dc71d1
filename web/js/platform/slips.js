// For pages where a button gives way to another as it is pressed: Start to Pause, Show answers to
// Next. The second half of a double click, or a key held down, must press nothing.

/** Milliseconds and pixels, for where the browser does not count clicks. */
const DOUBLE = { within: 300, near: 24 };
const BUTTONS = "button, a.button";
/** Their buttons are rightly pressed twice, for a double letter. */
const SPELLERS = ".board, .letter-keys";

export function ignoreSlips() {
  /** @type {MouseEvent | null} The latest click, if it pressed a button. */
  let press = null;
  let byFinger = false;

  const echoes = (/** @type {MouseEvent} */ { timeStamp, clientX, clientY }) =>
    press !== null &&
    timeStamp - press.timeStamp < DOUBLE.within &&
    Math.hypot(clientX - press.clientX, clientY - press.clientY) < DOUBLE.near;

  /** @param {PointerEvent} event The dice act on this, before there is a click. */
  const onPointer = (event) => {
    byFinger = event.pointerType === "touch";
    if (echoes(event)) event.stopPropagation();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (press && (event.detail > 1 || (byFinger && echoes(event)))) swallow(event);
    else press = event.detail > 0 && isOnButton(event) ? event : null;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.repeat && event.key === "Enter") swallow(event);
  };
  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {Event} event */
function isOnButton({ target }) {
  return target instanceof Element && !!target.closest(BUTTONS) && !target.closest(SPELLERS);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
