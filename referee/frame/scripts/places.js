// Remembers where the player was in each tab, and scrolls back there. A place is `{ href, scrolled }`.

import { streamlit } from "./adapter.js";
import { here, hrefOf } from "./address.js";
import { BASE, pageOf } from "./base_path.js";
import { run } from "./line.js";

const KEYS_SHOWN_ONCE = ["joined", "bad-link", "icon"];
const HOLD_EVERY_MS = 30;
const HOLDS_AFTER_THE_RUN = 15;

let scrollTimer = null;

// Returns the names under which an address is remembered: for the bar's tab, and for the tab within its page.
function tabsOf(url) {
  const get = (key) => url.searchParams.get(key) ?? "";
  const page = pageOf(url);
  const pageInBar = page === "/setup" ? "/tonight" : page;
  const game = get("entry").split(".")[0] || get("game");
  const view = get("view") === "all" ? "" : get("view");
  const within = get("tool") || view || get("entry");
  return { bar: `${BASE}${pageInBar} ${game}`, inner: `${BASE}${page} ${game} ${within}` };
}

// Only the latest place in each tab is kept, and only until the browser's tab is closed.
export function rememberPlace() {
  const url = here();
  for (const key of KEYS_SHOWN_ONCE) url.searchParams.delete(key);
  const place = JSON.stringify({ href: hrefOf(url), scrolled: streamlit.scroller()?.scrollTop ?? 0 });
  try {
    for (const tab of Object.values(tabsOf(url))) sessionStorage[tab] = place;
  } catch {
    // With no storage, a tab opens at its start.
  }
}

// Returns where the tab that a link opens was left. Null if it never was, or if the link is no tab or the open one.
export function placeBehind(link, url) {
  if (!link.closest("nav.pages, nav.tabs") || link.hasAttribute("aria-current")) return null;
  const { bar, inner } = tabsOf(url);
  try {
    return JSON.parse(sessionStorage[link.closest("nav.pages") ? bar : inner]);
  } catch {
    return null;
  }
}

function letScrollGo() {
  clearInterval(scrollTimer);
}

// The page arrives in pieces, so a position is held until it is all there, or until the player moves.
export function holdScroll(top) {
  const scroll = () => streamlit.scroller()?.scrollTo(0, top);
  letScrollGo();
  scroll();
  if (!top) return;
  let holdsLeft = HOLDS_AFTER_THE_RUN;
  scrollTimer = setInterval(() => {
    if (!run.isUnderWay) holdsLeft -= 1;
    if (holdsLeft < 0) letScrollGo();
    else scroll();
  }, HOLD_EVERY_MS);
}

export function watchScrolling() {
  for (const name of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(name, letScrollGo, { capture: true, passive: true });
  }
}
