// Listens to Streamlit's socket: notices each run, and a stalled or lost line, and makes good when it comes back.

import { streamlit } from "./adapter.js";
import { here } from "./address.js";
import { addBanner, line, noteRunAskedFor, run, setLineState, showWorking } from "./line.js";
import { replaceScreen } from "./navigation.js";
import { cancelEndOfRun, endRunWhenDrawn, noteConnectionWasLost, startNextTap } from "./tap_queue.js";

const CHECK_EVERY_MS = 500;
const STALLED_AFTER_MS = 3000;
const HANG_UP_AFTER_MS = 10000;
const LAST_CHANCE_MS = 1000;
const PING_IN_A_RUN_MS = 1500;
const PING_WHEN_IDLE_MS = 10000;

let isProbing = false;

function onSent({ rerun }) {
  line.unansweredSince ??= performance.now();
  if (!rerun) return;
  cancelEndOfRun();
  showWorking(true);
  noteRunAskedFor();
}

function onHeard({ started, finished }) {
  line.heardAt = performance.now();
  line.unansweredSince = null;
  if (started) run.hasStarted = true;
  if (line.state === "stalled") {
    setLineState("up");
    startNextTap();
  }
  if (finished && run.hasStarted) endRunWhenDrawn();
}

// Streamlit reconnects without running the page again, so taps would go to a server that may have forgotten it.
function onConnectionChanged(isConnected) {
  if (!isConnected) {
    setLineState("down");
  } else if (line.state === "down") {
    setLineState("waking");
    line.unansweredSince = null;
    noteConnectionWasLost();
    replaceScreen(here());
  }
}

// A socket that is silent while the server answers plain requests will not come back.
async function hangUpIfServerAnswers() {
  if (isProbing) return;
  isProbing = true;
  const answers = await streamlit.serverAnswers();
  setTimeout(() => {
    isProbing = false;
    if (answers && line.state === "stalled") streamlit.hangUp();
  }, LAST_CHANCE_MS);
}

// The server drops a request from a part of the page that has gone. It then answers heartbeats, but starts no run.
function wasRunDropped() {
  const isAwaited = run.isUnderWay && !run.hasStarted;
  return isAwaited && line.heardAt - run.askedAt > PING_IN_A_RUN_MS && !streamlit.isRunning();
}

// Fading Wi-Fi passes no bytes and closes nothing, so only a message that goes unanswered shows it.
function checkLine() {
  if (document.hidden || line.state === "down") return;
  const now = performance.now();
  if (line.unansweredSince !== null) {
    if (now - line.unansweredSince > STALLED_AFTER_MS) setLineState("stalled");
    if (now - line.unansweredSince > HANG_UP_AFTER_MS) hangUpIfServerAnswers();
  } else if (wasRunDropped()) {
    endRunWhenDrawn();
  } else if (now - line.heardAt > (run.isUnderWay ? PING_IN_A_RUN_MS : PING_WHEN_IDLE_MS)) {
    streamlit.ping();
  }
}

// The time for which a phone was locked does not count against the server.
function restartWait() {
  if (line.unansweredSince !== null) line.unansweredSince = performance.now();
}

export function watchRuns() {
  streamlit.watchSocket({ sent: onSent, heard: onHeard });
}

// Call it once, when Streamlit has drawn its page.
export function watchLine() {
  addBanner();
  streamlit.watchConnection(onConnectionChanged);
  setInterval(checkLine, CHECK_EVERY_MS);
  addEventListener("visibilitychange", restartWait, true);
}
