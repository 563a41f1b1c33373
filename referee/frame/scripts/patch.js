// Changes drawn elements in place until they match fresh ones, and leaves alone what the player has done to them.
//
// It reads these marks on elements:
//   edited, begun  a field and a form that hold something of the player's (`fields.js`)
//   drawnOpen      whether the server drew a fold open (`redraw.js`), which is not set on the first page
//   used           a fold in which the player has tapped or typed (`redraw.js`)
//   ticksAhead     how many taps on a tick box are still on their way (`tappables.js`)

import { FIELDS, resetField } from "./fields.js";

const KNOWN_BY_CLASS = ["div", "section", "article", "nav"];
const DIGITS_SPACES_AND_PLURALS = /[\d\s]|s\b/g;

// Returns a fold's summary, without the small print and the counts that may change.
function foldName(fold) {
  const parts = [...(fold.firstElementChild?.childNodes ?? [])].filter((part) => part.nodeName !== "SMALL");
  const summary = parts.map((part) => part.textContent).join("");
  return summary.replace(DIGITS_SPACES_AND_PLURALS, "");
}

// Two elements with the same identity are the same thing, drawn at two times.
function identity(element) {
  const { keep, key, entry, task, act, id, dispute } = element.dataset ?? {};
  const tag = element.localName;
  const name = keep ?? key ?? entry ?? task ?? element.getAttribute("id") ?? element.getAttribute("name");
  if (name) return `${tag} ${name}`;
  if (tag === "details") return `${tag} ${element.matches(".menu") ? element.className : foldName(element)}`;
  if (tag === "form" || tag === "button") return `${tag} ${act} ${id} ${dispute}`;
  return KNOWN_BY_CLASS.includes(tag) ? `${tag} ${element.classList[0]}` : tag;
}

// Tells like elements apart by the forms and folds inside them, as when a new card arrives above one being edited.
function fullIdentity(element) {
  return [element, ...element.querySelectorAll("form, details")].map(identity).join();
}

function groupBy(elements, nameOf) {
  const groups = new Map();
  for (const element of elements) {
    const name = nameOf(element);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(element);
  }
  return groups;
}

// Returns a map from each fresh child to its old self, where it has one. The old children left over are removed.
function pairChildren(old, fresh) {
  const pairs = new Map();
  const unpaired = new Set([...old.children].filter((child) => !child.matches(".stranded")));
  for (const nameOf of [fullIdentity, identity]) {
    const byName = groupBy(unpaired, nameOf);
    for (const child of fresh.children) {
      if (unpaired.size === 0) break;
      const oldSelf = pairs.has(child) ? null : byName.get(nameOf(child))?.shift();
      if (!oldSelf) continue;
      pairs.set(child, oldSelf);
      unpaired.delete(oldSelf);
    }
  }
  for (const child of unpaired) child.remove();
  return pairs;
}

// Removes a node, and returns the one after it.
function removeAndStep(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

export function patchChildren(old, fresh) {
  const pairs = pairChildren(old, fresh);
  let next = old.firstChild; // All that stands before it is up to date.
  while (next?.matches?.(".stranded")) next = next.nextSibling;
  for (const child of [...fresh.childNodes]) {
    const oldSelf = pairs.get(child);
    if (oldSelf) {
      while (next && next.nodeType !== Node.ELEMENT_NODE) next = removeAndStep(next);
      patchElement(oldSelf, child);
    }
    const isSameText = child.nodeType === Node.TEXT_NODE && child.isEqualNode(next);
    if (oldSelf === next || isSameText) next = next.nextSibling;
    else old.insertBefore(oldSelf ?? child, next);
  }
  while (next) next = removeAndStep(next);
}

// Returns the name of the attribute on which the player's word counts over the server's, or null.
function playersAttribute(old, fresh) {
  // The server's word on a fold counts only when it changes, and never shuts one that the player has used.
  const isDrawnAsBefore = old.drawnOpen === undefined || old.drawnOpen === fresh.drawnOpen;
  if (old.localName === "details" && (isDrawnAsBefore || (old.open && old.used))) return "open";
  return old.ticksAhead ? "aria-checked" : null;
}

function copyAttributes(old, fresh, except) {
  for (const name of old.getAttributeNames()) {
    if (name !== except && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== except && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

export function patchElement(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // Rows that hold only text have nothing to keep, and there may be hundreds.
  if (old.localName === "tbody" && !old.querySelector(`a, button, details, ${FIELDS}`)) {
    old.replaceChildren(...fresh.childNodes);
    return;
  }

  // A form that is being filled in goes on naming what the player saw when they began, so that a stale edit is caught.
  const isFrozen = old.matches("form, input[type=hidden]") && old.closest("form")?.begun;
  if (!isFrozen) copyAttributes(old, fresh, playersAttribute(old, fresh));
  else if (old.name === "seen" && old.value !== fresh.value) old.form.classList.add("overtaken");
  old.drawnOpen = fresh.drawnOpen;
  old.drawnChecked = fresh.getAttribute("aria-checked");

  const chosenOption = old.edited && old.localName === "select" ? old.value : null;
  patchChildren(old, fresh);
  if (chosenOption !== null) old.value = chosenOption;
  else if (old.matches(FIELDS) && !old.edited) resetField(old);
}
