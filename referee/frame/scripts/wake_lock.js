// Keeps the screen awake while the page shows an element marked `data-awake`.
// Browsers offer the lock only over HTTPS or on localhost, may refuse it, and let it go whenever the page is hidden.

let lock = null;
let isAsking = false;

const isWanted = () => !document.hidden && document.querySelector(".tr [data-awake]") !== null;

export async function settleWakeLock() {
  if (!navigator.wakeLock || isAsking) return;
  if (isWanted() && (lock === null || lock.released)) {
    isAsking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    isAsking = false;
  }
  if (!isWanted()) lock?.release();
}

// A browser that refused may grant it after a tap.
export function watchWakeLock() {
  document.addEventListener("visibilitychange", settleWakeLock);
  addEventListener("click", settleWakeLock);
}
