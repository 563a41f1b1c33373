// Taps take turns: each waits until the one before it has been drawn, so that none is lost on a slow line.
// A turn is `{ control, start, end }`, and an action's also has its `event` id.

const turns = { waiting: [], current: null, notBefore: 0, fingerDown: false };

function takeTurn(turn) {
  turns.waiting.push(turn);
  nextTurn();
}

function nextTurn() {
  if (turns.current || !turns.waiting.length || line.running || line.state !== "up") return;
  if (turns.fingerDown || performance.now() < turns.notBefore) return void setTimeout(nextTurn, 20);
  begin((turns.current = turns.waiting.shift()));
}

function begin(turn) {
  Object.assign(line, { running: true, started: false, askedAt: performance.now() });
  turn.cutOff = false;
  if (turn.start() === false) settleWhenDrawn();
}

// An action that a lost connection left unanswered is sent again. Its id makes it count once.
function turnEnded() {
  const turn = turns.current;
  writeAddress();
  arrive();
  shown.search = location.search;
  if (turn?.event && !turn.receipt) {
    if (turn.cutOff) return begin(turn);
    // The run that has ended may be an earlier one.
    if (!turn.overdue) return void (turn.overdue = line.settling = setTimeout(turnEnded, 3000));
  }
  turns.current = null;
  turn?.end?.();
  if (!line.running) rememberPlace();
  nextTurn();
}

// Leaving a screen abandons the taps that would only have changed it. Saves still go through.
function dropTurns() {
  const dropped = turns.waiting.filter((turn) => !turn.event);
  turns.waiting = turns.waiting.filter((turn) => turn.event);
  for (const turn of dropped) turn.end?.();
}

const pendingTurns = () => [turns.current, ...turns.waiting].filter(Boolean);
const isPending = (control) => pendingTurns().some((turn) => turn.control === control);

// Draws the page again for a change made elsewhere. False if this is not the moment.
function refresh() {
  if (line.state !== "up" || line.busy || turns.fingerDown) return false;
  takeTurn({ start: () => revise() });
  return true;
}

// A redraw between a finger's landing and its lifting would move what it is aiming at.
addEventListener("pointerdown", () => {
  clearTimeout(turns.fingerDown);
  turns.fingerDown = setTimeout(() => (turns.fingerDown = false), 1000);
}, true);
for (const name of ["click", "pointercancel"]) addEventListener(name, () => (turns.fingerDown = false), true);

// One of Streamlit's own fields sends its text just after it is left, and that must go first.
addEventListener("focusout", ({ target }) => {
  if (target.matches?.(FIELDS) && !target.closest(".tr")) turns.notBefore = performance.now() + 60;
}, true);
