// Keeps a page in step with its table. The server sends the table's change number, and the page asks for its own
// rerun at a moment when that disturbs nothing. A page that nobody is looking at waits until it is seen again.

import { BASE } from "./base_path.js";
import { refreshIfIdle } from "./tap_queue.js";

const CHECK_EVERY_MS = 10000;
const RETRY_REFRESH_MS = 100;
const FIRST_RECONNECT_MS = 250;
const LONGEST_RECONNECT_MS = 1500;

// Change numbers are text, as the server may send a word in place of one.
let drawnNumber = null;
let heardNumber = null;
let refreshTimer = null;

let socket = null;
let failures = 0;
let awaitsReply = false;

// A lower number is old news.
function isBehind() {
  const isOldNews = Number(heardNumber) < Number(drawnNumber);
  return heardNumber !== drawnNumber && !isOldNews;
}

function catchUp() {
  clearTimeout(refreshTimer);
  if (heardNumber === null || document.hidden) return;
  if (isBehind() && !refreshIfIdle()) refreshTimer = setTimeout(catchUp, RETRY_REFRESH_MS);
  else heardNumber = null;
}

function connect() {
  socket?.close();
  const opened = new WebSocket(`${location.origin.replace("http", "ws")}${BASE}/live`);
  let lastMessage = null;
  socket = opened;
  awaitsReply = false;

  opened.onmessage = ({ data }) => {
    failures = 0;
    awaitsReply = false;
    if (!data || data === lastMessage) return;
    lastMessage = data;
    heardNumber = data;
    catchUp();
  };
  opened.onclose = () => {
    const pause = Math.min(FIRST_RECONNECT_MS * 2 ** failures, LONGEST_RECONNECT_MS);
    failures += 1;
    setTimeout(() => {
      if (socket === opened) connect();
    }, pause);
  };
}

// A phone that slept or changed network may hold a socket that is dead without having closed.
function checkSocket() {
  if (awaitsReply) {
    connect();
    return;
  }
  awaitsReply = true;
  if (socket.readyState === WebSocket.OPEN) socket.send("?");
}

// Notes the change number that the page was drawn at. The first call starts listening for later ones.
export function followChanges(number) {
  const isFirst = drawnNumber === null;
  drawnNumber = number;
  if (!isFirst) return;
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connect();
  });
  addEventListener("online", connect);
  setInterval(checkSocket, CHECK_EVERY_MS);
  connect();
}
