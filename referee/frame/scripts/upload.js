// `<button data-upload="purpose">` picks a file and sends it by HTTP, with `data-game` and the fields of its form.
// The picker and the progress bar stand outside the page, which may be redrawn meanwhile: Android drops the
// websocket while its file picker is open.

const SENDING_SHARE = 0.25;
const uploading = { box: null, busy: false };

function uploadBox(file, stop) {
  uploading.box?.remove();
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const box = (uploading.box = make("div", { className: "tr uploading" }));
  const name = make("p"), said = make("p"), bar = make("progress", { max: 1 });
  const button = make("button", { type: "button", textContent: "Cancel", onclick: () => (stop(), box.remove()) });
  name.append(make("b", { textContent: file.name, dir: "auto" }));
  bar.setAttribute("aria-label", "Progress");
  box.append(name, bar, said, button);
  document.body.append(box);
  return {
    show(share, doing, canCancel) {
      [bar.value, said.textContent, button.hidden] = [share, `${doing}…`, !canCancel];
    },
    fail(cause) {
      box.classList.add("failed");
      said.setAttribute("role", "alert");
      [bar.hidden, said.textContent, button.hidden, button.textContent] = [true, cause, false, "Close"];
    },
    close: () => box.remove(),
  };
}

function sendFile(request, file, purpose, fields, box) {
  return new Promise((resolve) => {
    request.open("POST", `${BASE}/upload/${purpose}?${new URLSearchParams({ ...fields, file: file.name })}`);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => box.show((SENDING_SHARE * loaded) / (total || 1), "Sending", true);
    const broke = () => (request.status === 413 ? "The file is larger than this server takes." : "The upload broke off, and nothing was added. Try again.");
    request.onloadend = () => resolve(request.response ?? { error: broke() });
    request.send(file);
  });
}

async function followUpload(job, box) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 250));
    const state = await fetch(`${BASE}/upload/job/${job}`).then((reply) => reply.json()).catch(() => null);
    if (state?.error || state?.message) return state;
    if (state) box.show(SENDING_SHARE + (1 - SENDING_SHARE) * state.share, state.doing, false);
    else box.show(SENDING_SHARE, "Waiting for the server", false);
  }
}

async function uploadFile(file, { upload: purpose, most, ...fields }) {
  const request = new XMLHttpRequest(), box = uploadBox(file, () => request.abort()), page = location.pathname;
  if (file.size > Number(most)) return box.fail(`The file is ${Math.round(file.size / 1e6)} MB, and the limit is ${most / 1e6} MB.`);
  uploading.busy = true;
  box.show(0, "Sending", true);
  const sent = await sendFile(request, file, purpose, fields, box);
  const state = sent.job ? await followUpload(sent.job, box) : sent;
  uploading.busy = false;
  if (state.error) return box.fail(state.error);
  box.close();
  toast(state.message, false);
  // A player who has gone on to another page is left there.
  const onward = state.link && location.pathname === page && new URL(BASE + state.link, location);
  if (onward) go(onward, onward.href === location.href);
  else if (!refresh()) setTimeout(refresh, 1000);
}

function pickFile(button) {
  if (uploading.busy) return toast("One file is still on its way. Add the next when it is done.", true);
  const { upload, most, game } = button.dataset;
  const fields = { upload, most, ...(game && { game }), ...(button.form && Object.fromEntries(new FormData(button.form))) };
  document.getElementById("tr-file")?.remove();
  const picker = Object.assign(document.createElement("input"), { id: "tr-file", type: "file", hidden: true });
  picker.onchange = () => picker.files[0] && uploadFile(picker.files[0], fields);
  document.body.appendChild(picker).click();
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.("button[data-upload]");
  if (button) pickFile(button);
});
// Enter in the form's field does what its button does.
addEventListener("submit", (event) => {
  const button = event.target.querySelector("button[data-upload]");
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  pickFile(button);
}, true);
