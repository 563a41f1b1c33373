// Draws HTML that the server rendered and escaped, and turns taps on it into navigation or actions.
// `referee/server/assets.py` puts the frame's other scripts in front of this one, in the same scope.

const OUT_OF_TOUCH = "Nothing was changed, because this phone has lost touch with the server. Try again in a moment.";
const UNANSWERED = "The server did not confirm that, so it may not have been saved. Check, and try again.";
const DOUBLE_TAP_MS = 450, SURFACES_KEPT = 80;

function toast(text, failed) {
  document.querySelector(".tr-toast")?.remove();
  const box = Object.assign(document.createElement("div"), { className: "tr-toast", textContent: text });
  box.setAttribute("role", failed ? "alert" : "status");
  box.onclick = () => box.remove();
  document.body.append(box);
  setTimeout(() => box.remove(), failed ? 15000 : 4000);
}

// A complaint stays behind on its screen. One that arrives after the tap that leaves has not been read yet.
const dropComplaint = () => document.querySelector('.tr-toast[role="alert"]')?.remove();

// The newer clipboard API needs HTTPS, which a server on a home network does not have.
function copy(text) {
  const back = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { className: "tr-unseen", value: text, readOnly: true });
  document.body.appendChild(field).select();
  field.setSelectionRange(0, text.length); // An iPhone ignores `select`.
  const copied = document.execCommand("copy");
  field.remove();
  back?.focus({ preventScroll: true });
  if (copied) toast("Copied.", false);
  else prompt("Copy this link", text);
}

function share(button) {
  const address = here();
  for (const key of button.dataset.without?.split(" ") ?? []) address.searchParams.delete(key);
  const url = location.origin + (button.dataset.share ? BASE + button.dataset.share : written(address));
  if (!navigator.share) return copy(url);
  navigator.share({ title: button.dataset.title, url }).catch((error) => error.name === "AbortError" || copy(url));
}

// Stepping twice is meant. Anything else that is tapped twice in a row counts once.
const repeats = (control) => control.matches("[data-repeat], [data-step]") || /^\s*[+−]/.test(control.textContent);

// A tap changes what is under the thumb, so the second half of a double tap would land on another control.
function ignoreSecondTap(tap) {
  if (!tap.detail) return; // The keyboard.
  const last = line.lastTap, control = tap.target.closest(".tr :is(button, a[href])");
  if (last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < 30) {
    tap.preventDefault();
    tap.stopPropagation();
  } else line.lastTap = control && !repeats(control) ? tap : null;
}

// A tick shows at once, and gives way to the server's word when its turn ends.
function tickAhead(control) {
  if (control.role !== "checkbox") return () => {};
  if (!control.hoping) control.drawnChecked = control.ariaChecked;
  control.hoping = (control.hoping ?? 0) + 1;
  control.ariaChecked = String(control.ariaChecked !== "true");
  return () => --control.hoping || (control.ariaChecked = control.drawnChecked);
}

const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

// By its turn the screen may have moved on. The link then gives its new address, or else the change that it stood for.
function tapLink(link, url) {
  const name = nameOf(link), from = new URLSearchParams(shown.search), drawnFor = shown.search;
  const root = link.closest(".tr"), drawnAtTap = root.drawn;
  const start = () => {
    if (!root.isConnected && link.hasAttribute("data-stay")) return false;
    if (root.drawn !== drawnAtTap && link.isConnected && nameOf(link) === name) return follow(link, destination(link) ?? url);
    if (shown.search === drawnFor || !link.hasAttribute("data-stay")) return follow(link, url);
    const now = here();
    for (const key of from.keys()) if (!url.searchParams.has(key)) now.searchParams.delete(key);
    for (const [key, value] of url.searchParams) if (from.get(key) !== value) now.searchParams.set(key, value);
    revise(now);
  };
  // The bar does not wait for a slow calculator.
  const unhindered = !turns.waiting.length && !turns.current?.event && performance.now() > turns.notBefore;
  if (!link.closest(".top") || !unhindered) return takeTurn({ control: link, start, end: tickAhead(link) });
  const wasRunning = line.running;
  start();
  if (wasRunning) leftRunBehind();
}

