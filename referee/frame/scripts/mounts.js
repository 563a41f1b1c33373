// Knows where Streamlit has mounted each surface, and how to send the server something from it.

const mounts = new Map();
let bodyKey = null;

// `send(fields)` sends an action, and `isBody` marks the surface whose actions run the page's body alone.
export function noteMount(key, parent, send, isBody) {
  mounts.set(key, { parent, send });
  if (isBody) bodyKey = key;
}

// Returns `{ parent, send }` for a surface, or null if it is no longer on the page.
export function mounted(key) {
  const mount = mounts.get(key);
  return mount?.parent.isConnected ? mount : null;
}

export const mountedBody = () => mounted(bodyKey);
