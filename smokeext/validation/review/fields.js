// Turns the five things that a reviewer types into the ten fields, so that they cannot contradict each other.

class FormProblem extends Error {
  constructor(control, message) {
    super(message);
    this.control = control;
  }
}

const NUMBER = String.raw`(\d{1,4}(?:\.\d*)?|\.\d+)`;
const PACK_YEARS = new RegExp(`^(?:(~)?${NUMBER}|${NUMBER}[-–]${NUMBER}|${NUMBER}\\+)$`);
const QUIT_DATE = /^(~)?\s*((\d{4})(?:-(\d\d)(?:-(\d\d))?)?)$/;

function tenFields(form, noteDate, midpoints) {
  if (!form.status) throw new FormProblem("status", "Choose a status.");
  return { smoking_status: form.status, ...packYearFields(form, midpoints), ...quitFields(form, noteDate) };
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

function quitFields(form, noteDate) {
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
  if (noteDate && date > noteDate) throw new FormProblem("quitDate", `That is after the note's date, ${noteDate}.`);
  return fields(date, day ? "day" : month ? "month" : "year", form.quitBasis, Boolean(about));
}

function isRealDay(day) {
  return day >= "1800" && new Date(day).toJSON()?.startsWith(day);
}

function sameValues(first, second) {
  return Object.keys(first).every((name) => first[name] === second[name]);
}
