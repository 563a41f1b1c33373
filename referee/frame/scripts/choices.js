// Keeps this phone's choices in cookies: its game, and which player holds it. The server reads both.

import { BASE } from "./base_path.js";

const KEPT_SECONDS = 400 * 24 * 3600;

let lastRequest = null;

// Safari drops a cookie that a script set after seven days, so the server is asked to set it again.
function keepChoice(name, value, path) {
  lastRequest?.abort(); // Its reply would put the earlier choice back.
  lastRequest = new AbortController();
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: The newer cookie store needs HTTPS, which a home network lacks.
  document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${KEPT_SECONDS}; Path=${path}; SameSite=Lax${secure}`;
  fetch(`${BASE}/keep-choices`, { method: "POST", signal: lastRequest.signal }).catch(() => {});
}

export function keepGame(game) {
  keepChoice("referee_game", game, BASE || "/");
}

export function watchWhosePhone() {
  addEventListener("click", ({ target }) => {
    const name = target.closest('.tr button[data-act="me"]')?.dataset.name;
    if (name !== undefined) keepChoice("referee_me", name, "/");
  });
}
