// Moves between screens with no page load.

import { streamlit } from "./adapter.js";
import {
  addHistoryStep,
  flushAddress,
  here,
  hrefOf,
  isSameScreen,
  releaseAddress,
  writeAddressLater,
} from "./address.js";
import { mountedBody } from "./mounts.js";
import { holdScroll, rememberPlace } from "./places.js";

const KEYS_OF_THE_HEADER = ["game", "tool", "view", "joined"];

// Opens another screen, with a history step.
export function openScreen(url, scrolled = 0) {
  flushAddress();
  releaseAddress();
  rememberPlace();
  history.replaceState({ scrolled: streamlit.scroller()?.scrollTop }, "", hrefOf(here()));
  addHistoryStep(hrefOf(url));
  streamlit.rerun();
  holdScroll(scrolled);
}

// Runs the whole page at `url`, with no history step, and keeps the scroll position.
export function replaceScreen(url) {
  flushAddress();
  releaseAddress();
  history.replaceState(history.state, "", hrefOf(url));
  streamlit.rerun();
}

// Draws this screen again, at `url` or else as it is. Where the page has a body that can run alone, only that does.
export function reviseScreen(url) {
  const body = mountedBody();
  const target = url ?? new URL(location);
  if (!body || !isSameScreen(target, KEYS_OF_THE_HEADER)) {
    replaceScreen(target);
    return;
  }
  if (url) writeAddressLater(hrefOf(url));
  body.send({ act: "redraw", query: url?.search.slice(1) });
}
