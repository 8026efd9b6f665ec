// Wires the page together: the reviewer, the filters and the selected note.

const store = new Store(() => (byId("not-stored").hidden = false));
const list = new NoteList(byId("list"), goTo);
const filters = [...document.querySelectorAll(".filters [name]")];
let reviews = new Reviews(store, null);
let note;

function reviewAs(name) {
  // Someone who was only reading stays at the note.
  const shown = reviews.name === null && note !== data.notes[0] ? note : undefined;
  reviews = new Reviews(store, name);
  steps.length = 0;
  showReviewer();
  reveal(shown ?? data.notes.find((each) => each.key === reviews.read("position")?.key) ?? data.notes[0]);
}

function chosenFilters() {
  const chosen = Object.fromEntries(filters.map((control) => [control.name, control.value]));
  return { ...chosen, search: searchPattern(chosen.search) };
}

function applyFilters(wanted = note) {
  const chosen = chosenFilters();
  list.show(data.notes.filter((each) => passes(each, chosen)));
  for (const control of filters) control.classList.toggle("active", Boolean(control.value));
  for (const bar of document.querySelectorAll(".bar-row")) {
    bar.setAttribute("aria-pressed", chosen[bar.dataset.filter] === bar.dataset.value);
  }
  byId("shown").textContent = `${count(list.notes.length)} of ${count(data.notes.length)} notes`;
  byId("clear-filters").hidden = !Object.values(chosen).some(Boolean);
  select(list.notes.includes(wanted) ? wanted : list.notes[0]);
}

function filtersChanged() {
  steps.length = 0;
  applyFilters();
}

function clearFilters() {
  for (const control of filters) control.value = "";
}

function select(next) {
  const isNew = next && next !== note;
  if (isNew) reviews.write("position", { key: next.key });
  note = next;
  byId("work").hidden = !note;
  byId("nothing").hidden = Boolean(note);
  list.select(note);
  if (!note) return showProgress();
  drawNote(note);
  fillForm();
  // In a small window the page may be scrolled to the form, and nobody should confirm a note that is out of sight.
  if (isNew && !document.activeElement.matches(".filters *")) byId("note-id").scrollIntoView({ block: "nearest" });
}

// Selects a note even if the filters hide it.
function reveal(target) {
  if (!passes(target, chosenFilters())) clearFilters();
  applyFilters(target);
}

function goTo(target) {
  if (target === note) return;
  steps.length = 0;
  if (list.notes.includes(target)) select(target);
  else reveal(target);
}

function move(step) {
  goTo(list.notes[list.notes.indexOf(note) + step] ?? note);
}

function showProgress() {
  const [done, unsaved] = ["saved", "draft"].map((part) => reviews.having(part).length);
  byId("progress").value = done;
  byId("progress-text").textContent = `${count(done)} of ${count(data.notes.length)} reviewed`;
  byId("unsaved").textContent = `${count(unsaved)} unsaved`;
  byId("unsaved").hidden = !unsaved;
  byId("download").disabled = !done && !unsaved;
}

function showSummary(shown) {
  if (data.blind) return;
  byId("summary").hidden = !shown;
  byId("toggle-summary").setAttribute("aria-expanded", shown);
}

function toggleSummary() {
  showSummary(byId("summary")?.hidden);
}

function filterBy(name, value) {
  const control = filters.find((each) => each.name === name);
  control.value = control.value === value ? "" : value;
  filtersChanged();
}

for (const control of filters) control.addEventListener("input", filtersChanged);
byId("summary")?.addEventListener("click", ({ target }) => {
  const { filter, value } = target.closest(".bar-row")?.dataset ?? {};
  if (filter) filterBy(filter, value);
});
byId("unsaved").addEventListener("click", () => {
  clearFilters();
  filterBy("review", "unsaved");
});
byId("clear-filters").addEventListener("click", () => {
  clearFilters();
  filtersChanged();
});
byId("forget").addEventListener("click", () => {
  const work = counted(reviews.having("saved").length, "review");
  if (!window.confirm(`Erase the ${work} of these notes by ${reviews.name || "nobody named"} from this browser?`)) return;
  for (const each of data.notes) reviews.set(each, {});
  closeDialogs();
  filtersChanged();
});
byId("toggle-summary")?.addEventListener("click", toggleSummary);
byId("show-help").addEventListener("click", PAGE_KEYS["?"]);
for (const closer of document.querySelectorAll(".close")) closer.addEventListener("click", closeDialogs);
// A dialog hands the focus back to the button that opened it, where Enter would open it again.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    closeDialogs();
  });
}

window.addEventListener("storage", ({ key, newValue, storageArea }) => {
  if (storageArea !== localStorage) return;
  // With the storage cleared, this tab has the only copy.
  if (key === null) return store.onNotStored();
  store.received(key, newValue);
  const changed = data.notes.find((each) => key === reviews.prefix + each.key);
  if (!changed) return;
  // An undo here must not take back what the other tab did.
  if (steps.some((step) => step.note === changed)) steps.length = 0;
  if (changed === note) select(note);
  list.draw();
  showProgress();
});
window.addEventListener("beforeunload", (event) => {
  if (!byId("not-stored").hidden && !byId("download").disabled) event.preventDefault();
});

// In a small window the summary would leave no room for the note.
const smallWindow = matchMedia("(max-width: 960px), (max-height: 700px)");
smallWindow.addEventListener("change", () => showSummary(!smallWindow.matches));
showSummary(!smallWindow.matches);

adoptReleasedReviews(store);
reviewAs(firstReviewer());
leaveField();
hasReviewer();
