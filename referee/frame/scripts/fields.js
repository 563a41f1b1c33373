// Knows which fields hold something of the player's, which a redraw must keep.
// Such a field is marked `edited`, and its form `begun`.

export const FIELDS = "input, textarea, select";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio])";

// Puts a field back to what the server last drew.
export function resetField(field) {
  field.edited = false;
  if (field.localName === "select") {
    const drawn = [...field.options].findIndex((option) => option.defaultSelected);
    field.selectedIndex = Math.max(0, drawn);
  } else if (field.matches("[type=checkbox], [type=radio]")) {
    field.checked = field.defaultChecked;
  } else if (field.type !== "file" && field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

export function holdsTyping(form) {
  return [...form.querySelectorAll(TEXT_FIELDS)].some((field) => field.edited && field.value !== field.defaultValue);
}

function markEdited({ target }) {
  const root = target.closest(".tr");
  if (!root) return;
  const group = target.type === "radio" ? root.querySelectorAll(`[name="${CSS.escape(target.name)}"]`) : [target];
  for (const field of group) field.edited = true;
  if (target.form) target.form.begun = true;
}

export function watchTyping() {
  addEventListener("input", markEdited, true);
}