// The tick boxes that go with every action inside a `data-shared-fields` element, although they are in no form.
const sharedFields = (control) => [...(control.closest("[data-shared-fields]")?.querySelectorAll("input") ?? [])].filter((field) => !field.form);

function afterAction(control, root, { text, failed, next }) {
  if (text) toast(text, failed);
  else if (!failed) dropComplaint();
  const form = control.closest("form"), fold = control.closest("details:not([data-keep])");
  if (form) form.begun = false;
  if (!failed) {
    form?.querySelectorAll(FIELDS).forEach(resetField);
    sharedFields(control).forEach(resetField);
    control.closest(".stranded")?.remove();
    if (fold && !repeats(control) && control.role !== "checkbox") Object.assign(fold, { open: fold.drawnOpen, used: false });
  }
  if (form) redraw(root);
  if (next) go(new URL(next.startsWith("/") ? BASE + next : next, location), false);
}

function act(control, submitter) {
  const root = control.closest(".tr"), untick = tickAhead(control), key = root.surface;
  const typed = () => (control.localName === "form" ? new FormData(control, submitter) : []);
  const ticked = control.role === "checkbox" ? { checked: control.ariaChecked } : {};
  const shared = () => sharedFields(control).filter((field) => field.checked).map(({ name, value }) => [name, value]);
  const read = () => ({ ...control.dataset, ...Object.fromEntries([...shared(), ...typed()]), ...ticked });
  // An action names what the player saw, unless a value that they have just entered is still on its way.
  let fields = pendingTurns().some((turn) => turn.typed) ? null : read();
  // A second step goes on from where the first will end.
  const stepsAgain = control.localName === "button" && repeats(control) && isPending(control), name = nameOf(control);
  const send = () => {
    if (stepsAgain && control.isConnected && !control.disabled && nameOf(control) === name) fields = read();
    return mounted.get(key).send({ ...(fields ??= read()), event });
  };
  const event = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const turn = {
    control,
    event,
    start: () => (mounted.get(key).parent.isConnected ? send() : false),
    end() {
      untick();
      control.removeAttribute("aria-busy");
      afterAction(control, root, turn.receipt ?? { text: UNANSWERED, failed: true });
    },
  };
  control.setAttribute("aria-busy", "true");
  takeTurn(turn);
}

function isHeard(control) {
  if (line.state === "down") toast(OUT_OF_TOUCH, true);
  return line.state !== "down" && (repeats(control) || control.role === "checkbox" || !isPending(control));
}

// A button that leaves the screen can name a form whose typing it must not leave behind.
function sendsFormFirst({ dataset: { after, afterSays } }) {
  const form = after && document.querySelector(`.tr form[data-act="${after}"]`);
  if (!form?.begun) return false;
  toast(afterSays, false);
  form.requestSubmit();
  return true;
}

