// The review form: editing, saving and undoing.

const form = byId("review");
const controls = Object.keys(BLANK_FORM).map((name) => form.elements[name]);
const BASIS_OF = { packYears: "packBasis", quitDate: "quitBasis" };
const SAVED_AS = { confirmed: "You confirmed", corrected: "Your correction" };
// What `u` takes back, the latest last: each note with its entry from before the step. Moving by hand empties it.
const steps = [];

function startingForm(note) {
  return data.blind ? BLANK_FORM : note.form;
}

// What the form holds when nothing is edited.
function restingForm() {
  return reviews.get(note).saved?.form ?? startingForm(note);
}

function typed() {
  return Object.fromEntries(controls.map((control) => [control.name, control.value]));
}

function fillForm() {
  const values = reviews.get(note).draft ?? restingForm();
  for (const control of controls) control.value = values[control.name];
  refreshForm();
}

function refreshForm() {
  const values = typed();
  const { draft, saved } = reviews.get(note);
  const { packYears, packBasis, quitDate, quitBasis } = form.elements;
  packYears.disabled = values.status === "never";
  packBasis.disabled = !inUse(values).packYears;
  quitDate.disabled = values.status !== "former";
  quitBasis.disabled = !inUse(values).quitDate;
  for (const control of controls) {
    control.classList.toggle("changed", !isHidden(note) && control.value !== note.form[control.name]);
    control.removeAttribute("aria-invalid");
  }
  const state = draft ? "unsaved" : reviews.state(note);
  byId("note-state").className = `chip ${state}`;
  byId("note-state").textContent = state === "open" ? "to review" : state;
  byId("save-text").textContent = saveText(values);
  byId("undo").disabled = !steps.length && !draft && !saved;
  byId("problem").textContent = byId("done").textContent = "";
  byId("overrule").hidden = true;
  showSaved();
  showProgress();
  list.draw();
}

function saveText(values) {
  const { draft, saved } = reviews.get(note);
  if (saved && !draft) return "Keep and go on";
  if (data.blind) return "Save";
  return values.status && sameForm(values, note.form) ? "Confirm" : "Save correction";
}

// The saved label stands beside smokeext's answer wherever the two may differ.
function showSaved() {
  const { saved } = reviews.get(note);
  const changed = reviews.answerChanged(note);
  byId("saved").hidden = !saved || (saved.review === "confirmed" && !changed && !data.blind);
  const described = ({ form: values, fields }) => {
    const midpoint = fields.pack_years && ["range", "lower_bound"].includes(fields.pack_years_type);
    return gist(values, true) + (midpoint ? ` · pack-years counted as ${fields.pack_years}` : "");
  };
  const differs = Boolean(saved) && !sameValues(saved.fields, note.fields);
  const remarks = [
    changed && `smokeext's answer has changed since ${saved.ruleset ? `ruleset ${saved.ruleset}` : "you saved this"}.`,
    saved?.blind && "You made this label blind. If you change it now, it no longer counts as blind.",
  ];
  byId("saved").classList.toggle("changed", changed);
  byId("saved-as").textContent = saved ? (saved.blind ? "You saved" : SAVED_AS[saved.review]) : "";
  byId("saved-label").textContent = saved ? described(saved) : "";
  byId("present-label").textContent = saved ? (differs ? described(note) || "no answer" : "the same") : "";
  byId("saved-remark").textContent = remarks.filter(Boolean).join(" ");
  byId("accept").hidden = !differs || !note.form.status;
}

function showProblem(message) {
  byId("done").textContent = "";
  byId("problem").textContent = message;
  byId("problem").scrollIntoView({ block: "nearest" });
}

function edited() {
  if (!hasReviewer()) return fillForm();
  const { saved } = reviews.get(note);
  const draft = sameForm(typed(), restingForm()) ? undefined : typed();
  // A run of changes to one note is one step.
  const continues = steps.at(-1)?.note === note && steps.at(-1).kind === "edit";
  const before = continues ? steps.pop().before : reviews.get(note);
  if (draft || before.draft) steps.push({ kind: "edit", note, before });
  reviews.set(note, { saved, draft });
  refreshForm();
}

// A basis belongs to its value: a new value has none, and the old value gets its own back.
function valueEdited({ name, value }) {
  const resting = restingForm();
  if (BASIS_OF[name]) form.elements[BASIS_OF[name]].value = value.trim() === resting[name] ? resting[BASIS_OF[name]] : "";
  edited();
}

function choose(name, value) {
  form.elements[name].value = value;
  edited();
}

function checkedFields(values) {
  const confirms = values.status && sameForm(values, note.form);
  if (confirms && !data.blind) return note.fields;
  const fields = tenFields(values, data.midpoints);
  checkPossible(fields, note.limits);
  checkBases(values);
  return confirms ? note.fields : fields;
}

// The date and the age that smokeext read in the note no longer bind it, until the page is opened again.
function overrule() {
  for (const name of note.limits.read) note.limits[name] = null;
  save();
}

function save() {
  if (!hasReviewer()) return;
  const { saved, draft } = reviews.get(note);
  if (saved && !draft) return keep(saved, `Kept ${note.id}.`);
  try {
    keep(reviews.label(note, inUse(typed()), checkedFields(typed())));
  } catch (problem) {
    if (!(problem instanceof FormProblem)) throw problem;
    refreshForm();
    form.elements[problem.control].setAttribute("aria-invalid", true);
    // The status is chosen with the page's own keys.
    if (problem.control === "status") leaveField();
    else enterField(form.elements[problem.control]);
    byId("overrule").hidden = !problem.mayOverrule;
    showProblem(problem.message);
  }
}

function keep(saved, message = `Saved ${note.id} as ${gist(saved.form)}.`) {
  steps.push({ kind: "save", note, before: reviews.get(note) });
  reviews.set(note, { saved });
  leaveField();
  applyFilters(list.notes[list.notes.indexOf(note) + 1] ?? note);
  byId("done").textContent = message;
}

function accept() {
  keep(reviews.label(note, note.form, note.fields));
}

// With no step to take back it drops this note's edit, or else its review, whose correction stays as an edit.
function undo() {
  const step = steps.pop();
  const target = step?.note ?? note;
  if (!target) return;
  const { draft, saved } = reviews.get(target);
  if (!step && !draft && !saved) return;
  if (step) reviews.set(target, step.before);
  else if (draft) reviews.set(target, { saved });
  else reviews.set(target, sameForm(saved.form, startingForm(target)) ? {} : { draft: saved.form });
  leaveField();
  reveal(target);
  const wasEdit = step ? step.kind === "edit" : draft;
  byId("done").textContent = `Undid the ${wasEdit ? "edit" : "saving"} of ${target.id}.`;
}

function enterField(control) {
  control.focus();
  control.select?.();
}

form.addEventListener("input", ({ target }) => valueEdited(target));
form.addEventListener("submit", (event) => event.preventDefault());
// The second click of a double click would fall on the next note.
for (const [id, action] of Object.entries({ save, undo, overrule, accept })) onSingleClick(id, action);
