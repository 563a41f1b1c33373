// What is known of the line to the server, and the banner that shows it. `connection.js` finds these things out.

import { makeElement } from "./elements.js";

const NOTICES = {
  stalled: "The server is not answering, so this page may be out of date. Your taps are kept until it does.",
  down: "Looking for the server. Is its computer awake, and is this phone on the same Wi-Fi?",
};

export const line = {
  // "up", "stalled" (open but silent), "down", or "waking" (back, and running the page again).
  state: "up",
  heardAt: 0,
  unansweredSince: null,
};

// A run is the server's drawing of the page, or of its body. It is under way from being asked for until it is drawn.
export const run = { isUnderWay: true, hasStarted: false, askedAt: 0 };

const banner = () => document.querySelector(".tr-banner");

export function addBanner() {
  document.body.append(makeElement("div", { className: "tr-banner", role: "status" }));
}

export function setLineState(state) {
  line.state = state;
  document.documentElement.dataset.line = state;
  if (banner() && state !== "waking") banner().textContent = NOTICES[state] ?? "";
}

export function showWorking(isWorking) {
  banner()?.classList.toggle("working", isWorking);
}

export function noteRunAskedFor() {
  Object.assign(run, { isUnderWay: true, hasStarted: false, askedAt: performance.now() });
}

export function noteRunDrawn() {
  run.isUnderWay = false;
  showWorking(false);
  if (line.state === "waking") setLineState("up");
}