function onClick(event) {
  const control = event.target.closest(".tr :is(button, a[href])");
  if (!control) return;
  if (control.matches("[data-step]")) return step(control);
  commitTyping();
  if (control.matches("button[data-act]")) {
    event.preventDefault();
    return isHeard(control) && !sendsFormFirst(control) && act(control);
  }
  if (control.matches("[data-share]")) {
    // The link must hold the taps that are still on their way.
    return pendingTurns().length && line.state === "up" ? takeTurn({ start: () => (share(control), false) }) : share(control);
  }
  if (control.matches("[data-copy]")) return copy(control.closest(".tr").querySelector("input[readonly]").value);
  const url = control.matches("a:not([download], [target])") && destination(control);
  if (!url || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  control.closest("details.menu")?.removeAttribute("open");
  if (!control.hasAttribute("data-stay")) dropComplaint();
  if (!control.matches("details.menu [aria-current]") && isHeard(control)) tapLink(control, url);
}

function onSubmit(event) {
  if (!event.target.matches(".tr form[data-act]")) return;
  event.preventDefault();
  if (isHeard(event.target)) act(event.target, event.submitter);
}

function onKey(event) {
  const menu = event.key === "Escape" && document.querySelector(".tr details.menu[open]");
  if (menu) {
    menu.open = false;
    menu.firstElementChild.focus();
  } else if (event.key === " " && event.target.matches(".tr a:is([role=checkbox], .button, .call)")) {
    event.preventDefault();
    if (!event.repeat) event.target.click();
  }
}

// A surface's elements are kept for each screen, so that coming back finds its folds and its half-typed text.
const mounted = new Map(), kept = new Map();
let typingIn = null;

function rootFor(key, screen, parent) {
  const name = `${key} ${screen}`, there = parent.querySelector(".tr");
  const root = kept.get(name) ?? Object.assign(document.createElement("div"), { className: "tr", surface: key });
  kept.delete(name);
  kept.set(name, root);
  if (kept.size > SURFACES_KEPT) kept.delete(kept.keys().next().value);
  if (there !== root) {
    there.replaceWith(root);
    // Streamlit builds a surface's place anew when something is put before it.
    if (root.contains(typingIn) && document.activeElement === document.body) typingIn.focus({ preventScroll: true });
  }
  return root;
}

function showFrame({ game, colour, table, change }) {
  if (!shown.game) watchLine();
  if (shown.game !== game) keepChoice("referee_game", game, BASE || "/");
  shown.game = game;
  document.documentElement.style.setProperty("--game", colour);
  document.querySelector('meta[name="theme-color"]').content = colour;
  if (table) followTable(table);
  if (change) followChanges(change, refresh, BASE);
}

// `change` is the table's change number, as of this run of the page's body.
function showBody({ key, body: change }) {
  shown.body = key;
  followChanges(change, refresh, BASE);
}

// Streamlit calls this whenever a surface is mounted or its data changes.
window.refereeDraw = ({ data, parentElement, setTriggerValue }) => {
  mounted.set(data.key, { parent: parentElement, send: (fields) => streamlit.withoutDelay(() => setTriggerValue("act", fields)) });
  if (data.game) showFrame(data);
  if (data.body) showBody(data);
  if (data.instead && here().searchParams.has("resume")) go(new URL(BASE + data.instead, location), true);
  const root = rootFor(data.key, data.screen, parentElement);
  if (root.drawn !== data.html) redraw(root, data.html);
  const [event, text, failed, next] = data.receipt ?? [], turn = turns.current;
  if (!event || event !== turn?.event || turn.receipt) return;
  turn.receipt = { text, failed, next };
  if (turn.overdue && !line.running) settleWhenDrawn();
};

addEventListener("click", ignoreSecondTap, true);
addEventListener("input", () => (line.lastTap = null), true); // Typing parts two taps, however quick.
addEventListener("focusin", ({ target }) => (typingIn = target.matches?.(FIELDS) ? target : null));
addEventListener("pointerdown", ({ target }) => target === typingIn || (typingIn = null), true);
addEventListener("click", onClick);
addEventListener("submit", onSubmit);
addEventListener("change", ({ target: { form } }) => form?.matches("[data-at-once]:valid") && form.requestSubmit());
addEventListener("keydown", onKey);

// The bar keeps clear of the home indicator, and gets out of the keyboard's way.
addEventListener("DOMContentLoaded", () => (document.querySelector('meta[name="viewport"]').content += ", viewport-fit=cover"));
visualViewport.addEventListener("resize", () =>
  document.documentElement.classList.toggle("keyboard", visualViewport.height * visualViewport.scale < innerHeight * 0.75),
);
document.documentElement.classList.toggle("can-share", "share" in navigator);
