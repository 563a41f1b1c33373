// The first page is HTML that the server sent, and that stands over Streamlit's page until that is ready. Then its
// surfaces move into Streamlit's page as they are, so their folds and typing stay, and nothing moves on the screen.

import { streamlit } from "./adapter.js";
import { here, hrefOf, writeAddressLater } from "./address.js";
import { firstBox, firstPage } from "./elements.js";
import { mounted } from "./mounts.js";

const SCROLL_ENDS_MS = 150;

// What Streamlit has asked to have drawn meanwhile, by the surface's key.
const draws = new Map();
let fingers = 0;
let scrolledAt = Number.NEGATIVE_INFINITY;

export const isOnFirstPage = (element) => Boolean(firstPage()?.contains(element));

// Calls `draw` now, or else at the hand-over, with the surface's root from the first page if it had one.
export function drawAfterFirstPage(key, draw) {
  if (firstPage()) draws.set(key, draw);
  else draw();
}

// Streamlit's first run reads the address, so a question that is in it by then is answered by that run.
function putQuestionInAddress() {
  writeAddressLater(hrefOf(here()));
}

function passQuestionOn(from, wasFocused) {
  const box = streamlit.questionBox();
  if (!box) return;
  if (wasFocused) box.focus({ preventScroll: true });
  if (box.value !== from.value) streamlit.typeQuestion(from.value);
  if (wasFocused) box.setSelectionRange(from.selectionStart, from.selectionEnd);
}

const isBeingMoved = () => fingers > 0 || performance.now() - scrolledAt < SCROLL_ENDS_MS;

// Puts Streamlit's page in the first page's place. Returns false if that has to wait.
export function handOver() {
  const page = firstPage();
  if (!page) return true;
  const keys = [...draws.keys()].filter(mounted); // A second run may have taken some away.
  if (isBeingMoved() || !streamlit.hasMounted(keys.length)) return false;

  const [focused, box, scrolled] = [document.activeElement, firstBox(), page.scrollTop];
  const roots = new Map([...page.querySelectorAll("[data-surface]")].map((root) => [root.surfaceKey, root]));
  // The box is left only for the other one, as a phone puts its keyboard away when no field has the focus.
  page.removeAttribute("id");
  if (box) passQuestionOn(box, focused === box);
  page.remove();
  for (const key of keys) draws.get(key)(roots.get(key));
  draws.clear();
  if (focused !== box) focused.focus({ preventScroll: true });
  streamlit.scroller()?.scrollTo(0, scrolled);
  return true;
}

function countFingers({ touches }) {
  fingers = touches.length;
}

function noteScroll() {
  scrolledAt = performance.now();
}

export function watchFirstPage() {
  const page = firstPage();
  if (!page) return;
  for (const root of page.querySelectorAll("[data-surface]")) root.surfaceKey = root.dataset.surface;
  for (const name of ["touchstart", "touchend", "touchcancel"]) {
    page.addEventListener(name, countFingers, { passive: true });
  }
  page.addEventListener("scroll", noteScroll, { passive: true });
  firstBox()?.addEventListener("input", putQuestionInAddress);
  if (firstBox()?.value) putQuestionInAddress();
}
