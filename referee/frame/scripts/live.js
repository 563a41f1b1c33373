// Keeps a page in step with its table. The server sends the table's change number, and the page asks for its own
// rerun at a moment when that disturbs nothing. A page that nobody is looking at waits until it is seen again.

const tableFeed = { drawn: null, heard: null, timer: null, socket: null, failures: 0, waiting: false };
const FEED_CHECK_MS = 10000;

function followChanges(drawn, refresh, base) {
  const first = tableFeed.drawn === null;
  tableFeed.drawn = drawn;
  if (!first) return;

  const catchUp = () => {
    clearTimeout(tableFeed.timer);
    const { heard, drawn } = tableFeed;
    if (heard === null || document.hidden) return;
    // A lower number is old news, except 0: the host has then removed the table.
    const behind = heard !== drawn && (heard === "0" || !(Number(heard) < Number(drawn)));
    if (behind && refresh() === false) tableFeed.timer = setTimeout(catchUp, 100);
    else tableFeed.heard = null;
  };
  const listen = () => {
    const old = tableFeed.socket;
    const socket = (tableFeed.socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}/live`));
    tableFeed.waiting = false;
    old?.close();
    socket.onmessage = ({ data }) => {
      Object.assign(tableFeed, { failures: 0, waiting: false });
      if (!data || data === socket.last) return;
      tableFeed.heard = socket.last = data;
      catchUp();
    };
    const retry = () => tableFeed.socket === socket && listen();
    socket.onclose = () => setTimeout(retry, Math.min(250 * 2 ** tableFeed.failures++, 1500));
  };
  // A phone that slept or changed network may hold a socket that is dead without having closed.
  document.addEventListener("visibilitychange", () => document.hidden || listen());
  addEventListener("online", listen);
  setInterval(() => {
    if (tableFeed.waiting) return listen();
    tableFeed.waiting = true;
    if (tableFeed.socket.readyState === WebSocket.OPEN) tableFeed.socket.send("?");
  }, FEED_CHECK_MS);
  listen();
}
