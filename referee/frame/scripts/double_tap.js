// Ignores the second half of a double tap. A tap changes what is under the thumb, so it would land on another control.

import { repeats, TAPPABLE } from "./tappables.js";

const WITHIN_MS = 450;
const WITHIN_PIXELS = 30;

let lastTap = null;

export function forgetLastTap() {
  lastTap = null;
}

function isSecondHalf(click) {
  if (!lastTap || click.timeStamp - lastTap.timeStamp >= WITHIN_MS) return false;
  return Math.hypot(click.x - lastTap.x, click.y - lastTap.y) < WITHIN_PIXELS;
}

function onClick(click) {
  if (!click.detail) return; // It came from the keyboard.
  if (isSecondHalf(click)) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  const control = click.target.closest(TAPPABLE);
  lastTap = control && !repeats(control) ? click : null;
}

export function watchDoubleTaps() {
  addEventListener("click", onClick, true);
  addEventListener("input", forgetLastTap, true); // Typing parts two taps, however quick.
}
