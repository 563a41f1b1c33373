// One short message at a time, above the bar. A message about a failure is a complaint.

import { makeElement } from "./elements.js";

const MESSAGE_MS = 4000;
const COMPLAINT_MS = 15000;

function show(text, role, shownForMs) {
  document.querySelector(".tr-toast")?.remove();
  const box = makeElement("div", { className: "tr-toast", textContent: text, onclick: () => box.remove() });
  box.setAttribute("role", role);
  document.body.append(box);
  setTimeout(() => box.remove(), shownForMs);
}

export const toast = (text) => show(text, "status", MESSAGE_MS);
export const complain = (text) => show(text, "alert", COMPLAINT_MS);

// Call it as the player leaves a screen, and not on arrival: a complaint that comes in between has not been read yet.
export function dropComplaint() {
  document.querySelector('.tr-toast[role="alert"]')?.remove();
}
