// `<button data-upload="purpose">` picks a file and sends it by HTTP, with `data-game` and the fields of its form.
// The picker and the progress bar stand outside the page, which may be redrawn meanwhile: Android drops the
// websocket while its file picker is open.

import { BASE } from "./base_path.js";
import { makeElement } from "./elements.js";
import { openScreen, replaceScreen } from "./navigation.js";
import { refreshIfIdle } from "./tap_queue.js";
import { complain, toast } from "./toast.js";

const SENDING_SHARE = 0.25; // Of the progress bar. The rest is the server's reading of the file.
const ASK_EVERY_MS = 250;
const RETRY_REFRESH_MS = 1000;
const TOO_LARGE = "The file is larger than this server takes.";
const BROKE_OFF = "The upload broke off, and nothing was added. Try again.";

let isUploading = false;

// Shows a box with a file's name, a bar and a button, and returns the ways to change it.
function openProgress(file, cancel) {
  document.querySelector("body > .uploading")?.remove();
  const box = makeElement("div", { className: "tr uploading" });
  const name = makeElement("p");
  const bar = makeElement("progress", { max: 1 });
  const status = makeElement("p");
  const button = makeElement("button", { type: "button", textContent: "Cancel" });
  button.onclick = () => {
    cancel();
    box.remove();
  };
  name.append(makeElement("b", { textContent: file.name, dir: "auto" }));
  bar.setAttribute("aria-label", "Progress");
  box.append(name, bar, status, button);
  document.body.append(box);
  return {
    show(share, doing, { canCancel = false } = {}) {
      bar.value = share;
      status.textContent = `${doing}…`;
      button.hidden = !canCancel;
    },
    fail(cause) {
      box.classList.add("failed");
      bar.hidden = true;
      status.setAttribute("role", "alert");
      status.textContent = cause;
      button.hidden = false;
      button.textContent = "Close";
    },
    close: () => box.remove(),
  };
}

// Resolves to `{ job }` once the server has the file, or else to `{ error }`.
function sendFile(request, file, purpose, fields, progress) {
  return new Promise((resolve) => {
    request.open("POST", `${BASE}/upload/${purpose}?${new URLSearchParams({ ...fields, file: file.name })}`);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      progress.show((SENDING_SHARE * loaded) / (total || 1), "Sending", { canCancel: true });
    };
    request.onloadend = () => resolve(request.response ?? { error: request.status === 413 ? TOO_LARGE : BROKE_OFF });
    request.send(file);
  });
}

// Resolves to `{ message, link }` once the server has read the file, or else to `{ error }`.
async function waitForJob(job, progress) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    const state = await fetch(`${BASE}/upload/job/${job}`)
      .then((reply) => reply.json())
      .catch(() => null);
    if (state?.error || state?.message) return state;
    if (state) progress.show(SENDING_SHARE + (1 - SENDING_SHARE) * state.share, state.doing);
    else progress.show(SENDING_SHARE, "Waiting for the server");
  }
}

// A player who has gone on to another page is left there.
function showWhatWasAdded(link, pageAtStart) {
  if (link && location.pathname === pageAtStart) {
    const url = new URL(BASE + link, location);
    if (url.href === location.href) replaceScreen(url);
    else openScreen(url);
  } else if (!refreshIfIdle()) {
    setTimeout(refreshIfIdle, RETRY_REFRESH_MS);
  }
}

async function upload(file, purpose, mostBytes, fields) {
  const request = new XMLHttpRequest();
  const progress = openProgress(file, () => request.abort());
  const pageAtStart = location.pathname;
  if (file.size > mostBytes) {
    progress.fail(`The file is over the limit of ${mostBytes / 1e6} MB.`);
    return;
  }
  isUploading = true;
  progress.show(0, "Sending", { canCancel: true });
  const sent = await sendFile(request, file, purpose, fields, progress);
  const outcome = sent.job ? await waitForJob(sent.job, progress) : sent;
  isUploading = false;
  if (outcome.error) {
    progress.fail(outcome.error);
    return;
  }
  progress.close();
  toast(outcome.message);
  showWhatWasAdded(outcome.link, pageAtStart);
}

function pickFile(button) {
  if (isUploading) {
    complain("One file is still on its way. Add the next when it is done.");
    return;
  }
  const { upload: purpose, most, game } = button.dataset;
  const fields = game ? { game } : {};
  if (button.form) Object.assign(fields, Object.fromEntries(new FormData(button.form)));
  document.getElementById("tr-file")?.remove();
  const picker = makeElement("input", { id: "tr-file", type: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files[0]) upload(picker.files[0], purpose, Number(most), fields);
  };
  document.body.append(picker);
  picker.click();
}

function onClick({ target }) {
  const button = target.closest?.("button[data-upload]");
  if (button) pickFile(button);
}

// Enter in the form's field does what its button does.
function onSubmit(event) {
  const button = event.target.querySelector("button[data-upload]");
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  pickFile(button);
}

export function watchUploadButtons() {
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit, true);
}
