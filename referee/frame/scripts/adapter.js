// All that our script knows of Streamlit's page and socket. `adapter.py` and `css/adapter.css` are its other halves,
// and `tests/browser/test_adapter.py` says which part an upgrade broke.

const streamlit = (window.refereeStreamlit = (() => {
  const RERUN_TAG = 0x5a, HEARTBEAT = Uint8Array.of(0x88, 0x01, 0x01); // Of a BackMsg.
  const NEW_SESSION = 4, SCRIPT_FINISHED = 6, EARLY_FOR_RERUN = 2; // Of a ForwardMsg.
  const app = () => document.querySelector('[data-testid="stApp"]');
  let socket = null;

  // With no page around it, Streamlit posts its news to itself, and takes a millisecond over each piece.
  addEventListener("message", (event) => event.source === window && event.data?.stCommVersion && event.stopImmediatePropagation(), true);

  // A protobuf message's top-level fields by number, each with its value if it is a number, or else its length.
  function fieldsOf(buffer) {
    const bytes = new Uint8Array(buffer), fields = {};
    let at = 0;
    const varint = () => {
      let value = 0, scale = 1;
      do value += (bytes[at] & 0x7f) * scale;
      while (((scale *= 128), bytes[at++] & 0x80));
      return value;
    };
    while (at < bytes.length) {
      const tag = varint(), value = (fields[tag >> 3] = varint());
      if ((tag & 7) === 2) at += value;
    }
    return fields;
  }

  return {
    scroller: () => document.querySelector('[data-testid="stMain"]'),
    questionBox: () => document.querySelector(".st-key-question input"),
    isRunning: () => app()?.dataset.testScriptState !== "notRunning",
    ping: () => socket?.readyState === WebSocket.OPEN && socket.send(HEARTBEAT),
    // A browser keeps six connections to a host, and any may be dead. Asking on all of them clears those out.
    async serverAnswers() {
      const ask = () => fetch(`${BASE}/_stcore/health`, { cache: "no-store", signal: AbortSignal.timeout(2500) });
      return (await Promise.allSettled(Array.from({ length: 6 }, ask))).some(({ value }) => value?.ok);
    },
    // Closing waits for the server's goodbye, which a dead line never brings.
    hangUp: () => socket?.dispatchEvent(new CloseEvent("close", { code: 1006 })),

    // Runs the page that the address bar names, with no page load.
    rerun: () => dispatchEvent(new PopStateEvent("popstate")),

    // Streamlit sends a component's trigger on a timer, and after a tap a browser paints before it runs timers.
    withoutDelay(trigger) {
      const timer = window.setTimeout;
      window.setTimeout = (work, delay, ...rest) => (delay === 0 ? queueMicrotask(work) : timer(work, delay, ...rest));
      try {
        return trigger();
      } finally {
        window.setTimeout = timer;
      }
    },

    // Streamlit adds a history step whenever the query changes. `changed` gets the address in its place.
    watchAddress(changed) {
      const push = history.pushState.bind(history);
      history.pushState = (state, title, url) => changed(new URL(url, location));
      return push;
    },

    watchSocket({ sent, heard }) {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (bytes) {
        if (this.url.endsWith("/_stcore/stream")) {
          if (socket !== this) {
            socket = this;
            this.addEventListener("message", ({ data }) => {
              if (socket !== this) return;
              const fields = fieldsOf(data), ending = fields[SCRIPT_FINISHED] ?? EARLY_FOR_RERUN;
              heard({ started: NEW_SESSION in fields, finished: ending !== EARLY_FOR_RERUN });
            });
          }
          sent({ rerun: bytes[0] === RERUN_TAG });
        }
        return send.call(this, bytes);
      };
    },

    watchConnection(changed) {
      const connected = () => app().dataset.testConnectionState === "CONNECTED";
      new MutationObserver(() => changed(connected())).observe(app(), { attributeFilter: ["data-test-connection-state"] });
      // Streamlit's own dialog covers the rule on screen and blames the internet.
      const dismiss = () => connected() || document.querySelector('[role="dialog"] [aria-label="Close"]')?.click();
      new MutationObserver(dismiss).observe(document.body, { childList: true });
    },
  };
})());
