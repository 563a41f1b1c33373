// Taps go to the server one at a time. Each waits until the one before it has been drawn, so a slow line loses none.
//
// A tap in the queue is an object:
//   start()       sends it, and returns false if there was nothing to send
//   end(receipt)  optional: runs once it is drawn or dropped, with the server's receipt if it got one
//   control       optional: the element that was tapped
//   eventId       only for an action: the id that makes it count once, however often it is sent
//   setsValue     only for a control's new value

import { streamlit } from "./adapter.js";
import { drawnFor, flushAddress, releaseAddress } from "./address.js";
import { FIELDS } from "./fields.js";
import { handOver } from "./first_page.js";
import { line, noteRunAskedFor, noteRunDrawn, run } from "./line.js";
import { replaceScreen, reviseScreen } from "./navigation.js";
import { rememberPlace } from "./places.js";
import { settleWakeLock } from "./wake_lock.js";

const RETRY_MS = 20;
const LONGEST_TOUCH_MS = 1000;
const STREAMLIT_SENDS_A_FIELD_MS = 60;
const RECEIPT_MS = 3000;

// Streamlit draws a run's last elements, and then mounts their components, a moment after it hears of them. So a run
// counts as drawn after a few quiet checks, and after more if a tap is waiting to read the new page.
const CHECK_MS = 12;
const QUIET_CHECKS = 2;
const QUIET_CHECKS_BEFORE_A_TAP = 8;

let waiting = [];
let current = null;
let endTimer = null;
let notBefore = 0;
const finger = { isDown: false, timer: null };

export const currentTap = () => current;
export const pendingTaps = () => (current ? [current, ...waiting] : waiting);
export const isPending = (control) => pendingTaps().some((tap) => tap.control === control);
export const isBusy = () => run.isUnderWay || pendingTaps().length > 0;

// Says whether a link may go ahead of the run under way: only if nothing that the player entered would be lost.
export const canSkipQueue = () => waiting.length === 0 && !current?.eventId && performance.now() > notBefore;

export function queueTap(tap) {
  waiting.push(tap);
  startNextTap();
}

export function startNextTap() {
  if (current || waiting.length === 0 || run.isUnderWay || line.state !== "up") return;
  if (finger.isDown || performance.now() < notBefore) {
    setTimeout(startNextTap, RETRY_MS);
    return;
  }
  current = waiting.shift();
  startCurrentTap();
}

function startCurrentTap() {
  noteRunAskedFor();
  current.wasCutOff = false;
  if (current.start() === false) endRunWhenDrawn();
}

export function cancelEndOfRun() {
  clearTimeout(endTimer);
}

export function endRunWhenDrawn(quietChecks = 0) {
  cancelEndOfRun();
  if (quietChecks < (waiting.length > 0 ? QUIET_CHECKS_BEFORE_A_TAP : QUIET_CHECKS)) {
    endTimer = setTimeout(() => endRunWhenDrawn(streamlit.isRunning() ? 0 : quietChecks + 1), CHECK_MS);
    return;
  }
  if (!handOver()) {
    endTimer = setTimeout(() => endRunWhenDrawn(quietChecks), CHECK_MS);
    return;
  }
  noteRunDrawn();
  settleWakeLock();
  endCurrentTap();
}

function settleAddress() {
  flushAddress();
  const disturbed = releaseAddress();
  if (disturbed) waiting.unshift({ start: () => replaceScreen(disturbed) });
  drawnFor.search = location.search;
}

function endCurrentTap() {
  settleAddress();
  const tap = current;
  const lacksReceipt = tap?.eventId && !tap.receipt;
  if (lacksReceipt && tap.wasCutOff) {
    startCurrentTap();
  } else if (lacksReceipt && !tap.isOverdue) {
    // The run that has ended may be an earlier one, so the receipt may still come.
    tap.isOverdue = true;
    endTimer = setTimeout(endCurrentTap, RECEIPT_MS);
  } else {
    current = null;
    tap?.end?.(tap.receipt);
    if (!run.isUnderWay) rememberPlace();
    startNextTap();
  }
}

// Takes the server's word on how an action ended: `{ text, failed, next }`.
export function noteReceipt(eventId, receipt) {
  if (!eventId || eventId !== current?.eventId || current.receipt) return;
  current.receipt = receipt;
  if (current.isOverdue && !run.isUnderWay) endRunWhenDrawn();
}

// After this, an action that has no receipt by the end of the next run is sent again.
export function noteConnectionWasLost() {
  if (current) current.wasCutOff = true;
}

// A control's newer value takes the place of its older one, if that is still last in the queue.
export function dropLastTapOn(control) {
  if (waiting.at(-1)?.control === control) waiting.pop();
}

// Leaving a screen abandons the taps that would only have changed it. Actions still go through.
export function dropTapsThatSaveNothing() {
  const dropped = waiting.filter((tap) => !tap.eventId);
  waiting = waiting.filter((tap) => tap.eventId);
  for (const tap of dropped) tap.end?.();
}

// Draws the page again for a change made elsewhere. Returns false, and does nothing, if that would disturb the player.
export function refreshIfIdle() {
  if (line.state !== "up" || isBusy() || finger.isDown) return false;
  queueTap({ start: () => reviseScreen() });
  return true;
}

function noteFingerUp() {
  finger.isDown = false;
}

// A redraw between a finger's landing and its lifting would move what it is aiming at.
function noteFingerDown() {
  finger.isDown = true;
  clearTimeout(finger.timer);
  finger.timer = setTimeout(noteFingerUp, LONGEST_TOUCH_MS);
}

// One of Streamlit's own fields sends its text just after it is left, and that must go first.
function noteFieldLeft({ target }) {
  if (target.matches?.(FIELDS) && !target.closest(".tr")) notBefore = performance.now() + STREAMLIT_SENDS_A_FIELD_MS;
}

export function watchFingerAndFocus() {
  addEventListener("pointerdown", noteFingerDown, true);
  addEventListener("click", noteFingerUp, true);
  addEventListener("pointercancel", noteFingerUp, true);
  addEventListener("focusout", noteFieldLeft, true);
}
