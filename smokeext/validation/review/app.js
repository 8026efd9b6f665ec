// Wires the page together: the selected note, the review form, and the keys.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const form = byId("review");
const controls = ["status", "packYears", "packBasis", "quitDate", "quitBasis"].map((name) => form.elements[name]);
const filters = { search: byId("search") };
for (const name of ["status", "flag", "rule", "review"]) filters[name] = byId(`filter-${name}`);

const reviews = new Reviews(data.id, () => (byId("not-stored").hidden = false));
const list = new NoteList(byId("list"), reviews, select);
let note;

function applyFilters(wanted = note) {
  const chosen = Object.fromEntries(Object.entries(filters).map(([name, control]) => [name, control.value]));
  chosen.search = folded(chosen.search).trim();
  list.show(data.notes.filter((each) => passes(each, reviews.state(each), chosen)));
  for (const control of Object.values(filters)) control.classList.toggle("active", Boolean(control.value));
  for (const bar of document.querySelectorAll(".bar-row")) {
    bar.setAttribute("aria-pressed", chosen[bar.dataset.filter] === bar.dataset.value);
  }
  byId("shown").textContent = `${count(list.notes.length)} of ${count(data.notes.length)} notes`;
  byId("clear-filters").hidden = !Object.values(chosen).some(Boolean);
  select(list.notes.includes(wanted) ? wanted : list.notes[0]);
}

function count(number) {
  return number.toLocaleString("en");
}

function select(next) {
  const changed = next !== note;
  note = next;
  byId("work").hidden = !note;
  byId("nothing").hidden = Boolean(note);
  list.select(note);
  if (!note) return;
  if (changed) {
    byId("note-id").textContent = note.id;
    byId("note-facts").textContent = note.facts;
    byId("card").innerHTML = note.html; // escaped when the report was written
    scrollToMark(document.querySelector("mark.sx-decided") ?? document.querySelector("mark"));
    reviews.set("position", { key: note.key });
  }
  const { draft, saved } = reviews.get(note.key);
  for (const control of controls) control.value = (draft ?? saved?.form ?? note.form)[control.name];
  refresh();
}

function move(step) {
  select(list.notes[list.notes.indexOf(note) + step] ?? note);
}

function typed() {
  return Object.fromEntries(controls.map((control) => [control.name, control.value]));
}

function refresh() {
  const values = typed();
  const { draft, saved } = reviews.get(note.key);
  const { packYears, packBasis, quitDate, quitBasis } = form.elements;
  packYears.disabled = values.status === "never";
  packBasis.disabled = packYears.disabled || !values.packYears.trim();
  quitDate.disabled = values.status !== "former";
  quitBasis.disabled = quitDate.disabled || !values.quitDate.trim();
  for (const control of controls) {
    control.classList.toggle("changed", control.value !== note.form[control.name]);
    control.removeAttribute("aria-invalid");
  }
  const state = draft ? "unsaved" : reviews.state(note);
  byId("note-state").className = `chip ${state}`;
  byId("note-state").textContent = state === "open" ? "to review" : state;
  byId("save-text").textContent = sameValues(values, note.form) ? "Confirm" : "Save correction";
  byId("undo").disabled = !draft && !saved;
  byId("problem").textContent = "";
  showProgress();
  list.draw();
}

function showProgress() {
  const done = data.notes.filter((each) => reviews.get(each.key).saved).length;
  byId("progress").value = done;
  byId("progress-text").textContent = `${count(done)} of ${count(data.notes.length)} reviewed`;
  byId("download").disabled = !done;
}

function edited() {
  const { saved } = reviews.get(note.key);
  reviews.set(note.key, sameValues(typed(), saved?.form ?? note.form) ? { saved } : { saved, draft: typed() });
  refresh();
}

function save() {
  const values = typed();
  try {
    const confirmed = values.status && sameValues(values, note.form);
    const fields = confirmed ? note.fields : tenFields(values, note.date, data.midpoints);
    reviews.set(note.key, { saved: { form: values, fields } });
  } catch (problem) {
    if (!(problem instanceof FormProblem)) throw problem;
    byId("problem").textContent = problem.message;
    form.elements[problem.control].setAttribute("aria-invalid", true);
    form.elements[problem.control].focus();
    return;
  }
  leaveField();
  applyFilters(list.notes[list.notes.indexOf(note) + 1] ?? note);
  showProgress();
}

function undo() {
  const { draft, saved } = reviews.get(note.key);
  reviews.set(note.key, draft ? { saved } : {});
  leaveField();
  select(note);
}

function setStatus(status) {
  form.elements.status.value = status;
  edited();
}

function enterField(control) {
  control.focus();
  control.select();
}

function leaveField() {
  byId("list").focus({ preventScroll: true });
}

