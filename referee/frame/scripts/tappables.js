// What links and buttons have in common.

export const TAPPABLE = ".tr :is(button, a[href])";
const STARTS_WITH_PLUS_OR_MINUS = /^\s*[+−]/;

export const labelOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

// Says whether two quick taps on a control count twice, as they do for stepping. On any other they count once.
export function repeats(control) {
  return control.matches("[data-repeat], [data-step]") || STARTS_WITH_PLUS_OR_MINUS.test(control.textContent);
}

// Flips a tick box at once, ahead of the server. Returns a function for the end of the tap, which shows the server's
// word again. Any other control is left as it is.
export function tickAhead(control) {
  if (control.role !== "checkbox") return () => {};
  if (!control.ticksAhead) control.drawnChecked = control.ariaChecked;
  control.ticksAhead = (control.ticksAhead ?? 0) + 1;
  control.ariaChecked = String(control.ariaChecked !== "true");
  return () => {
    control.ticksAhead -= 1;
    if (control.ticksAhead === 0) control.ariaChecked = control.drawnChecked;
  };
}
