// The browser's Back and Forward. Streamlit runs the page, and this leaves the old screen behind cleanly.

import { dropUnwrittenAddress, holdAddress } from "./address.js";
import { run } from "./line.js";
import { holdScroll } from "./places.js";
import { dropTapsThatSaveNothing } from "./tap_queue.js";
import { dropComplaint } from "./toast.js";

export function watchBackAndForward() {
  addEventListener("popstate", ({ isTrusted, state }) => {
    if (!isTrusted) return; // The adapter sends this event too, to run a page.
    dropUnwrittenAddress();
    if (run.isUnderWay) holdAddress();
    dropTapsThatSaveNothing();
    dropComplaint();
    if (!location.hash) holdScroll(state?.scrolled ?? 0);
  });
}
