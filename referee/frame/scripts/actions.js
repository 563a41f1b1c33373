// Sends a button's or a form's action to the server, and shows how it ended.

import { BASE } from "./base_path.js";
import { FIELDS, resetField } from "./fields.js";
import { mounted } from "./mounts.js";
import { openScreen } from "./navigation.js";
import { redraw } from "./redraw.js";
import { isPending, pendingTaps, queueTap } from "./tap_queue.js";
import { labelOf, repeats, tickAhead } from "./tappables.js";
import { complain, dropComplaint, toast } from "./toast.js";

const NO_RECEIPT = {
  text: "The server did not confirm that, so it may not have been saved. Check, and try again.",
  failed: true,
};

// `crypto.randomUUID` needs HTTPS, which a server on a home network does not have.
function newEventId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Returns the tick boxes that go with every action inside a `data-shared-fields` element, although they are in no form.
function sharedFields(control) {
  const fields = control.closest("[data-shared-fields]")?.querySelectorAll("input") ?? [];
  return [...fields].filter((field) => !field.form);
}

function fieldsOf(control, submitter) {
  const fields = { ...control.dataset };
  for (const { name, value, checked } of sharedFields(control)) {
    if (checked) fields[name] = value;
  }
  if (control.localName === "form") Object.assign(fields, Object.fromEntries(new FormData(control, submitter)));
  return fields;
}

// Clears what the player entered for an action that has succeeded, and puts its fold back as the server drew it.
function tidyUp(control) {
  const fold = control.closest("details:not([data-keep])");
  control.closest("form")?.querySelectorAll(FIELDS).forEach(resetField);
  sharedFields(control).forEach(resetField);
  control.closest(".stranded")?.remove();
  if (fold && !repeats(control) && control.role !== "checkbox") {
    fold.open = fold.drawnOpen;
    fold.used = false;
  }
}

function showReceipt(control, root, { text, failed, next }) {
  if (text && failed) complain(text);
  else if (text) toast(text);
  else if (!failed) dropComplaint();
  const form = control.closest("form");
  if (form) form.begun = false;
  if (!failed) tidyUp(control);
  if (form) redraw(root);
  if (next) openScreen(new URL(next.startsWith("/") ? BASE + next : next, location));
}

// `control` is a button or a form with `data-act`, and `submitter` is the button that sent a form.
export function tapAction(control, submitter) {
  const root = control.closest(".tr");
  const endTick = tickAhead(control);
  const ticked = control.role === "checkbox" ? { checked: control.ariaChecked } : {};
  const eventId = newEventId();
  const label = labelOf(control);

  // An action names what the player saw, unless a value that they have just entered is still on its way.
  let fields = pendingTaps().some((tap) => tap.setsValue) ? null : fieldsOf(control, submitter);
  // A second step goes on from where the first will end.
  const stepsAgain = control.localName === "button" && repeats(control) && isPending(control);
  const isStillOffered = () => control.isConnected && !control.disabled && labelOf(control) === label;

  const start = () => {
    const mount = mounted(root.surfaceKey);
    if (!mount) return false;
    if (fields === null || (stepsAgain && isStillOffered())) fields = fieldsOf(control, submitter);
    mount.send({ ...fields, ...ticked, event: eventId });
  };
  const end = (receipt) => {
    endTick();
    control.removeAttribute("aria-busy");
    showReceipt(control, root, receipt ?? NO_RECEIPT);
  };
  control.setAttribute("aria-busy", "true");
  queueTap({ control, eventId, start, end });
}
