// Turns the five things that a reviewer types into the ten fields, so that they cannot contradict each other.

class FormProblem extends Error {
  constructor(control, message, mayOverrule = false) {
    super(message);
    Object.assign(this, { control, mayOverrule });
  }
}

const BLANK_FORM = { status: "", packYears: "", packBasis: "", quitDate: "", quitBasis: "" };
const STATUSES = ["current", "former", "never", "unknown"];
const CONTROL_NAMES = {
  status: "status",
  packYears: "number of pack-years",
  packBasis: "pack-year basis",
  quitDate: "quit date",
  quitBasis: "quit date basis",
};
const NUMBER = String.raw`(\d{1,4}(?:\.\d*)?|\.\d+)`;
const PACK_YEARS = new RegExp(`^(?:(~)?${NUMBER}|${NUMBER}[-–]${NUMBER}|${NUMBER}\\+)$`);
const QUIT_DATE = /^(~)?\s*((\d{4})(?:-(\d\d)(?:-(\d\d))?)?)$/;
// As in docs/fields.md.
const MOST_PACK_YEARS = 400;
const MOST_PACKS_A_DAY = 10;
const OLDEST_AGE = 125;

// The form without what is left behind in its grey fields.
function inUse({ status, packYears, packBasis, quitDate, quitBasis }) {
  packYears = status === "never" ? "" : packYears.trim();
  quitDate = status === "former" ? quitDate.trim() : "";
  return { status, packYears, packBasis: packYears && packBasis, quitDate, quitBasis: quitDate && quitBasis };
}

function sameValues(first, second) {
  return Object.keys(first).every((name) => first[name] === second[name]);
}

function sameForm(first, second) {
  return sameValues(inUse(first), inUse(second));
}

function gist(form, withBasis = false) {
  const { status, packYears, packBasis, quitDate, quitBasis } = inUse(form);
  const basis = (name) => (withBasis && name ? ` (${name.replace("_", " ")})` : "");
  const total = packYears && `${packYears} pk-yr${basis(packBasis)}`;
  return [status, total, quitDate && `quit ${quitDate}${basis(quitBasis)}`].filter(Boolean).join(" · ");
}

function tenFields(form, midpoints) {
  if (!STATUSES.includes(form.status)) throw new FormProblem("status", "Choose a status, with the keys 1 to 4.");
  return { smoking_status: form.status, ...packYearFields(form, midpoints), ...quitFields(form) };
}

function packYearFields(form, midpoints) {
  const fields = (point, low, high, type, basis = form.packBasis) => ({
    pack_years: String(point),
    pack_years_min: String(low),
    pack_years_max: String(high),
    pack_years_type: type,
    pack_years_basis: basis,
  });
  if (form.status === "never") return fields(0, 0, 0, "exact", "never_zero");
  const typed = form.packYears.trim().replace(/\s*([-–~+])\s*/g, "$1");
  if (!typed) return fields("", "", "", "unknown", "unknown");
  const match = PACK_YEARS.exec(typed);
  if (!match) throw new FormProblem("packYears", "Write pack-years as 30, ~30, 15-25 or 30+, or leave them empty.");
  const [point, low, high, least] = match.slice(2).map((part) => (part === undefined ? null : Number(part)));
  if (point !== null) return fields(point, point, point, match[1] ? "approximate" : "exact");
  if (least !== null) return fields(midpoints ? least : "", least, "", "lower_bound");
  if (low > high) throw new FormProblem("packYears", "A range goes from the lower number to the higher.");
  return fields(midpoints ? Math.round((low + high) * 50) / 100 : "", low, high, "range");
}

function quitFields(form) {
  const fields = (date, precision, basis, approximate) => ({
    quit_date: date,
    quit_date_precision: precision,
    quit_date_basis: basis,
    quit_date_approximate: String(approximate),
  });
  if (form.status === "current" || form.status === "never") return fields("", "not_applicable", "not_applicable", "");
  if (form.status === "unknown" || !form.quitDate.trim()) return fields("", "unknown", "unknown", "");
  const [, about, date, year, month, day] = QUIT_DATE.exec(form.quitDate.trim()) ?? [];
  if (!date || !isRealDay(`${year}-${month ?? "01"}-${day ?? "01"}`)) {
    throw new FormProblem("quitDate", "Write a real date as 2019, 2019-03 or 2019-03-14, with ~ before it for “about”.");
  }
  return fields(date, day ? "day" : month ? "month" : "year", form.quitBasis, Boolean(about));
}

function isRealDay(day) {
  return day >= "1800" && new Date(day).toJSON()?.startsWith(day);
}

// The way back, for answers that are loaded from a file.
function formOf(fields) {
  const { pack_years_min: low, pack_years_max: high, quit_date: date } = fields;
  const shapes = { exact: low, approximate: `~${low}`, range: `${low}-${high}`, lower_bound: `${low}+` };
  return inUse({
    status: fields.smoking_status,
    packYears: Object.hasOwn(shapes, fields.pack_years_type) ? shapes[fields.pack_years_type] : "",
    packBasis: fields.pack_years_basis,
    quitDate: date && (fields.quit_date_approximate === "true" ? `~${date}` : date),
    quitBasis: fields.quit_date_basis,
  });
}

function checkBases(form) {
  const { packYears, packBasis, quitDate, quitBasis } = inUse(form);
  if (packYears && !["documented", "calculated"].includes(packBasis)) {
    throw new FormProblem("packBasis", "Choose the basis: d if the note gives this total, c if you calculated it.");
  }
  if (quitDate && !["documented", "derived_relative"].includes(quitBasis)) {
    const message = "Choose the basis: d if the note gives this date, r if it is relative (“5 years ago”).";
    throw new FormProblem("quitBasis", message);
  }
}

// `read` names the limits that smokeext took from the note's words. It may have misread them.
function checkPossible(fields, { date, age, read }) {
  const refuse = (control, message, ...grounds) => {
    const doubtful = grounds.filter((name) => read.includes(name));
    const source = doubtful.length ? ` The ${doubtful.join(" and ")} came from the note's words.` : "";
    throw new FormProblem(control, message + source, doubtful.length > 0);
  };
  const most = Math.max(Number(fields.pack_years_min), Number(fields.pack_years_max));
  if (most > MOST_PACK_YEARS) refuse("packYears", `Over ${MOST_PACK_YEARS} pack-years cannot be true.`);
  if (age !== null && Number(fields.pack_years_min) > MOST_PACKS_A_DAY * age) {
    refuse("packYears", `At age ${age}, that is over ${MOST_PACKS_A_DAY} packs a day since birth.`, "age");
  }
  const quit = fields.quit_date;
  if (!quit) return;
  if (date && quit > date) refuse("quitDate", `That is after the note's date, ${date}.`, "date");
  const today = new Date().toJSON().slice(0, 10);
  if (!date && quit > today) refuse("quitDate", "That date is in the future.");
  const yearsBefore = parseInt(date ?? today) - parseInt(quit);
  if (date && age !== null && yearsBefore > age + 1) {
    refuse("quitDate", `That is before the patient was born: the age was ${age} on ${date}.`, "date", "age");
  }
  if (yearsBefore > OLDEST_AGE) refuse("quitDate", "That is before the patient can have been born.");
}
