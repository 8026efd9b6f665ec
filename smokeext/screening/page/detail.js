// One patient: what to do, and the words behind each value.

const orUnknown = (value, isWanted) => value || (isWanted && "Not known");
const mayNeedHelp = (patient) => patient.get("smoking_status") === "current" && patient.state !== "excluded";

// A fact with no value is left out. `source` begins the names of its _evidence, _note_id and _note_date columns.
const FACTS = [
  { name: "Last CT", source: "last_ct", value: (patient) => patient.lastScan },
  {
    name: "Lung-RADS",
    source: "lung_rads",
    value: (patient) => joined(patient.get("lung_rads"), words.lung_rads[patient.get("lung_rads")]),
  },
  { name: "Next due", source: "next_due", value: (patient) => joined(patient.nextDue, patient.dueIn) },
  { name: "Smoking", source: "status", value: (patient) => patient.smoking },
  {
    name: "Pack-years",
    source: "pack_years",
    value: (patient) => orUnknown(patient.packYears, patient.get("smoking_status") !== "never"),
  },
  {
    name: "Quit date",
    source: "quit_date",
    value: (patient) => orUnknown(patient.quitDate, patient.get("smoking_status") === "former"),
  },
  {
    name: "Help to quit",
    source: "cessation_help",
    value: (patient) => mayNeedHelp(patient) && words.help[patient.get("cessation_help")],
  },
];

function sourceOf(patient, source) {
  const [quote, noteId, day] = ["evidence", "note_id", "note_date"].map((part) => patient.get(`${source}_${part}`));
  return citation(quote, noteId, day);
}

function facts(patient) {
  const pairs = FACTS.flatMap(({ name, source, value }) => {
    const shown = value(patient);
    return shown ? [make("dt", name), make("dd", make("b", shown), sourceOf(patient, source))] : [];
  });
  return make("dl.facts", ...pairs);
}

function barriers(patient) {
  const pairs = patient.barriers.flatMap(({ name, source, value }) => [
    make("dt", name),
    make("dd", make("b", words.barrier_values[value]), sourceOf(patient, source)),
  ]);
  return pairs.length ? [make("h3", "Barriers to coming"), make("dl.facts.barriers", ...pairs)] : [];
}

function eligibility(patient) {
  const others = data.guidelines.filter((id) => id !== data.guideline);
  const pairs = [data.guideline, ...others].flatMap((id) => {
    // Another guideline's reason matters only where it decides otherwise.
    const isNews = id === data.guideline || patient.get(id) !== patient.get(data.guideline);
    const reason = isNews && make("p.muted", ...withWholeDates(capitalised(patient.get(`${id}_reason`))));
    return [make("dt", words.guidelines[id] ?? id), make("dd", make("b", words.verdicts[patient.get(id)]), reason)];
  });
  return make("dl.facts", ...pairs);
}

function nextStep(patient) {
  const { step, question, reason } = patient;
  const isSame = (part) => patient.get(`screening_state_${part}`) === patient.get(`last_ct_${part}`);
  const restsOnLastScan = isSame("note_id") && isSame("evidence");
  return make(
    `section.step.${patient.state}`,
    (!question || patient.mayBeExcluded) && make("h3", step || "Nothing to do now."),
    question && make("h3.question", make("span", "Ask: "), `“${question}”`),
    make("p", ...withWholeDates(reason)),
    !restsOnLastScan && sourceOf(patient, "screening_state"),
  );
}

function warnings(patient) {
  const failed = patient.events.filter(({ kind }) => kind === "failed");
  const lines = [
    ...patient.warnings,
    ...failed.map(({ noteId, day, label }) => `${joined(noteId ? `Note ${noteId}` : "A note", day)} · ${label}.`),
  ];
  return lines.length > 0 && make("ul.warnings", ...lines.map((line) => make("li", line)));
}

function details(patient, ...buttons) {
  const kept = patient.kept.map(([column, value]) => make("span", make("span.muted", `${column} `), make("b", value)));
  const read = `${counted(Number(patient.get("notes_read")), "note")} read`;
  return [
    make("div.heading", make("h2", patient.name), make("span.muted", patient.ageAndSex), stateChip(patient), make("div.actions", ...buttons)),
    kept.length > 0 && make("p.kept", ...kept),
    nextStep(patient),
    warnings(patient),
    facts(patient),
    ...barriers(patient),
    make("h3", "Timeline"),
    ...timeline(patient),
    make("h3", "Eligibility by age and smoking"),
    eligibility(patient),
    make("p.foot.muted", joined(read, patient.get("as_of") && `as of ${patient.get("as_of")}`)),
  ].filter(Boolean);
}
