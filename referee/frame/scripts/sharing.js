// Hands a link to the phone's share sheet, or else copies it.

import { here, hrefOf } from "./address.js";
import { BASE } from "./base_path.js";
import { makeElement } from "./elements.js";
import { line } from "./line.js";
import { pendingTaps, queueTap } from "./tap_queue.js";
import { toast } from "./toast.js";

// The newer clipboard API needs HTTPS, which a server on a home network does not have.
export function copy(text) {
  const focused = document.activeElement;
  const field = makeElement("textarea", { className: "tr-unseen", value: text, readOnly: true });
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length); // An iPhone ignores `select`.
  const wasCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  if (wasCopied) toast("Copied.");
  else prompt("Copy this link", text);
}

// Returns the link in the button's `data-share`, or else this screen's, less the keys in `data-without`.
function linkOf(button) {
  const screen = here();
  for (const key of button.dataset.without?.split(" ") ?? []) screen.searchParams.delete(key);
  return location.origin + (button.dataset.share ? BASE + button.dataset.share : hrefOf(screen));
}

function share(button) {
  const url = linkOf(button);
  if (!navigator.share) {
    copy(url);
    return;
  }
  navigator.share({ title: button.dataset.title, url }).catch((error) => {
    if (error.name !== "AbortError") copy(url);
  });
}

// The link must hold the taps that are still on their way, so it waits for them.
export function tapShare(button) {
  if (pendingTaps().length === 0 || line.state !== "up") {
    share(button);
    return;
  }
  const start = () => {
    share(button);
    return false;
  };
  queueTap({ start });
}

// The stylesheet labels the button "Share" or "Copy link" by this class.
export function noteIfCanShare() {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
}
