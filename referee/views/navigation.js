// Moving between screens with no page load, and a Back button that behaves.

const PAGES = ["/", "/rules", "/tools", "/setup", "/table"];
const scroller = () => document.querySelector('[data-testid="stMain"]');

// Streamlit adds a history step whenever the query changes, which would make Back replay every question
// and every tap. Only a link, or a change of entry, adds one here.
function keepHistoryShort() {
  const push = (window.refereePush = history.pushState.bind(history));
  const screen = (url) => `${url.pathname} ${url.searchParams.get("entry")}`;
  history.pushState = (state, title, url) =>
    screen(new URL(url, location)) === screen(new URL(location))
      ? history.replaceState(state, title, url)
      : push(state, title, url);
}

// The page arrives in pieces, so the old position is held for a moment, or until the player moves.
function restoreScrollOnBack() {
  let holding;
  const letGo = () => clearInterval(holding);
  for (const name of ["pointerdown", "wheel", "keydown"]) addEventListener(name, letGo, { capture: true, passive: true });
  addEventListener("popstate", ({ state }) => {
    letGo();
    if (!state?.scrolled) return;
    const until = performance.now() + 2000;
    holding = setInterval(() => (performance.now() < until ? scroller()?.scrollTo(0, state.scrolled) : letGo()), 30);
  });
}

// Streamlit reruns on `popstate`, so a link costs one rerun and no page load.
function go(url, stay) {
  if (stay) history.replaceState({}, "", url);
  else {
    history.replaceState({ scrolled: scroller()?.scrollTop }, "");
    window.refereePush({}, "", url);
  }
  dispatchEvent(new PopStateEvent("popstate"));
  if (!stay) scroller()?.scrollTo(0, 0);
}

// Null for a link that leaves the app. A fragment's rerun leaves the header as it was, so the keys in
// `data-carry` are taken from the address bar.
function destination(link) {
  const url = new URL(link.getAttribute("href"), location);
  if (url.origin !== location.origin || !PAGES.includes(url.pathname)) return null;
  for (const key of link.dataset.carry?.split(" ").filter(Boolean) ?? []) {
    const now = new URL(location).searchParams.get(key);
    if (now) url.searchParams.set(key, now);
    else url.searchParams.delete(key);
  }
  return url;
}
