// A patient's smoking and scans: drawn to scale, and then listed with their words.

const YEAR = 365.25 * DAY;
const FEWEST_YEARS = 3;
const MOST_YEARS = 10;

// A year or a month is drawn at its middle.
function moment(day) {
  return Date.parse(day + ({ 4: "-07-01", 7: "-15" }[day.length] ?? ""));
}

// The notes' events, with the two dates that are worked out from them. Oldest first.
function story(patient) {
  const quit = { day: patient.get("quit_date"), kind: "quit", label: "Quit smoking", shown: patient.quitDate };
  const due = { day: patient.nextDue, kind: "next", label: "Next scan due" };
  const all = [...[quit, due].filter(({ day }) => day), ...patient.events];
  return all.sort((a, b) => (a.day > b.day) - (a.day < b.day));
}

function statusAt({ kind, label }) {
  return kind === "quit" ? "former" : Object.keys(words.smoking).find((status) => folded(label).startsWith(status));
}

function chart(patient, events) {
  const dated = events.filter(({ day }) => day);
  if (!dated.length || !patient.get("as_of")) return "";
  const today = moment(patient.get("as_of"));
  const moments = dated.map(({ day }) => moment(day));
  const recent = moments.filter((at) => at > today - MOST_YEARS * YEAR);
  const [first, last] = [Math.min(today - FEWEST_YEARS * YEAR, ...recent), Math.max(today, ...moments)];
  const margin = (last - first) / 14;
  const percent = (at) => Math.max(0, (100 * (at - first + margin)) / (last - first + 2 * margin));
  const placed = (part, at, until) => {
    part.style.left = `${percent(at)}%`;
    if (until !== undefined) part.style.width = `${Math.max(0, percent(until) - percent(at))}%`;
    return part;
  };
  const marks = (among) =>
    among
      .filter(({ day }) => moment(day) >= first)
      .map((event) => {
        const category = event.label.match(/Lung-RADS (\w+)/)?.[1] ?? "";
        const made = Object.assign(mark(event), { title: `${event.day}: ${event.label}`, textContent: category });
        return placed(made, moment(event.day));
      });

  // A status is drawn as lasting until the next one is known.
  const smoking = dated.filter(({ kind }) => kind === "smoking" || kind === "quit");
  const bands = smoking.map((event, place) => {
    const until = smoking[place + 1] ? moment(smoking[place + 1].day) : today;
    return placed(make(`span.band.${statusAt(event)}`), moment(event.day), until);
  });
  const years = [];
  for (let year = new Date(first - margin).getUTCFullYear() + 1; Date.UTC(year) < last; year++) years.push(year);
  const ticks = years.filter((year) => year % Math.ceil(years.length / 6) === 0);
  const plot = make(
    "div.plot",
    ...ticks.map((year) => placed(make("span.year", make("span", `${year}`)), Date.UTC(year))),
    placed(make("span.today", make("span", "as of")), today),
    make("div.lane", ...bands, ...marks(smoking)),
    make("div.lane", ...marks(dated.filter((event) => !smoking.includes(event)))),
  );
  // The list under it says the same in words.
  return Object.assign(make("div.chart", make("div.lanes", make("p", "Smoking"), make("p", "Scans")), plot), { ariaHidden: true });
}

function mark(event) {
  return make(`span.mark.is-${event.kind === "smoking" ? statusAt(event) : event.kind}`);
}

function timeline(patient) {
  const events = story(patient);
  if (!events.length) return [make("p.muted", "No smoking status or scan is known.")];
  const items = events.map((event) =>
    make(
      "li",
      make("time", event.shown || event.day || "No date"),
      mark(event),
      make("div", make("p", event.label), citation(event.quote, event.noteId)),
    ),
  );
  return [chart(patient, events), make("ol.events", ...items.reverse())];
}
