// The line to the server: whether it is up, whether a run is under way, and what to do when it comes back.

const BASE = new URL("..", document.currentScript.src).pathname.slice(0, -1);
const STALLED_AFTER = 3000, HANG_UP_AFTER = 10000, PING_WHEN_RUNNING = 1500, PING_WHEN_IDLE = 10000;
const NOTICES = {
  stalled: "The server is not answering, so this page may be out of date. Your taps are kept until it does.",
  down: "Looking for the server. Is its computer awake, and is this phone on the same Wi-Fi?",
};

// `state` is up, stalled (open but silent), down, or waking (back, and running the page again).
const line = (window.refereeLine = {
  state: "up",
  running: true,
  started: false,
  heardAt: 0,
  unansweredSince: null,
  get busy() {
    return this.running || turns.current !== null || turns.waiting.length > 0;
  },
});

function setLine(state) {
  line.state = document.documentElement.dataset.line = state;
  const banner = document.querySelector(".tr-banner");
  if (banner && state !== "waking") banner.textContent = NOTICES[state] ?? "";
}

const showWorking = (working) => document.querySelector(".tr-banner")?.classList.toggle("working", working);

// Streamlit draws a run's last elements, and then mounts their components, a moment after it hears of them.
// A tap that is waiting to read the new page allows longer for that.
function settleWhenDrawn(calm = 0) {
  clearTimeout(line.settling);
  if (calm < (turns.waiting.length ? 8 : 2)) {
    line.settling = setTimeout(() => settleWhenDrawn(streamlit.isRunning() ? 0 : calm + 1), 12);
    return;
  }
  line.running = false;
  showWorking(false);
  if (line.state === "waking") setLine("up");
  turnEnded();
}

function onSent({ rerun }) {
  line.unansweredSince ??= performance.now();
  if (!rerun) return;
  clearTimeout(line.settling);
  showWorking(true);
  Object.assign(line, { running: true, started: false, askedAt: performance.now() });
}

function onHeard({ started, finished }) {
  Object.assign(line, { heardAt: performance.now(), unansweredSince: null });
  line.started ||= started;
  if (line.state === "stalled") {
    setLine("up");
    nextTurn();
  }
  if (finished && line.started) settleWhenDrawn();
}

// Streamlit reconnects without running the page again, so taps would go to a server that may have forgotten it.
function onConnection(connected) {
  if (!connected) return setLine("down");
  if (line.state !== "down") return;
  setLine("waking");
  line.unansweredSince = null;
  if (turns.current) turns.current.cutOff = true;
  go(here(), true);
}

// A socket that is silent while the server answers elsewhere will not come back.
async function hangUpIfAlone() {
  if (line.probing) return;
  line.probing = true;
  const answers = await streamlit.serverAnswers();
  setTimeout(() => {
    line.probing = false;
    if (answers && line.state === "stalled") streamlit.hangUp();
  }, 1000);
}

// Fading Wi-Fi passes no bytes and closes nothing, so only a question that goes unanswered shows it.
function checkLine() {
  const now = performance.now();
  if (document.hidden || line.state === "down") return;
  if (line.unansweredSince !== null) {
    if (now - line.unansweredSince > STALLED_AFTER) setLine("stalled");
    if (now - line.unansweredSince > HANG_UP_AFTER) hangUpIfAlone();
  } else if (line.running && !line.started && line.heardAt - line.askedAt > PING_WHEN_RUNNING && !streamlit.isRunning()) {
    settleWhenDrawn(); // The server dropped the request, as it does for a part of the page that has gone.
  } else if (now - line.heardAt > (line.running ? PING_WHEN_RUNNING : PING_WHEN_IDLE)) streamlit.ping();
}

function watchLine() {
  document.body.append(Object.assign(document.createElement("div"), { className: "tr-banner", role: "status" }));
  streamlit.watchConnection(onConnection);
  setInterval(checkLine, 500);
  addEventListener("visibilitychange", () => (line.unansweredSince &&= performance.now()), true);
}

// Safari drops a cookie that a script set after seven days, so the server is asked to set it again.
function keepChoice(name, value, path) {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  line.keeping?.abort(); // Its reply would put the earlier choice back.
  line.keeping = new AbortController();
  document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=34560000; Path=${path}; SameSite=Lax${secure}`;
  fetch(`${BASE}/keep-choices`, { method: "POST", signal: line.keeping.signal }).catch(() => {});
}

// The server reads the table's cookie once for each page load. The newest tab announces its table, and any
// other tab that is at a different one loads again.
function followTable(tag) {
  if (line.table === tag) return;
  const first = !line.table, name = `refereeTable${BASE}`;
  line.table = tag;
  try {
    localStorage[name] = tag;
  } catch {
    return; // With no storage, tabs cannot hear of each other.
  }
  const check = () => (localStorage[name] ?? line.table) !== line.table && location.reload();
  if (first) for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, check, true);
}

streamlit.watchSocket({ sent: onSent, heard: onHeard });
