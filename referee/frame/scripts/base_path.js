// Where the app is on its server.

// The server's base path, such as "/club", or else "". This file is served at `<base>/frame/<version>/base_path.js`.
export const BASE = new URL("../..", import.meta.url).pathname.slice(0, -1);

// Returns a URL's path within the app, such as "/rules", or null if it is outside.
export function pageOf(url) {
  if (!url.pathname.startsWith(BASE)) return null;
  return url.pathname.slice(BASE.length) || "/";
}
