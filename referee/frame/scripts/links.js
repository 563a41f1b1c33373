// Follows a tapped link to another of the app's screens.

import { drawnFor, here, holdAddress } from "./address.js";
import { pageOf } from "./base_path.js";
import { run } from "./line.js";
import { openScreen, reviseScreen } from "./navigation.js";
import { holdScroll, placeBehind } from "./places.js";
import { canSkipQueue, queueTap } from "./tap_queue.js";
import { labelOf, tickAhead } from "./tappables.js";

const PAGES = ["/", "/rules", "/tools", "/tonight", "/setup", "/table", "/books"];

// Returns the URL that a link leads to, or null if it leaves the app. A run of the body leaves the header as it was,
// so the keys in a link's `data-carry` are taken from this screen's address.
export function destinationOf(link) {
  const href = link.getAttribute("href");
  const url = new URL(href, location);
  if (href.startsWith("#") || url.origin !== location.origin || !PAGES.includes(pageOf(url))) return null;
  for (const key of link.dataset.carry?.split(" ").filter(Boolean) ?? []) {
    const value = here().searchParams.get(key);
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  return url;
}

// A tab opens where it was left. Tapped again, it goes to its start.
function follow(link, url) {
  const place = placeBehind(link, url);
  if (place) {
    const left = new URL(place.href, location);
    if (pageOf(left) !== pageOf(url)) left.searchParams.set("resume", 1); // Setup sends it on if a game is going.
    openScreen(left, place.scrolled);
  } else if (link.hasAttribute("data-stay")) {
    reviseScreen(url);
  } else {
    openScreen(url);
  }
  if (link.hasAttribute("data-top")) holdScroll(0);
}

// Returns this screen's URL, with the changes that lead from the query `before` to the query `after`.
function hereWithChange(before, after) {
  const url = here();
  for (const key of before.keys()) {
    if (!after.has(key)) url.searchParams.delete(key);
  }
  for (const [key, value] of after) {
    if (before.get(key) !== value) url.searchParams.set(key, value);
  }
  return url;
}

// A tap may wait in the queue while the screen moves on. The link then gives its new address, or else the change that
// it stood for.
export function tapLink(link, url) {
  const root = link.closest(".tr");
  const atTap = { label: labelOf(link), search: drawnFor.search, html: root.drawn };
  const start = () => {
    const stays = link.hasAttribute("data-stay");
    if (stays && !root.isConnected) return false;
    const wasRedrawn = root.drawn !== atTap.html && link.isConnected && labelOf(link) === atTap.label;
    if (wasRedrawn) follow(link, destinationOf(link) ?? url);
    else if (!stays || drawnFor.search === atTap.search) follow(link, url);
    else reviseScreen(hereWithChange(new URLSearchParams(atTap.search), url.searchParams));
  };

  // The bar does not wait for a slow calculator.
  if (link.closest(".top") && canSkipQueue()) {
    const leavesRunBehind = run.isUnderWay;
    start();
    if (leavesRunBehind) holdAddress();
  } else {
    queueTap({ control: link, start, end: tickAhead(link) });
  }
}
