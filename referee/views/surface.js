// Draws HTML that the server rendered and escaped, and turns taps on it into navigation or actions.

const PAGES = ["/", "/rules", "/tools", "/setup", "/table"];

// Streamlit adds a history step whenever the query changes, which would make Back replay every question
// and every tap. Only a link adds one here.
function keepHistoryShort() {
  if (window.refereePush) return;
  const push = (window.refereePush = history.pushState.bind(history));
  history.pushState = (state, title, url) =>
    new URL(url, location).pathname === location.pathname
      ? history.replaceState(state, title, url)
      : push(state, title, url);
}

// Streamlit reruns on `popstate`, so a link costs one rerun and no page load.
function go(url, stay) {
  if (stay) history.replaceState({}, "", url);
  else window.refereePush({}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
  if (!stay) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}

// After a restart or a long lock the server has forgotten this page, and Streamlit reconnects without telling it
// again, so taps and typing would go nowhere. Rerun from the URL, and count as away until that has finished.
function rerunOnReconnect() {
  const app = document.querySelector('[data-testid="stApp"]');
  if (!app || window.refereeLine) return;
  const line = (window.refereeLine = { state: "up" });
  const settle = () => line.state === "waking" && (line.state = "up");
  new MutationObserver(() => {
    if (app.dataset.testConnectionState !== "CONNECTED") line.state = "down";
    else if (line.state === "down") {
      line.state = "waking";
      dispatchEvent(new PopStateEvent("popstate"));
      setTimeout(settle, 5000); // A very quick run may never show as running.
    } else if (app.dataset.testScriptState === "notRunning") settle();
  }).observe(app, { attributeFilter: ["data-test-connection-state", "data-test-script-state"] });
}

function toast(text, failed) {
  document.querySelector(".tr-toast")?.remove();
  const box = Object.assign(document.createElement("div"), { className: "tr-toast", textContent: text });
  box.setAttribute("role", failed ? "alert" : "status");
  box.onclick = () => box.remove();
  document.body.append(box);
  setTimeout(() => box.remove(), failed ? 15000 : 4000);
}

// The newer clipboard API needs HTTPS, which a server on a home network does not have.
function copy(field) {
  field.select();
  toast(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.", false);
}

function setStyle(css) {
  const style = document.getElementById("tr-style") ?? document.head.appendChild(document.createElement("style"));
  style.id = "tr-style";
  if (style.textContent !== css) style.textContent = css;
}

// Keeps the focus and the open `<details data-keep>` across a redraw.
function draw(root, html) {
  if (root.drawn === html) return;
  const controls = () => [...root.querySelectorAll("a, button, summary")];
  const focused = controls().indexOf(document.activeElement);
  const open = new Set([...root.querySelectorAll("details[data-keep][open]")].map((each) => each.dataset.keep));
  root.innerHTML = root.drawn = html;
  for (const each of root.querySelectorAll("details[data-keep]")) each.open ||= open.has(each.dataset.keep);
  if (root.stayed) controls()[focused]?.focus({ preventScroll: true });
}

export default function ({ data, parentElement, setTriggerValue }) {
  keepHistoryShort();
  rerunOnReconnect();
  const root = parentElement.querySelector(".tr");
  if (data.css) setStyle(data.css);
  if (data.game) document.cookie = `referee_game=${data.game}; Max-Age=34560000; Path=/; SameSite=Lax`;
  draw(root, data.html);
  const [text, failed, id] = data.notice ?? [];
  if (id && id !== root.noticed) toast(text, failed);
  root.noticed = id;

  const act = (fields) =>
    (window.refereeLine?.state ?? "up") === "up"
      ? setTriggerValue("act", { ...fields, sent: String(Date.now()) })
      : toast("Nothing was saved, because this phone has lost touch with the server. Try again in a moment.", true);
  root.onclick = (event) => {
    const button = event.target.closest("button[data-act]");
    if (button) return act(button.dataset);
    if (event.target.closest("button[data-copy]")) return copy(root.querySelector("input[readonly]"));
    const link = event.target.closest("a[href]");
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey || link.hasAttribute("download")) return;
    const url = new URL(link.getAttribute("href"), location);
    if (url.origin !== location.origin || !PAGES.includes(url.pathname)) return;
    event.preventDefault();
    link.closest("details.menu")?.removeAttribute("open");
    go(url, (root.stayed = link.hasAttribute("data-stay")));
  };
  root.onsubmit = (event) => {
    event.preventDefault();
    act({ ...event.target.dataset, ...Object.fromEntries(new FormData(event.target)) });
  };
}
