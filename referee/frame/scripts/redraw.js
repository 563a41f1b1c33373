// Brings a surface up to date, so that typing, focus, open folds and scroll survive any redraw.
// A surface's root keeps the HTML that it last drew in `drawn`.

import { streamlit } from "./adapter.js";
import { BASE } from "./base_path.js";
import { makeElement } from "./elements.js";
import { FIELDS, holdsTyping } from "./fields.js";
import { patchChildren, patchElement } from "./patch.js";
import { showPrivateChoices } from "./private_choice.js";
import { currentTap } from "./tap_queue.js";

const STRANDED = "Another phone has changed this while you were typing. What you typed is kept here.";

function addBasePath(fragment) {
  for (const name of ["href", "src", "action"]) {
    for (const element of fragment.querySelectorAll(`[${name}^="/"]`)) {
      element.setAttribute(name, BASE + element.getAttribute(name));
    }
  }
}

function parse(html) {
  const fragment = makeElement("template", { innerHTML: html }).content;
  for (const fold of fragment.querySelectorAll("details")) fold.drawnOpen = fold.open;
  if (BASE) addBasePath(fragment);
  return fragment;
}

// Returns what a form is about: its action and all that it sends by itself, apart from the version that it saw.
function subjectOf(form) {
  const hidden = [...form.querySelectorAll("input[type=hidden]")].map(({ name, value }) => [name, value]);
  return JSON.stringify([...Object.entries(form.dataset), ...hidden].filter(([name]) => name !== "seen"));
}

// Keeps a form that has nowhere to go at the top of its surface, until it is saved or discarded.
function strand(root, form) {
  const box = makeElement("div", { className: "notice stranded" });
  const note = makeElement("p", { role: "alert", textContent: STRANDED });
  const discard = makeElement("button", { type: "button", textContent: "Discard it", onclick: () => box.remove() });
  box.append(note, form, discard);
  root.prepend(box);
}

function openFoldsAround(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
    fold.used = true;
  }
}

// A form with typing in it follows its card to another place. If another phone took the card away, the form stays.
function rescue(root, form, formsBefore) {
  const newForms = [...root.querySelectorAll("form")].filter((each) => !formsBefore.includes(each));
  const successors = newForms.filter((each) => subjectOf(each) === subjectOf(form));
  if (successors.length === 1) {
    successors[0].replaceWith(form);
    patchElement(form, successors[0]);
    openFoldsAround(form);
    return;
  }
  const isPlayersOwnDoing = currentTap()?.control || document.activeElement === streamlit.questionBox();
  if (!isPlayersOwnDoing) strand(root, form);
}

// What the player's tap has opened is brought into view, if it asks to be.
function revealNew(root, shownBefore) {
  const opened = [...root.querySelectorAll("[data-reveal]")].find((each) => !shownBefore.includes(each));
  opened?.scrollIntoView({ block: "nearest" });
}

export function redraw(root, html = root.drawn) {
  const focused = document.activeElement;
  const isTyping = focused?.matches(FIELDS);
  const topBefore = isTyping ? focused.getBoundingClientRect().top : null;
  const formsBefore = [...root.querySelectorAll("form")];
  const formsWithTyping = formsBefore.filter(holdsTyping);
  const revealedBefore = [...root.querySelectorAll("[data-reveal]")];

  root.drawn = html;
  patchChildren(root, parse(html));
  showPrivateChoices(root);
  revealNew(root, revealedBefore);

  for (const form of formsWithTyping) {
    if (!root.contains(form)) rescue(root, form, formsBefore);
  }
  if (!focused?.isConnected) return;
  if (document.activeElement !== focused) focused.focus({ preventScroll: true });
  // What is being typed in stays where it is on the screen, even if something arrives above it.
  if (isTyping && !focused.closest(".control")) {
    streamlit.scroller()?.scrollBy(0, focused.getBoundingClientRect().top - topBefore);
  }
}

function markFoldUsed({ target }) {
  const fold = target.closest("details");
  if (fold) fold.used = true;
}

export function watchFolds() {
  addEventListener("click", markFoldUsed, true);
  addEventListener("input", markFoldUsed, true);
}
