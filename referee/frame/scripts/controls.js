// The controls of `control.html`. Each writes its value to its key in the URL, and takes away the keys that it clears.

const TYPING_PAUSE = 700;

function valueOf(control) {
  const fields = [...control.querySelectorAll(FIELDS)];
  if (fields[0].role === "switch") return fields[0].checked ? "1" : "0";
  if (!fields[0].matches("[type=radio], [type=checkbox]")) return fields[0].type === "number" && fields[0].value ? String(fields[0].valueAsNumber) : fields[0].value;
  // Those that were chosen before keep their order.
  const chosen = fields.filter((field) => field.checked).map((field) => field.value);
  return [...new Set([...(control.dataset.order?.split(",") ?? []), ...chosen])].filter((each) => chosen.includes(each)).join();
}

function commit(field) {
  const control = field.closest(".control"), { key, clears } = control.dataset;
  clearTimeout(control.pause);
  if (!control.unsent) return;
  control.unsent = false;
  const settle = () => !control.unsent && !isPending(control) && control.querySelectorAll(FIELDS).forEach(resetField);
  if (!field.validity.valid) {
    toast(`“${field.labels[0].textContent}” must be a whole number from ${field.min} to ${field.max}.`, true);
    return settle();
  }
  const value = valueOf(control);
  if (turns.waiting.at(-1)?.control === control) turns.waiting.pop();
  const start = () => {
    if (!control.isConnected) return false;
    const url = here();
    for (const each of clears.split(" ")) url.searchParams.delete(each);
    url.searchParams.set(key, value);
    revise(url);
  };
  takeTurn({ control, typed: true, start, end: settle });
}

// An iPhone leaves the focus in a field when a link or button is tapped.
function commitTyping() {
  if (document.activeElement?.closest(".control")) commit(document.activeElement);
}

function step(button) {
  const field = button.closest(".control").querySelector("input");
  const from = Number.isInteger(field.valueAsNumber) ? field.valueAsNumber : Number(field.defaultValue);
  field.value = Math.min(Math.max(from + Number(button.dataset.step), field.min), field.max);
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}

addEventListener("input", ({ target }) => {
  const control = target.closest(".tr .control");
  if (!control) return;
  control.unsent = true;
  clearTimeout(control.pause);
  // A phone's number pad has no Enter. Half a number must not clear other keys, though.
  if (target.type === "number" && target.value && target.validity.valid && !control.dataset.clears) {
    control.pause = setTimeout(() => commit(target), TYPING_PAUSE);
  }
});
for (const name of ["change", "focusout"]) addEventListener(name, ({ target }) => target.matches?.(`.tr .control :is(${FIELDS})`) && commit(target));
addEventListener("focusin", ({ target }) => target.matches?.(".tr .control [type=number]") && target.select());
