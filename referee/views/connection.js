// A page that outlives what the server knows of it: after a restart, a long lock, or a change of table in another tab.

const line = (window.refereeLine ??= { state: "up", resuming: false });

// Streamlit reconnects without running the page again, so taps and typing would go to a server that has forgotten
// it. Rerun from the URL, and count as away until that has finished.
function rerunOnReconnect() {
  const app = document.querySelector('[data-testid="stApp"]');
  const settle = () => line.state === "waking" && (line.state = "up");
  new MutationObserver(() => {
    if (app.dataset.testConnectionState !== "CONNECTED") line.state = "down";
    else if (line.state === "down") {
      Object.assign(line, { state: "waking", resuming: true });
      dispatchEvent(new PopStateEvent("popstate"));
      setTimeout(settle, 5000); // A very quick run may never show as running.
    } else if (app.dataset.testScriptState === "notRunning") settle();
  }).observe(app, { attributeFilter: ["data-test-connection-state", "data-test-script-state"] });
  addEventListener("click", () => line.state === "up" && (line.resuming = false), true);
  // Streamlit's own dialog covers the rule on screen and blames the internet. `frame.css` has a banner instead.
  const dismiss = () => line.state === "down" && document.querySelector('[role="dialog"] [aria-label="Close"]')?.click();
  new MutationObserver(dismiss).observe(document.body, { childList: true });
}

// The server reads the table's cookie once for each page load. The newest tab announces its table, and any
// other tab that is at a different one loads again.
function followTable(tag) {
  if (line.table === tag) return;
  const first = !line.table;
  line.table = tag;
  try {
    localStorage.refereeTable = tag;
  } catch {
    return; // With no storage, tabs cannot hear of each other.
  }
  const check = () => (localStorage.refereeTable ?? line.table) !== line.table && location.reload();
  if (first) for (const name of ["storage", "pageshow", "visibilitychange"]) addEventListener(name, check, true);
}
