// Hears taps, keys and forms on a surface, and passes each to the module that deals with it.

import { tapAction } from "./actions.js";
import { commitTyping, stepNumber } from "./controls.js";
import { isOnFirstPage } from "./first_page.js";
import { line } from "./line.js";
import { destinationOf, tapLink } from "./links.js";
import { copy, tapShare } from "./sharing.js";
import { isPending } from "./tap_queue.js";
import { repeats, TAPPABLE } from "./tappables.js";
import { complain, dropComplaint } from "./toast.js";

const OUT_OF_TOUCH = "Nothing was changed, because this phone has lost touch with the server. Try again in a moment.";

// Says whether a tap counts. None does while the line is down, and the player is told so.
function acceptTap(control) {
  if (line.state === "down") {
    complain(OUT_OF_TOUCH);
    return false;
  }
  return repeats(control) || control.role === "checkbox" || !isPending(control);
}

function onActionButton(click, button) {
  click.preventDefault();
  if (acceptTap(button)) tapAction(button);
}

function onLink(click, link) {
  const url = destinationOf(link);
  if (!url || click.metaKey || click.ctrlKey || click.shiftKey) return; // The browser follows it.
  if (isOnFirstPage(link)) {
    link.href = url; // The browser follows this too, as the next first page comes sooner than Streamlit would.
    return;
  }
  click.preventDefault();
  link.closest("details.menu")?.removeAttribute("open");
  if (!link.hasAttribute("data-stay")) dropComplaint();
  if (!link.matches("details.menu [aria-current]") && acceptTap(link)) tapLink(link, url);
}

function onClick(click) {
  const control = click.target.closest(TAPPABLE);
  if (!control) return;
  if (control.matches("[data-step]")) {
    stepNumber(control);
    return;
  }
  commitTyping();
  if (control.matches("button[data-act]")) onActionButton(click, control);
  else if (control.matches("[data-share]")) tapShare(control);
  else if (control.matches("[data-copy]")) copy(control.closest(".tr").querySelector("input[readonly]").value);
  else if (control.matches("a:not([download], [target])")) onLink(click, control);
}

function onSubmit(event) {
  if (!event.target.matches(".tr form[data-act]")) return;
  event.preventDefault();
  if (acceptTap(event.target)) tapAction(event.target, event.submitter);
}

function onChange({ target: { form } }) {
  if (form?.matches("[data-at-once]:valid")) form.requestSubmit();
}

// Escape shuts a menu, and the space bar works on a link that looks like a button.
function onKey(event) {
  const menu = event.key === "Escape" ? document.querySelector(".tr details.menu[open]") : null;
  if (menu) {
    menu.open = false;
    menu.firstElementChild.focus();
  } else if (event.key === " " && event.target.matches(".tr a:is([role=checkbox], .button, .call)")) {
    event.preventDefault();
    if (!event.repeat) event.target.click();
  }
}

export function watchTaps() {
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  addEventListener("change", onChange);
  addEventListener("keydown", onKey);
}