function download() {
  if (byId("download").disabled) return;
  const href = URL.createObjectURL(new Blob([reviews.csv(data)], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "reviewed_answers.csv" }).click();
}

function toggleSummary() {
  byId("summary").hidden = !byId("summary").hidden;
  byId("toggle-summary").setAttribute("aria-expanded", !byId("summary").hidden);
}

function scrollToMark(mark) {
  const pane = mark?.parentElement;
  if (pane) pane.scrollTop = mark.offsetTop - pane.clientHeight / 3;
}

function scrollNote(screens) {
  const pane = byId("card").querySelector(".sx-note");
  pane.scrollTop += screens * pane.clientHeight;
}

// Lights a mark or a quote, with all of its numbered span both in the note and among the reasons.
function light(picked) {
  const [number] = (picked.dataset.span ?? picked.dataset.spans).split(" ");
  const parts = byId("card").querySelectorAll(`[data-spans~="${number}"], [data-span="${number}"]`);
  for (const part of byId("card").querySelectorAll(".lit")) part.classList.remove("lit");
  for (const part of [picked, ...parts]) part.classList.add("lit");
  byId("card").querySelector(".sx-quote.lit")?.scrollIntoView({ block: "nearest" });
}

function showSpan(picked) {
  light(picked);
  scrollToMark(byId("card").querySelector("mark.lit"));
}

function nextSpan() {
  const marks = [...byId("card").querySelectorAll("mark")];
  if (marks.length) showSpan(marks[marks.findLastIndex((mark) => mark.matches(".lit")) + 1] ?? marks[0]);
}

const PAGE_KEYS = {
  "/": () => enterField(filters.search),
  "?": () => byId("keys").showModal(),
  s: toggleSummary,
  d: download,
};
const NOTE_KEYS = {
  Enter: save,
  j: () => move(1),
  k: () => move(-1),
  1: () => setStatus("current"),
  2: () => setStatus("former"),
  3: () => setStatus("never"),
  4: () => setStatus("unknown"),
  p: () => enterField(form.elements.packYears),
  q: () => enterField(form.elements.quitDate),
  u: undo,
  e: nextSpan,
  PageDown: () => scrollNote(0.8),
  PageUp: () => scrollNote(-0.8),
};
const LIST_KEYS = { ArrowDown: NOTE_KEYS.j, ArrowUp: NOTE_KEYS.k };
const PRESSABLE = "button, summary";

function actionFor({ key, target }) {
  if (key === "Escape") return leaveField;
  if (target.matches("input, select")) return key === "Enter" && (form.contains(target) ? save : leaveField);
  if (target.matches(PRESSABLE) && key === "Enter") return undefined;
  return PAGE_KEYS[key] ?? (note && (NOTE_KEYS[key] ?? (target === byId("list") && LIST_KEYS[key])));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("keys").open) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  // A held key must not confirm a run of notes that nobody has read.
  if (action !== save || !event.repeat) action();
});

// After a click, the keys should go to the notes again and not to the control that was clicked.
document.addEventListener("click", ({ target, detail }) => {
  const pressed = detail && target.closest(PRESSABLE) && document.activeElement.matches(PRESSABLE);
  if (pressed && !byId("keys").open) leaveField();
});

form.addEventListener("input", edited);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
for (const control of Object.values(filters)) control.addEventListener("input", () => applyFilters());

byId("summary").addEventListener("click", ({ target }) => {
  const { filter, value } = target.closest(".bar-row")?.dataset ?? {};
  if (!filter) return;
  filters[filter].value = filters[filter].value === value ? "" : value;
  applyFilters();
});
byId("card").addEventListener("click", ({ target }) => {
  if (target.matches("mark")) light(target);
  else if (target.closest("[data-span]")) showSpan(target.closest("[data-span]"));
});
byId("clear-filters").addEventListener("click", () => {
  for (const control of Object.values(filters)) control.value = "";
  applyFilters();
});
byId("forget").addEventListener("click", () => {
  if (!window.confirm("Erase every confirmation and correction of this report from this browser?")) return;
  reviews.erase();
  byId("keys").close();
  applyFilters();
});
byId("undo").addEventListener("click", undo);
byId("download").addEventListener("click", download);
byId("toggle-summary").addEventListener("click", toggleSummary);
byId("show-keys").addEventListener("click", PAGE_KEYS["?"]);
byId("close-keys").addEventListener("click", () => byId("keys").close());

window.addEventListener("storage", ({ key }) => {
  // Moving in one tab must not move the other.
  if (key?.endsWith(":position")) return;
  reviews.load();
  select(note);
});
window.addEventListener("beforeunload", (event) => {
  if (!byId("not-stored").hidden && byId("progress").value) event.preventDefault();
});

applyFilters(data.notes.find((each) => each.key === reviews.get("position").key));
leaveField();
