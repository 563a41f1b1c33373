// A choice that never leaves this phone, such as a secret power: a `<select data-private="name" data-of="game">`.
// It is in no form and has no `name`, so no action sends it. The browser's storage keeps one for each name, with what
// it is `of`, so the next game starts with none. The `<output>` beside it shows the chosen option's `data-says`.

const SELECTS = ".tr select[data-private]";

const keyOf = (select) => `referee-private-${select.dataset.private}`;

function kept(select) {
  try {
    const { of, value } = JSON.parse(localStorage.getItem(keyOf(select))) ?? {};
    return of === select.dataset.of ? value : "";
  } catch {
    return select.value; // Storage is switched off, so the choice lasts as long as the page.
  }
}

function keep(select) {
  try {
    if (select.value)
      localStorage.setItem(keyOf(select), JSON.stringify({ of: select.dataset.of, value: select.value }));
    else localStorage.removeItem(keyOf(select));
  } catch {
    // As above.
  }
}

function show(select) {
  select.value = kept(select);
  select.parentElement.querySelector("output").textContent = select.selectedOptions[0]?.dataset.says ?? "";
}

// Call it after every redraw, as the server's HTML knows nothing of the choice.
export function showPrivateChoices(root) {
  root.querySelectorAll("select[data-private]").forEach(show);
}

export function watchPrivateChoices() {
  addEventListener("change", ({ target }) => {
    if (!target.matches?.(SELECTS)) return;
    keep(target);
    show(target);
  });
}
