// Brings drawn HTML up to date in place, so that typing, focus, open folds and scroll survive any redraw.

const FIELDS = "input, textarea, select";

// A fold is known by its `data-keep`, or else by its summary, without the small print and counts that may change.
function foldName(fold) {
  const parts = [...(fold.firstElementChild?.childNodes ?? [])].filter((part) => part.nodeName !== "SMALL");
  return parts.map((part) => part.textContent).join("").replace(/[\d\s]|s\b/g, "");
}

// Two elements with the same identity are the same thing, drawn at two times.
function identity(element) {
  const { keep, key, entry, task, act, id, dispute } = element.dataset ?? {}, tag = element.localName;
  const named = keep ?? key ?? entry ?? task ?? element.getAttribute("id") ?? element.getAttribute("name");
  if (named) return `${tag} ${named}`;
  if (tag === "details") return `${tag} ${element.matches(".menu") ? element.className : foldName(element)}`;
  if (tag === "form" || tag === "button") return `${tag} ${act} ${id} ${dispute}`;
  return ["div", "section", "article", "nav"].includes(tag) ? `${tag} ${element.classList[0]}` : tag;
}

// Tells like elements apart by the forms and folds inside them, as when a new card arrives above one being edited.
const fullIdentity = (element) => [element, ...element.querySelectorAll("form, details")].map(identity).join();

// Each new child's old self, if it has one.
function pairUp(old, fresh) {
  const pairs = new Map(), spare = new Set([...old.children].filter((child) => !child.matches(".stranded")));
  for (const nameOf of [fullIdentity, identity]) {
    const byName = new Map();
    for (const child of spare) {
      const name = nameOf(child);
      byName.get(name)?.push(child) ?? byName.set(name, [child]);
    }
    for (const child of fresh.children) {
      const match = spare.size && !pairs.has(child) && byName.get(nameOf(child))?.shift();
      if (match) spare.delete(pairs.set(child, match).get(child));
    }
  }
  for (const child of spare) child.remove();
  return pairs;
}

function updateChildren(old, fresh) {
  const pairs = pairUp(old, fresh);
  let next = old.firstChild;
  while (next?.matches?.(".stranded")) next = next.nextSibling;
  const drop = () => ((next = next.nextSibling) ? next.previousSibling : old.lastChild).remove();
  for (const child of [...fresh.childNodes]) {
    const match = pairs.get(child);
    while (match && next && next.nodeType !== Node.ELEMENT_NODE) drop();
    if (match) update(match, child);
    if (next && (match === next || next.isEqualNode(child) && child.nodeType === Node.TEXT_NODE)) next = next.nextSibling;
    else old.insertBefore(match ?? child, next);
  }
  while (next) drop();
}

// Puts a field back to what the server last drew.
function resetField(field) {
  field.edited = false;
  if (field.localName === "select") field.selectedIndex = Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  else if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.defaultChecked;
  else if (field.type !== "file" && field.value !== field.defaultValue) field.value = field.defaultValue;
}

function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // Rows that hold only text have nothing to keep, and there may be hundreds.
  if (old.localName === "tbody" && !old.querySelector(`a, button, details, ${FIELDS}`)) {
    return old.replaceChildren(...fresh.childNodes);
  }
  // A form that is being filled in goes on naming what the player saw when they began, so that a stale edit is caught.
  const frozen = old.matches("form, input[type=hidden]") && old.closest("form")?.begun;
  if (frozen && old.name === "seen" && old.value !== fresh.value) old.form.classList.add("overtaken");
  // The server's word on a fold counts only when it changes, and never shuts one that the player has used.
  const ownFold = old.localName === "details" && (old.drawnOpen === fresh.drawnOpen || (old.open && old.used));
  const own = ownFold ? "open" : old.hoping ? "aria-checked" : null;
  Object.assign(old, { drawnOpen: fresh.drawnOpen, drawnChecked: fresh.getAttribute("aria-checked") });
  if (!frozen) {
    for (const name of old.getAttributeNames()) if (name !== own && !fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (name !== own && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const typed = old.edited && old.localName === "select" ? old.value : null;
  updateChildren(old, fresh);
  if (typed !== null) old.value = typed;
  else if (old.matches(FIELDS) && !old.edited) resetField(old);
}

function parse(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const fold of holder.content.querySelectorAll("details")) fold.drawnOpen = fold.open;
  for (const name of BASE ? ["href", "src", "action"] : []) {
    for (const each of holder.content.querySelectorAll(`[${name}^="/"]`)) each.setAttribute(name, BASE + each.getAttribute(name));
  }
  return holder.content;
}

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio])";
const holdsTyping = (form) => [...form.querySelectorAll(TEXT_FIELDS)].some((field) => field.edited && field.value !== field.defaultValue);

// What a form is about: its action and all that it sends by itself, apart from the version that it saw.
function subjectOf(form) {
  const hidden = [...form.querySelectorAll("input[type=hidden]")].map(({ name, value }) => [name, value]);
  return JSON.stringify([...Object.entries(form.dataset), ...hidden].filter(([name]) => name !== "seen"));
}

// A form that has nowhere to go stays at the top of its surface, until it is saved or discarded.
function strand(root, form) {
  const box = Object.assign(document.createElement("div"), { className: "notice stranded" });
  const note = Object.assign(document.createElement("p"), { role: "alert", textContent: "Another phone has changed this while you were typing. What you typed is kept here." });
  const discard = Object.assign(document.createElement("button"), { type: "button", textContent: "Discard it", onclick: () => box.remove() });
  box.append(note, form, discard);
  root.prepend(box);
}

// A form with typing in it follows its card to another place. If another phone took the card away, the form stays.
function rescue(root, form, formsBefore) {
  const successors = [...root.querySelectorAll("form")].filter((each) => !formsBefore.includes(each) && subjectOf(each) === subjectOf(form));
  if (successors.length === 1) {
    successors[0].replaceWith(form);
    update(form, successors[0]);
    for (let fold = form; (fold = fold.parentElement?.closest("details")); ) Object.assign(fold, { open: true, used: true });
  } else if (!turns.current?.control && document.activeElement !== streamlit.questionBox()) strand(root, form);
}

// What is being typed in stays where it is on the screen, even if something arrives above it.
function redraw(root, html = root.drawn) {
  const focused = document.activeElement, typing = focused?.matches(FIELDS), top = typing && focused.getBoundingClientRect().top;
  const forms = [...root.querySelectorAll("form")], typedIn = forms.filter(holdsTyping);
  updateChildren(root, parse((root.drawn = html)));
  for (const form of typedIn) if (!root.contains(form)) rescue(root, form, forms);
  if (!focused?.isConnected) return;
  if (document.activeElement !== focused) focused.focus({ preventScroll: true });
  if (typing && !focused.closest(".control")) streamlit.scroller()?.scrollBy(0, focused.getBoundingClientRect().top - top);
}

for (const name of ["click", "input"]) {
  addEventListener(name, ({ target }) => Object.assign(target.closest("details") ?? {}, { used: true }), true);
}
addEventListener(
  "input",
  ({ target }) => {
    if (!target.closest(".tr")) return;
    const group = target.type === "radio" ? target.closest(".tr").querySelectorAll(`[name="${CSS.escape(target.name)}"]`) : [target];
    for (const field of group) field.edited = true;
    if (target.form) target.form.begun = true;
  },
  true,
);
