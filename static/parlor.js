// Conveniences only: every move also works as a plain form. No rule of either game lives here.

const find = (selector) => document.querySelector(selector);
const on = (name, listener) => document.addEventListener(name, listener);
const player = find("footer").dataset;
const gameState = () => find("#board")?.dataset.state;

function press(button, event) {
  if (!button) return;
  event.preventDefault();
  button.focus({ preventScroll: true });
  button.click();
}

// Physical keys click the on-screen ones.
on("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || player.typing) return;
  if (target.matches("input,textarea,select")) return;
  if (key === "Backspace") return press(find("#undo"), event);
  if (key === "Enter" && !target.matches("a,button,summary")) return press(find("#guess"), event);
  if (key?.length !== 1 || key.toLowerCase() === key.toUpperCase()) return;
  // Little Words has no letter keys, so there the letter starts a typed answer.
  if (find("#clues")) return find("#answer")?.focus();
  const keys = [...document.querySelectorAll("[name=letter]")];
  const keyFor = (letter) => keys.find((button) => button.textContent === letter || button.value === letter);
  press(keyFor(key) || keyFor(key.toUpperCase().normalize("NFD")[0]), event);
});

function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  const text = source.textContent;
  if ("share" in button.dataset && navigator.share) return navigator.share({ text }).catch(() => {});
  getSelection().selectAllChildren(source);
  // The clipboard API is missing on plain HTTP, as on a classroom network.
  const copying = navigator.clipboard?.writeText(text) ?? (document.execCommand("copy") || Promise.reject());
  Promise.resolve(copying)
    .then(
      () => "Copied",
      () => "Selected: now copy it",
    )
    .then((label) => {
      button.textContent = label;
    });
}

function showCopyButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
}

on("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.copy) copy(button);
  else if (button?.closest("#board")) button.dataset.pressed = "";
  // The menu of hints closes when its answer comes, and would take the focus with it.
  button?.closest("details")?.firstChild.focus();
});

function chime(notes) {
  const audio = new AudioContext();
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  for (const [step, pitch] of notes.entries()) tone.frequency.setValueAtTime(pitch, step * 0.12);
  volume.gain.setValueAtTime(0.15, 0.3);
  volume.gain.value = 0.15;
  volume.gain.linearRampToValueAtTime(0, 0.7);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(0.7);
}

on("htmx:config:request", ({ target, detail }) => {
  // A link's address is up to 3 KB, and we have no use for another copy of it.
  delete detail.ctx.request.headers["HX-Current-URL"];
  // The typed answer is cleared as it is sent, so that the next can be typed while it travels.
  if (target.id === "try") target.form.reset();
});

function sayFailed({ detail: { ctx } }) {
  find("#status").textContent = "That move did not get through. Check your connection, and try it again.";
  const field = find("#answer");
  if (field && !field.value) field.value = ctx?.request.body.get("answer") ?? "";
}

on("htmx:error", sayFailed);

// Our own refusals then put their reason in the status. A proxy's error page must not take the board's place.
on("htmx:response:error", (event) => {
  event.detail.ctx.swap = "none";
  sayFailed(event);
});

let stateBefore = gameState();

on("htmx:finally:request", ({ detail: { ctx } }) => {
  delete ctx.sourceElement.dataset.pressed;
  showCopyButtons();
  if (document.activeElement === document.body) (find("#result") || find("#status")).focus();
  const state = gameState();
  if (player.sound && stateBefore === "playing" && state !== stateBefore) {
    chime(state === "won" ? [523, 659, 784, 1047] : [392, 330, 262]);
  }
  stateBefore = state;
});

// A board restored from the browser's memory may be out of date.
addEventListener("pageshow", (event) => event.persisted && gameState() && location.reload());

// A redirect to "today" is asked for again. An address that named its date keeps it.
function showAgain(oldToday) {
  if (performance.getEntriesByType("navigation")[0]?.redirectCount)
    location.replace(location.pathname.replace(`/${oldToday}`, ""));
  else location.reload();
}

// Tells the server this device's time zone, and fetches the page again if that changes which day it is.
function reportZone({ zone, today }) {
  const device = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || !device || device === zone) return;
  fetch("/settings/today", { method: "POST", body: new URLSearchParams({ device }) })
    .then((response) => (response.ok ? response.text() : today))
    .then((date) => today && date !== today && showAgain(today))
    .catch(() => {});
}

showCopyButtons();
reportZone(player);
