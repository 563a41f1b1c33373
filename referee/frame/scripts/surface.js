// Draws a surface: a piece of HTML that `surface.py` rendered and escaped. Its root element has the class `tr`.

import { streamlit } from "./adapter.js";
import { drawnFor, here } from "./address.js";
import { BASE } from "./base_path.js";
import { keepGame } from "./choices.js";
import { watchLine } from "./connection.js";
import { makeElement } from "./elements.js";
import { FIELDS } from "./fields.js";
import { drawAfterFirstPage } from "./first_page.js";
import { followChanges } from "./live.js";
import { noteMount } from "./mounts.js";
import { replaceScreen } from "./navigation.js";
import { announceTable } from "./other_tabs.js";
import { redraw } from "./redraw.js";
import { noteReceipt } from "./tap_queue.js";

const ROOTS_KEPT = 80;

// A surface's elements are kept for each screen, so that coming back finds its folds and its half-typed text.
// The one that was drawn longest ago comes first.
const roots = new Map();
let typingIn = null;

function rootFor(key, screen, firstRoot) {
  const name = `${key} ${screen}`;
  const root = roots.get(name) ?? firstRoot ?? makeElement("div", { className: "tr", surfaceKey: key });
  roots.delete(name);
  roots.set(name, root);
  if (roots.size > ROOTS_KEPT) roots.delete(roots.keys().next().value);
  return root;
}

function putInPlace(root, parent) {
  const standing = parent.querySelector(".tr");
  if (standing === root) return;
  standing.replaceWith(root);
  // Streamlit builds a surface's place anew when something is put before it, which drops the focus.
  if (root.contains(typingIn) && document.activeElement === document.body) typingIn.focus({ preventScroll: true });
}

// What slides sideways may say where it opens, as a share of its width.
function slideToOpenings(root) {
  for (const each of root.querySelectorAll("[data-opens-at]")) {
    each.scrollLeft = each.dataset.opensAt * each.scrollWidth;
  }
}

// The header's surface brings what holds for the whole page.
function applyHeader({ game, colour, table, change }) {
  if (drawnFor.game === null) watchLine();
  if (drawnFor.game !== game) keepGame(game);
  drawnFor.game = game;
  document.documentElement.style.setProperty("--game", colour);
  document.querySelector('meta[name="theme-color"]').content = colour;
  if (table) announceTable(table);
  if (change) followChanges(change);
}

// Streamlit calls this whenever a surface is mounted or its data changes. Beside `key`, `screen`, `html` and the last
// action's `receipt`, the data may have:
//   game     on the header, with the other keys of `applyHeader`
//   body     on the surface that starts the page's body: the table's change number as of this run
//   instead  a path to go on to, if the player came here only because a tab was left here
export function drawSurface({ data, parentElement, setTriggerValue }) {
  const send = (fields) => streamlit.sendAction(setTriggerValue, fields);
  noteMount(data.key, parentElement, send, Boolean(data.body));
  if (data.game) applyHeader(data);
  if (data.body) followChanges(data.body);
  if (data.instead && here().searchParams.has("resume")) replaceScreen(new URL(BASE + data.instead, location));

  drawAfterFirstPage(data.key, (firstRoot) => {
    const root = rootFor(data.key, data.screen, firstRoot);
    putInPlace(root, parentElement);
    if (root.drawn !== data.html) {
      redraw(root, data.html);
      slideToOpenings(root);
    }
  });

  const [eventId, text, failed, next] = data.receipt ?? [];
  noteReceipt(eventId, { text, failed, next });
}

function noteFocus({ target }) {
  typingIn = target.matches?.(FIELDS) ? target : null;
}

function noteTouch({ target }) {
  if (target !== typingIn) typingIn = null;
}

export function watchFocus() {
  addEventListener("focusin", noteFocus);
  addEventListener("pointerdown", noteTouch, true);
}
