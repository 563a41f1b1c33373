// All that our scripts know of Streamlit's page and socket. `adapter.py` and `adapter.css` do the same for Python and
// for styles, and `tests/browser/test_adapter.py` says which part an upgrade broke.

import { BASE } from "./base_path.js";
import { makeElement } from "./elements.js";

// What the page sends is a protobuf `BackMsg`, and what it hears is a `ForwardMsg`.
const FIRST_BYTE_OF_A_RERUN = 0x5a;
const HEARTBEAT = Uint8Array.of(0x88, 0x01, 0x01);
const NEW_SESSION_FIELD = 4;
const SCRIPT_FINISHED_FIELD = 6;
const FINISHED_EARLY_FOR_RERUN = 2;
const LENGTH_DELIMITED = 2;

const CONNECTIONS_TO_A_HOST = 6;
const HEALTH_CHECK_MS = 2500;

const app = () => document.querySelector('[data-testid="stApp"]');
let socket = null;

// Returns a protobuf message's top-level fields by number, each with its value if it is a number, or else its length.
function fieldsOf(buffer) {
  const bytes = new Uint8Array(buffer);
  const fields = {};
  let at = 0;

  function readVarint() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++];
      value += (byte & 0x7f) * scale;
      if (!(byte & 0x80)) return value;
    }
  }

  while (at < bytes.length) {
    const tag = readVarint();
    const value = readVarint();
    fields[tag >> 3] = value;
    if ((tag & 7) === LENGTH_DELIMITED) at += value;
  }
  return fields;
}

function newsOfTheRun(message) {
  const fields = fieldsOf(message);
  return {
    started: NEW_SESSION_FIELD in fields,
    finished: SCRIPT_FINISHED_FIELD in fields && fields[SCRIPT_FINISHED_FIELD] !== FINISHED_EARLY_FOR_RERUN,
  };
}

export const streamlit = {
  scroller: () => document.querySelector('[data-testid="stMain"]'),
  questionBox: () => document.querySelector(".st-key-question input"),
  isRunning: () => app()?.dataset.testScriptState !== "notRunning",

  // Runs Streamlit's script, which the page has only fetched.
  start() {
    const src = document.getElementById("streamlit-script").href;
    document.head.append(makeElement("script", { type: "module", crossOrigin: "anonymous", src }));
  },

  // Says whether every element has its script and is drawn, given how many surfaces have been mounted.
  hasMounted: (surfaces) =>
    !document.querySelector('[data-testid="stSkeleton"]') &&
    document.querySelectorAll(".stBidiComponent").length <= surfaces,

  // Fills in the question box as typing would. React overlooks a value that is set through the element itself.
  typeQuestion(text) {
    const box = streamlit.questionBox();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(box, text);
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  },

  // Runs the page that the address bar names, with no page load.
  rerun: () => dispatchEvent(new PopStateEvent("popstate")),

  // Sends a component's action. Streamlit does so from a timer, and names the page that it last drew. That would undo
  // a move to another page made before the timer, so such a move is made again after it.
  sendAction(setTriggerValue, fields) {
    const runAgain = () => setTimeout(streamlit.rerun);
    setTriggerValue("act", fields);
    addEventListener("popstate", runAgain);
    setTimeout(() => removeEventListener("popstate", runAgain));
  },

  ping() {
    if (socket?.readyState === WebSocket.OPEN) socket.send(HEARTBEAT);
  },

  // Makes Streamlit reconnect. Closing the socket would wait for the server's goodbye, which a dead line never brings.
  hangUp() {
    socket?.dispatchEvent(new CloseEvent("close", { code: 1006 }));
  },

  // Any of the connections that a browser keeps to the server may be dead. Asking on all of them clears those out.
  async serverAnswers() {
    const ask = () =>
      fetch(`${BASE}/_stcore/health`, { cache: "no-store", signal: AbortSignal.timeout(HEALTH_CHECK_MS) });
    const replies = await Promise.allSettled(Array.from({ length: CONNECTIONS_TO_A_HOST }, ask));
    return replies.some(({ value }) => value?.ok);
  },

  // With no page around it, Streamlit posts its news to itself, and takes a millisecond over each piece.
  ignoreOwnMessages() {
    const ignore = (event) => {
      if (event.source === window && event.data?.stCommVersion) event.stopImmediatePropagation();
    };
    addEventListener("message", ignore, true);
  },

  // Streamlit adds a history step whenever the query changes. After this, `changed` gets the address instead.
  // Returns a function that still adds a step.
  watchAddress(changed) {
    const pushState = history.pushState.bind(history);
    history.pushState = (_state, _title, url) => changed(new URL(url, location));
    return (url) => pushState({}, "", url);
  },

  // Calls `sent({ rerun })` for each message to the server, and `heard({ started, finished })` for each from it.
  watchSocket({ sent, heard }) {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (bytes) {
      if (this.url.endsWith("/_stcore/stream")) {
        if (socket !== this) {
          socket = this;
          this.addEventListener("message", ({ data }) => {
            if (socket === this) heard(newsOfTheRun(data));
          });
        }
        sent({ rerun: bytes[0] === FIRST_BYTE_OF_A_RERUN });
      }
      return send.call(this, bytes);
    };
  },

  // Calls `changed(isConnected)` whenever Streamlit's connection changes. Streamlit must have drawn its page.
  watchConnection(changed) {
    const isConnected = () => app().dataset.testConnectionState === "CONNECTED";
    const ofTheState = { attributeFilter: ["data-test-connection-state"] };
    new MutationObserver(() => changed(isConnected())).observe(app(), ofTheState);

    // Streamlit's own dialog covers the rule on screen and blames the internet.
    const dismissDialog = () => {
      if (!isConnected()) document.querySelector('[role="dialog"] [aria-label="Close"]')?.click();
    };
    new MutationObserver(dismissDialog).observe(document.body, { childList: true });
  },
};
