// Draws HTML that the server rendered and escaped, and turns taps on it into navigation or actions.
// `surface.py` puts `navigation.js` and `connection.js` in front of this file.

const OUT_OF_TOUCH = "Nothing was changed, because this phone has lost touch with the server. Try again in a moment.";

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

// A save moves what is under the thumb, so the second half of a double tap would land on another button.
function ignoreSecondTaps() {
  let last = null;
  const guard = (tap) => {
    if (!tap.detail) return; // The keyboard.
    if (last && tap.timeStamp - last.timeStamp < 450 && Math.hypot(tap.x - last.x, tap.y - last.y) < 30) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.target.closest(".tr button")) last = tap;
  };
  addEventListener("click", guard, true);
  addEventListener("input", () => (last = null), true); // Typing parts two taps, however quick.
}

// Keeps the focus and the open `<details data-keep>` across a redraw, and what was typed across a reconnection.
function draw(root, html) {
  if (root.drawn === html) return;
  const controls = () => [...root.querySelectorAll("a, button, summary")];
  const focused = controls().indexOf(document.activeElement);
  const open = new Set([...root.querySelectorAll("details[data-keep][open]")].map((each) => each.dataset.keep));
  const fields = () => [...root.querySelectorAll("form :is(input:not([type=hidden]), textarea, select), details")];
  const before = line.resuming ? fields() : [];
  root.innerHTML = root.drawn = html;
  const shape = (all) => all.map((each) => each.tagName + each.name).join();
  if (before.length && shape(before) === shape(fields())) {
    fields().forEach((field, at) => {
      const { open, value, defaultValue } = before[at];
      if (open) field.open = true;
      else if (value !== defaultValue) field.value = value;
    });
  }
  for (const each of root.querySelectorAll("details[data-keep]")) each.open ||= open.has(each.dataset.keep);
  if (root.stayed) controls()[focused]?.focus({ preventScroll: true });
}

export default function ({ data, parentElement, setTriggerValue }) {
  if (!window.refereePush) for (const start of [keepHistoryShort, restoreScrollOnBack, rerunOnReconnect, ignoreSecondTaps]) start();
  const root = parentElement.querySelector(".tr");
  if (data.css) setStyle(data.css);
  if (data.game) document.cookie = `referee_game=${data.game}; Max-Age=34560000; Path=/; SameSite=Lax`;
  if (data.table) followTable(data.table);
  draw(root, data.html);
  const [text, failed, id] = data.notice ?? [];
  if (id && id !== root.noticed) toast(text, failed);
  root.noticed = id;

  const act = (fields) =>
    line.state === "up" ? setTriggerValue("act", { ...fields, sent: String(Date.now()) }) : toast(OUT_OF_TOUCH, true);
  root.onclick = (event) => {
    const button = event.target.closest("button[data-act]");
    if (button) return act(button.dataset);
    if (event.target.closest("button[data-copy]")) return copy(root.querySelector("input[readonly]"));
    const link = event.target.closest("a[href]");
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey || link.hasAttribute("download")) return;
    const url = destination(link);
    if (!url) return;
    event.preventDefault();
    link.closest("details.menu")?.removeAttribute("open");
    if (link.matches("details.menu [aria-current]")) return;
    if (line.state === "down") return toast(OUT_OF_TOUCH, true);
    go(url, (root.stayed = link.hasAttribute("data-stay")));
  };
  root.onsubmit = (event) => {
    event.preventDefault();
    act({ ...event.target.dataset, ...Object.fromEntries(new FormData(event.target)) });
  };
}
