// Who is listed: one group, narrowed by the menus and the search.

const MOST_CHOICES = 50;
const isEligible = (patient) => patient.get(data.guideline) === "eligible" && patient.state !== "excluded";
const isScreened = (patient) => isEligible(patient) && patient.events.some((event) => event.kind === "scan");

const GROUPS = {
  ...Object.fromEntries(Object.keys(words.states).map((state) => [state, (patient) => patient.state === state])),
  action: (patient) => patient.step,
  unread: (patient) => patient.isUnread,
  // The funnel: each is a part of the one before.
  all: () => true,
  eligible: isEligible,
  screened: isScreened,
  lapsed: (patient) => patient.state === "overdue" && isScreened(patient),
};

// A menu offers the values that `of` gives. A kept column gets one if it sorts patients into a few groups, as a clinic does.
function menus() {
  const own = [
    { name: "Smoking", of: (patient) => patient.smoking },
    { name: "Lung-RADS", of: (patient) => patient.get("lung_rads") || "none" },
    { name: "Warnings", of: (patient) => (patient.warnings.length ? "some" : "none") },
  ];
  if (PLACES.has("barriers")) own.push({ name: "Barriers", of: (patient) => (patient.knownBarriers.length ? "some" : "none known") });
  const kept = data.kept.map((name) => ({ name, of: (patient) => patient.get(name) || "(empty)", isKept: true }));
  return [...own, ...kept]
    .map((menu) => ({ ...menu, values: [...new Set(patients.map(menu.of))] }))
    .filter(({ values, isKept }) => !isKept || values.length <= Math.min(MOST_CHOICES, patients.length / 2))
    .map((menu) => ({ ...menu, select: selectFor(menu) }));
}

function selectFor({ name, values }) {
  const options = values.sort(inNaturalOrder).map((value) => new Option(`${name}: ${value}`, value));
  const select = make("select", new Option(`${name}: any`, ""), ...options);
  return Object.assign(select, { ariaLabel: name, autocomplete: "off" });
}

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

const SEARCHED = ["patient_id", "screening_state_reason", ...data.kept]
  .concat([...PLACES.keys()].filter((column) => /_(evidence|note_id)$/.test(column)))
  .map((column) => PLACES.get(column));
let foldedTexts;

// The patients who have every word of the query. Each distinct text is looked through once, however many share it.
function searched(among, query) {
  for (const word of folded(query).split(/\s+/).filter(Boolean)) {
    foldedTexts ??= texts.map(folded);
    const hits = foldedTexts.map((text) => text.includes(word));
    among = among.filter(
      ({ cells, packedEvents }) =>
        SEARCHED.some((place) => hits[cells[place]]) ||
        packedEvents.some(([, , label, noteId, quote]) => hits[label] || hits[noteId] || hits[quote]),
    );
  }
  return among;
}
