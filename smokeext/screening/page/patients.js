// The patients, most urgent first, and their values in words.

const data = JSON.parse(document.getElementById("data").textContent);
const { texts, words } = data;
const PLACES = new Map(data.columns.map((number, place) => [texts[number], place]));
const DAY = 86_400_000;

class Patient {
  constructor([cells, packedEvents, awaitsFollowUp], rank) {
    Object.assign(this, { cells, packedEvents, awaitsFollowUp, rank });
    this.state = this.get("screening_state");
    this.isUnread = this.get("notes_failed") !== "0" || this.list("screening_flags").includes("unread_report");
  }

  // Empty for a null, and for a column that this list lacks.
  get(column) {
    return texts[this.cells[PLACES.get(column)] ?? 0];
  }

  list(column) {
    return this.get(column).split(";").filter(Boolean);
  }

  get events() {
    return this.packedEvents.map((numbers) => {
      const [day, kind, label, noteId, quote] = numbers.map((number) => texts[number]);
      return { day, kind, label: kind === "failed" ? errorInWords(label) : label, noteId, quote };
    });
  }

  get name() {
    return this.get("patient_id") || "No id";
  }

  get ageAndSex() {
    const [low, high] = [this.get("age"), this.get("age_max")];
    const age = low && (low === high ? low : high ? `${low} or ${high}` : `${low}+`);
    return joined(age && `age ${age}`, this.get("sex"));
  }

  get kept() {
    return data.kept.map((column) => [column, this.get(column)]).filter(([, value]) => value);
  }

  get mayBeExcluded() {
    return this.list("screening_flags").includes("possible_exclusion");
  }

  // Empty if the patient needs no action.
  get step() {
    const { step } = words.states[this.state];
    if (step && this.mayBeExcluded) return "Read the chart before you call.";
    if (step) return this.awaitsFollowUp ? "Call to book the follow-up scan." : step;
    // A note that was not read may hold a scan, so only an exclusion makes it harmless.
    return this.isUnread && this.state !== "excluded" ? "Check the note that could not be read." : "";
  }

  get reason() {
    return capitalised(this.get("screening_state_reason"));
  }

  get question() {
    return this.state === "insufficient" ? this.get(`${data.guideline}_question`) : "";
  }

  get smoking() {
    return words.smoking[this.get("smoking_status")] ?? words.smoking.unknown;
  }

  get packYears() {
    if (this.get("smoking_status") === "never") return "";
    const [low, high] = [this.get("pack_years_min"), this.get("pack_years_max")];
    const shapes = { exact: low, approximate: `about ${low}`, range: `${low}–${high}`, lower_bound: `${low}+` };
    return shapes[this.get("pack_years_type")] ?? "";
  }

  get quitDate() {
    return (this.get("quit_date_approximate") === "true" ? "about " : "") + this.get("quit_date");
  }

  get lastScan() {
    return this.list("screening_flags").includes("undated_scan") ? "Not dated" : this.get("last_ct_date");
  }

  // Nobody is waiting for the scan of a patient who has left the programme.
  get nextDue() {
    return ["excluded", "not_eligible"].includes(this.state) ? "" : this.get("next_due");
  }

  get dueIn() {
    return distance(this.get("as_of"), this.nextDue);
  }

  // The social risks that are present or possible, each with the start of its columns' names.
  get barriers() {
    return Object.entries(words.barriers)
      .map(([risk, name]) => ({ name, source: `barrier_${risk}`, value: this.get(`barrier_${risk}`) }))
      .filter(({ value }) => value in words.barrier_values);
  }

  get knownBarriers() {
    return this.barriers.filter(({ value }) => value === "present").map(({ name }) => name);
  }

  get warnings() {
    const codes = [...this.list("screening_flags"), ...this.list("review_flags")];
    const flags = codes.map((flag) => words.flags[flag] ?? capitalised(flag.replaceAll("_", " ")));
    const disputed = this.list("sources_disagree").map((part) => words.parts[part]);
    if (disputed.length) flags.push(`The notes and the chart's fields disagree on: ${disputed.join(", ")}.`);
    if (Number(this.get("barrier_notes_failed")) > Number(this.get("notes_failed"))) flags.push(words.unread_barriers);
    return flags;
  }
}

function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function errorInWords(label) {
  return label.replace(/ \((\w+)\)$/, (whole, code) => (words.errors[code] ? `: ${words.errors[code]}` : whole));
}

// Such as "9 months ago", and never more exact than `day` is.
function distance(today, day) {
  if (!today || day.length < "YYYY-MM".length) return "";
  const [from, to] = [today, day].map((date) => date.split("-").map(Number));
  const days = (Date.parse(day) - Date.parse(today)) / DAY;
  let months = (to[0] - from[0]) * 12 + to[1] - from[1];
  if (to[2] && (to[2] - from[2]) * months < 0) months -= Math.sign(months);
  if (!months && !(to[2] && days)) return to[2] ? "today" : "this month";
  const span = months ? counted(Math.abs(months), "month") : counted(Math.abs(days), "day");
  return days < 0 ? `${span} ago` : `in ${span}`;
}

const patients = data.patients.map((packed, rank) => new Patient(packed, rank));
