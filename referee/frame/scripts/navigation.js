// Moving between screens with no page load. Back, and each tab, return to where the player was.

const PAGES = ["/", "/rules", "/tools", "/tonight", "/setup", "/table", "/books"];
const SAID_ONCE = ["joined", "bad-link"];
const shown = { game: null, search: location.search, body: null };

const pageOf = (url) => (url.pathname.startsWith(BASE) ? url.pathname.slice(BASE.length) || "/" : null);
const sameIn = (url, ...keys) => keys.every((key) => url.searchParams.get(key) === new URL(location).searchParams.get(key));

// A change of address costs a browser as much as a redraw, so one within a screen waits until the run is drawn.
const unwritten = { href: null, timer: null };

function writeLater(href) {
  clearTimeout(unwritten.timer);
  Object.assign(unwritten, { href, timer: href && setTimeout(writeAddress, 250) });
}

function writeAddress() {
  if (unwritten.href) history.replaceState(history.state, "", unwritten.href);
  writeLater(null);
}

// A run that the player has left behind still writes its own address. So where they went is held until the line is
// quiet, and is then run again if anything wrote over it.
let headingFor = null;

const leftRunBehind = () => (headingFor = { href: location.href, overwritten: false });

function arrive() {
  const { href, overwritten } = headingFor ?? {};
  headingFor = null;
  if (href && (overwritten || href !== location.href)) turns.waiting.unshift({ start: () => go(new URL(href), true) });
}

// Only a link, or a change of entry, adds a history step. Otherwise Back would replay every question and every tap.
const pushStep = streamlit.watchAddress((url) => {
  if (headingFor) return void (headingFor.overwritten = true);
  if (pageOf(url) === pageOf(location) && sameIn(url, "entry")) return writeLater(url.href);
  writeAddress();
  pushStep({}, "", url);
});

// This screen's address, with the question as it stands in its box, and the game even if it came from the cookie.
function here() {
  writeAddress();
  const url = new URL(location), box = pageOf(url) === "/" && streamlit.questionBox();
  url.hash = "";
  if (box && box.value) url.searchParams.set("q", box.value);
  else if (box) url.searchParams.delete("q");
  if (shown.game && !url.searchParams.has("game") && !url.searchParams.has("entry")) url.searchParams.set("game", shown.game);
  return url;
}

// Commas and colons may stand bare in a query, as the server writes them.
const written = (url) => url.pathname + url.search.replaceAll("%2C", ",").replaceAll("%3A", ":");

// The names under which an address is remembered: for the bar's tab, and for the tab within its page.
function tabsOf(url) {
  const get = (key) => url.searchParams.get(key) ?? "";
  const game = get("entry").split(".")[0] || get("game"), page = pageOf(url);
  const within = get("tool") || get("view").replace(/^all$/, "") || get("entry");
  return { bar: `${BASE}${page === "/setup" ? "/tonight" : page} ${game}`, inner: `${BASE}${page} ${game} ${within}` };
}

// Only the latest place in each tab is kept, and only until the browser's tab is closed.
function rememberPlace() {
  const url = here(), scrolled = streamlit.scroller()?.scrollTop ?? 0;
  for (const key of SAID_ONCE) url.searchParams.delete(key);
  try {
    for (const tab of Object.values(tabsOf(url))) sessionStorage[tab] = JSON.stringify({ href: written(url), scrolled });
  } catch {
    // With no storage, a tab opens at its start.
  }
}

function placeIn(tab) {
  try {
    return JSON.parse(sessionStorage[tab]);
  } catch {
    return null;
  }
}

// The page arrives in pieces, so a position is held until it is all there, or until the player moves.
let holdingScroll;
function holdScroll(top) {
  clearInterval(holdingScroll);
  streamlit.scroller()?.scrollTo(0, top);
  let left = 15;
  if (top) holdingScroll = setInterval(() => (line.running || left-- ? streamlit.scroller()?.scrollTo(0, top) : clearInterval(holdingScroll)), 30);
}

// With `stay`, the scroll position is kept and no history step is added.
function go(url, stay, scrolled = 0) {
  writeAddress();
  headingFor = null;
  if (stay) history.replaceState(history.state, "", written(url));
  else {
    rememberPlace();
    history.replaceState({ scrolled: streamlit.scroller()?.scrollTop }, "", written(here()));
    pushStep({}, "", written(url));
  }
  streamlit.rerun();
  if (!stay) holdScroll(scrolled);
}

// Stays on this screen, at `url` or else as it is. Where the page has a body that can run alone, only that does.
function revise(url) {
  const body = mounted.get(shown.body), to = url ?? new URL(location);
  const isSame = pageOf(to) === pageOf(location) && sameIn(to, "game", "tool", "view", "joined");
  if (!isSame || !body?.parent.isConnected) return go(to, true);
  if (url) writeLater(written(url));
  body.send({ act: "redraw", query: url?.search.slice(1) });
}

// Null for a link that leaves the app. A fragment's rerun leaves the header as it was, so the keys in
// `data-carry` are taken from this screen's address.
function destination(link) {
  const href = link.getAttribute("href"), url = new URL(href, location);
  if (href.startsWith("#") || url.origin !== location.origin || !PAGES.includes(pageOf(url))) return null;
  for (const key of link.dataset.carry?.split(" ").filter(Boolean) ?? []) {
    const now = here().searchParams.get(key);
    if (now) url.searchParams.set(key, now);
    else url.searchParams.delete(key);
  }
  return url;
}

// A tab opens where it was left. Tapped again, it goes to its start.
function follow(link, url) {
  const level = link.closest("nav.pages") ? "bar" : link.closest("nav.tabs") ? "inner" : null;
  const place = level && !link.hasAttribute("aria-current") && placeIn(tabsOf(url)[level]);
  const to = place ? new URL(place.href, location) : url;
  if (pageOf(to) !== pageOf(url)) to.searchParams.set("resume", 1); // Setup sends it on if a game is going.
  if (!place && link.hasAttribute("data-stay")) revise(to);
  else go(to, false, place?.scrolled);
  if (link.hasAttribute("data-top")) holdScroll(0);
}

for (const name of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(name, () => clearInterval(holdingScroll), { capture: true, passive: true });
}
addEventListener("popstate", ({ isTrusted, state }) => {
  if (!isTrusted) return;
  writeLater(null);
  if (line.running) leftRunBehind();
  dropTurns();
  dropComplaint();
  if (!location.hash) holdScroll(state?.scrolled ?? 0);
});
