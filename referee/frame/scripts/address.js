// Reads and writes the address bar, which holds all that a screen shows.

import { streamlit } from "./adapter.js";
import { pageOf } from "./base_path.js";
import { firstBox } from "./elements.js";

const WRITE_AFTER_MS = 250;

// What the screen was last drawn for: its game, and the query in its address.
export const drawnFor = { game: null, search: location.search };

// A change of address costs a browser as much as a redraw, so one within a screen waits until the run is drawn.
const unwritten = { href: null, timer: null };

// Where the player went while a run was under way: `{ href, wasOverwritten }`, or null.
let held = null;

let pushState = null;

// Returns a URL's path and query. Commas and colons stand bare in it, as the server writes them.
export function hrefOf(url) {
  return url.pathname + url.search.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

// Says whether a URL is on the page in the address bar, with the same values for these keys.
export function isSameScreen(url, keys) {
  const now = new URLSearchParams(location.search);
  return pageOf(url) === pageOf(location) && keys.every((key) => url.searchParams.get(key) === now.get(key));
}

export function dropUnwrittenAddress() {
  clearTimeout(unwritten.timer);
  unwritten.href = null;
}

export function writeAddressLater(href) {
  clearTimeout(unwritten.timer);
  unwritten.href = href;
  unwritten.timer = setTimeout(flushAddress, WRITE_AFTER_MS);
}

// Writes the address that is waiting, if there is one.
export function flushAddress() {
  if (unwritten.href) history.replaceState(history.state, "", unwritten.href);
  dropUnwrittenAddress();
}

export function addHistoryStep(url) {
  pushState(url);
}

// Returns this screen's URL, with the question as it stands in its box, and the game even if it came from the cookie.
export function here() {
  flushAddress();
  const url = new URL(location);
  const query = url.searchParams;
  url.hash = "";
  const questionBox = pageOf(url) === "/" ? (firstBox() ?? streamlit.questionBox()) : null;
  if (questionBox?.value) query.set("q", questionBox.value);
  else if (questionBox) query.delete("q");
  if (drawnFor.game && !query.has("game") && !query.has("entry")) query.set("game", drawnFor.game);
  return url;
}

// A run that the player has left behind still writes its own address. This holds the present one against that.
export function holdAddress() {
  held = { href: location.href, wasOverwritten: false };
}

// Ends the hold. Returns the held URL if a run tried to change it, as its page must then be run again, or else null.
export function releaseAddress() {
  const wasDisturbed = held && (held.wasOverwritten || held.href !== location.href);
  const url = wasDisturbed ? new URL(held.href) : null;
  held = null;
  return url;
}

// Only a link, or a change of entry, adds a history step. Otherwise Back would replay every question and every tap.
function onAddressFromServer(url) {
  if (held) {
    held.wasOverwritten = true;
  } else if (isSameScreen(url, ["entry"])) {
    writeAddressLater(url.href);
  } else {
    flushAddress();
    addHistoryStep(url);
  }
}

export function watchHistory() {
  pushState = streamlit.watchAddress(onAddressFromServer);
}
