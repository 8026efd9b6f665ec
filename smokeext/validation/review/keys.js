// The keyboard. No key that was meant for a field may act on the page.

const PAGE_KEYS = {
  "/": () => enterField(byId("search")),
  "?": () => byId("help").showModal(),
  s: () => toggleSummary(),
  d: download,
  u: undo,
};
const NOTE_KEYS = {
  enter: save,
  j: () => move(1),
  k: () => move(-1),
  p: () => enterValue("packYears"),
  q: () => enterValue("quitDate"),
  e: nextSpan,
  pagedown: () => scrollNote(0.8),
  pageup: () => scrollNote(-0.8),
};
const LIST_KEYS = { arrowdown: NOTE_KEYS.j, arrowup: NOTE_KEYS.k };
const BASIS_KEYS = {
  packBasis: { d: "documented", c: "calculated" },
  quitBasis: { d: "documented", r: "derived_relative" },
};
// A held key must not confirm or undo a run of notes that nobody has read.
const NOT_REPEATED = [save, undo, download];
const PRESSABLE = "button, summary";
const OF_A_VALUE = /^([\d~+.,/ –-]|backspace|delete)$/;

// True while a value is being typed with no field to take it. Its keys then do nothing, and nor does its Enter.
let isRefusing = false;
// The status from before the present run of digits.
let statusBeforeDigits = null;

function refuse(reason) {
  isRefusing = true;
  leaveField();
  showProblem(reason);
}

function enterValue(name) {
  if (!form.elements[name].disabled) return enterField(form.elements[name]);
  const reason = name === "packYears" ? "A never-smoker has no pack-years." : "Only a former smoker has a quit date.";
  refuse(`${reason} Nothing was changed. Press Esc, and then choose the status first.`);
}

// A digit that is no status shows that the run is a number, such as 30, typed with no `p` or `q` before it.
function digit(key) {
  statusBeforeDigits ??= form.elements.status.value;
  const status = STATUSES[key - 1];
  choose("status", status ?? statusBeforeDigits);
  if (!status) refuse("Numbers go in a field. Nothing was changed. Press p for pack-years, or q for the quit date.");
}

function actionFor(key, target) {
  if (key === "escape") return leaveField;
  if (target.matches("input")) return key === "enter" && (form.contains(target) ? save : leaveField);
  if (key === "enter" && target.matches(PRESSABLE)) return undefined;
  if (key === "enter" && target.matches("nav select")) return leaveField;
  const basis = BASIS_KEYS[target.name]?.[key];
  if (basis) return () => choose(target.name, basis);
  if (note && /^\d$/.test(key)) return () => digit(key);
  const action = PAGE_KEYS[key] ?? (note && (NOTE_KEYS[key] ?? (target === byId("list") && LIST_KEYS[key])));
  // A dropdown would jump to the option that starts with the letter.
  return action || (target.matches("select") && /^\S$/.test(key) && (() => {}));
}

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase(); // whatever Caps Lock is
  if (!key || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (["shift", "capslock", "dead", "altgraph"].includes(key)) return;
  if (!/^\d$/.test(key)) statusBeforeDigits = null;
  if (isRefusing) {
    isRefusing = OF_A_VALUE.test(key);
    if (isRefusing || key === "enter") return event.preventDefault();
    byId("problem").textContent = "";
  }
  const action = actionFor(key, event.target);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || !NOT_REPEATED.includes(action)) action();
});

// After the mouse has used a control, the keys should go to the notes again and not to that control.
let pointedAt = null;
document.addEventListener("pointerdown", ({ target }) => {
  [pointedAt, isRefusing, statusBeforeDigits] = [target, false, null];
});
document.addEventListener("change", ({ target }) => {
  if (target.matches("select") && target.contains(pointedAt)) leaveField();
});
document.addEventListener("focusout", ({ target }) => {
  if (target.contains(pointedAt)) pointedAt = null;
});
document.addEventListener("click", ({ target, detail }) => {
  const pressed = detail && target.closest(PRESSABLE) && document.activeElement.matches(PRESSABLE);
  if (pressed && !document.querySelector("dialog[open]")) leaveField();
});
// A grey field lets a click through to its label.
for (const name of Object.keys(BASIS_OF)) {
  const control = form.elements[name];
  control.closest("label").addEventListener("click", () => control.disabled && enterValue(name));
}
