// The controls of `control.html`. Each writes its value to its key in the URL, and takes away the keys that it clears.
// A control is marked `unsent` from a change until that is queued.

import { here } from "./address.js";
import { FIELDS, resetField } from "./fields.js";
import { reviseScreen } from "./navigation.js";
import { dropLastTapOn, isPending, queueTap } from "./tap_queue.js";
import { complain } from "./toast.js";

const TYPING_PAUSE_MS = 700;

// Returns the ticked choices, joined by commas. Those that were chosen before keep their order.
function chosenIn(control, fields) {
  const chosen = fields.filter((field) => field.checked).map((field) => field.value);
  const earlier = (control.dataset.order?.split(",") ?? []).filter((each) => chosen.includes(each));
  return [...new Set([...earlier, ...chosen])].join();
}

function valueIn(control) {
  const fields = [...control.querySelectorAll(FIELDS)];
  const [first] = fields;
  if (first.role === "switch") return first.checked ? "1" : "0";
  if (first.matches("[type=radio], [type=checkbox]")) return chosenIn(control, fields);
  if (first.type === "number" && first.value) return String(first.valueAsNumber);
  return first.value;
}

// Shows the server's value again, unless a newer one is still to come.
function showDrawnValue(control) {
  if (!control.unsent && !isPending(control)) control.querySelectorAll(FIELDS).forEach(resetField);
}

function commit(field) {
  const control = field.closest(".control");
  clearTimeout(control.typingTimer);
  if (!control.unsent) return;
  control.unsent = false;
  if (!field.validity.valid) {
    complain(`“${field.labels[0].textContent}” must be a whole number from ${field.min} to ${field.max}.`);
    showDrawnValue(control);
    return;
  }
  const { key, clears } = control.dataset;
  const value = valueIn(control);
  const start = () => {
    if (!control.isConnected) return false;
    const url = here();
    for (const cleared of clears.split(" ")) url.searchParams.delete(cleared);
    url.searchParams.set(key, value);
    reviseScreen(url);
  };
  dropLastTapOn(control);
  queueTap({ control, setsValue: true, start, end: () => showDrawnValue(control) });
}

// An iPhone leaves the focus in a field when a link or button is tapped, so a tap must call this.
export function commitTyping() {
  if (document.activeElement?.closest(".control")) commit(document.activeElement);
}

// Does what a number's + or − button says.
export function stepNumber(button) {
  const field = button.closest(".control").querySelector("input");
  const from = Number.isInteger(field.valueAsNumber) ? field.valueAsNumber : Number(field.defaultValue);
  field.value = Math.min(Math.max(from + Number(button.dataset.step), field.min), field.max);
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}

function onInput({ target }) {
  const control = target.closest(".tr .control");
  if (!control) return;
  control.unsent = true;
  clearTimeout(control.typingTimer);
  // A phone's number pad has no Enter. Half a number must not clear other keys, though.
  if (target.type === "number" && target.value && target.validity.valid && !control.dataset.clears) {
    control.typingTimer = setTimeout(() => commit(target), TYPING_PAUSE_MS);
  }
}

function onEntered({ target }) {
  if (target.matches?.(`.tr .control :is(${FIELDS})`)) commit(target);
}

function selectNumber({ target }) {
  if (target.matches?.(".tr .control [type=number]")) target.select();
}

export function watchControls() {
  addEventListener("input", onInput);
  addEventListener("change", onEntered);
  addEventListener("focusout", onEntered);
  addEventListener("focusin", selectNumber);
}
