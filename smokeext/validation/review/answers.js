// The file of answers: written for the download, and read to load one back.

const ADDED_COLUMNS = ["review", "reviewer", "blind", "review_ruleset", "note_fingerprint"];
const FORMULA = /^'*\s*[=+\-@]/; // as guard_formula in Python, for a name
const NUMBER_FIELDS = ["pack_years", "pack_years_min", "pack_years_max"];

class FileProblem extends Error {}

// The carried cells come from Python already guarded against spreadsheet formulas; the fields cannot start one.
function answersCsv(reviews) {
  const guarded = (text) => (FORMULA.test(text) ? `'${text}` : text);
  const rows = reviews.having("saved").map((note) => {
    const { fields, review, blind, ruleset } = reviews.get(note).saved;
    const added = [review, guarded(reviews.name), String(blind), guarded(ruleset), note.key];
    return [...note.carried, ...data.fieldNames.map((name) => fields[name]), ...added];
  });
  const quoted = (cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const header = [...data.carried, ...data.fieldNames, ...ADDED_COLUMNS];
  return [header, ...rows].map((row) => `${row.map(quoted).join(",")}\r\n`).join("");
}

// A spreadsheet may have saved the file again, in its own encoding and with its own delimiter.
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function csvLines(text, delimiter) {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${delimiter}\r\n]*))(${delimiter}|\r\n|\r|\n|$)`, "gy");
  const lines = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    lines.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== delimiter) lines.push([]);
  }
  return lines.filter((line) => line.some(Boolean));
}

function answerRows(bytes) {
  const text = decoded(bytes);
  const column = (name) => name.toLowerCase().replaceAll(" ", "_");
  for (const delimiter of ",;\t") {
    const lines = csvLines(text, delimiter);
    const top = lines.findIndex((line) => line.map(column).includes("smoking_status"));
    if (top < 0) continue;
    const header = lines[top].map(column);
    const absent = [...data.fieldNames, "review"].filter((name) => !header.includes(name));
    if (absent.length) throw new FileProblem(`It is no download of a review page: it lacks ${absent.join(", ")}.`);
    return lines.slice(top + 1).map((line) => Object.fromEntries(header.map((name, at) => [name, line[at] ?? ""])));
  }
  throw new FileProblem("It is no download of a review page, which is a CSV file with a smoking_status column.");
}

function unguarded(cell = "") {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

// A function from a row to its note. A download of the first release has no fingerprints, and goes by its ids.
function noteFinder() {
  const idsOf = (noteId = "", patientId = "") => JSON.stringify([noteId.trim(), noteId.trim() ? "" : patientId.trim()]);
  const byKey = new Map(data.notes.map((note) => [note.key, note]));
  const byIds = new Map();
  for (const note of data.notes) {
    const ids = idsOf(...note.carried);
    byIds.set(ids, byIds.has(ids) || ids === idsOf() ? null : note);
  }
  return (row) => {
    const named = byIds.get(idsOf(row.note_id, row.patient_id));
    const note = row.note_fingerprint ? byKey.get(row.note_fingerprint.toLowerCase()) : named;
    if (note && (row.note_fingerprint || !hasOtherDate(row, note))) return note;
    if (named) throw new FileProblem("the note has changed since it was reviewed");
    throw new FileProblem(named === null ? "its id does not tell it from other notes" : "it is not in this page");
  };
}

// A date in any other form has been through a spreadsheet, and tells nothing.
function hasOtherDate(row, note) {
  return /^\d{4}-\d\d-\d\d$/.test(row.note_date) && row.note_date !== note.carried[data.carried.indexOf("note_date")];
}

function labelOf(row, note) {
  const fields = Object.fromEntries(data.fieldNames.map((name) => [name, row[name].toLowerCase()]));
  for (const name of NUMBER_FIELDS) {
    if (/^\d+([.,]\d\d?0*)?$/.test(fields[name])) fields[name] = String(Number(fields[name].replace(",", ".")));
  }
  const form = formOf(fields);
  if (!sameValues(fields, note.fields)) checkConsistent(fields, form);
  const review = row.review.toLowerCase();
  if (review !== "confirmed" && review !== "corrected") throw new FileProblem("its review is not confirmed or corrected");
  return { form, fields, review, ruleset: unguarded(row.review_ruleset), blind: row.blind?.toLowerCase() === "true" };
}

function checkConsistent(fields, form) {
  let derived;
  try {
    derived = tenFields(form, fields.pack_years !== "");
    checkBases(form);
  } catch (problem) {
    if (!(problem instanceof FormProblem)) throw problem;
    const advice = problem.control === "quitDate" ? " (a spreadsheet rewrites dates unless their column is text)" : "";
    throw new FileProblem(`its ${CONTROL_NAMES[problem.control]} cannot be read${advice}`);
  }
  // Python and the page may round a midpoint differently.
  const isMidpoint = fields.pack_years_type === "range" && Math.abs(derived.pack_years - fields.pack_years) < 0.015;
  const odd = data.fieldNames.find((name) => derived[name] !== fields[name] && !(name === "pack_years" && isMidpoint));
  if (odd) throw new FileProblem(`its ${odd} does not fit its other fields`);
}
