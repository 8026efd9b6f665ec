// The table of patients. Only the rows in view exist, so it is as quick at any length.

const ROW_HEIGHT = 50; // as .row in page.css
const SPARE_ROWS = 5;

// `lines` are a cell's two lines, on screen and on paper. `key` is what it sorts by; an empty key always comes last.
const COLUMNS = [
  {
    id: "who",
    name: "Patient",
    key: (patient) => patient.get("patient_id"),
    lines: (patient) => [
      [make("b", patient.name), " ", make("span.muted", patient.ageAndSex)],
      joined(...patient.kept.map(([, value]) => value)),
    ],
  },
  {
    id: "state",
    name: "Urgency",
    key: (patient) => patient.rank,
    lines: (patient) => [chips(patient), gist(patient)],
  },
  {
    id: "smoking",
    name: "Smoking",
    key: (patient) => patient.get("pack_years_min") && -patient.get("pack_years_min"),
    lines: (patient) => [
      [patient.quitDate ? `Quit ${patient.quitDate}` : patient.smoking],
      patient.packYears && `${patient.packYears} pack-years`,
    ],
  },
  {
    id: "scan",
    name: "Last CT",
    key: (patient) => patient.get("last_ct_date"),
    lines: (patient) => [
      [patient.lastScan],
      patient.get("lung_rads") && `Lung-RADS ${patient.get("lung_rads")}`,
    ],
  },
  { id: "next", name: "Next due", key: (patient) => patient.nextDue, lines: (patient) => [[patient.nextDue], patient.dueIn] },
];

function chips(patient) {
  const { length } = patient.warnings;
  const doubt = patient.mayBeExcluded ? "May be excluded" : patient.isUnread && "Unread note";
  return [
    stateChip(patient),
    patient.awaitsFollowUp && make("span.chip.work_up", "Follow-up"),
    doubt ? make("span.chip.unread", doubt) : length > 0 && make("span.chip.warned", counted(length, "warning")),
    patient.knownBarriers.length > 0 && make("span.chip.barrier", patient.knownBarriers.join(", ")),
  ];
}

// These reasons open with the last scan, which has a column of its own.
function gist({ state, reason }) {
  const repeats = ["due", "overdue", "up_to_date", "never_screened"].includes(state);
  return repeats ? capitalised(reason.replace(/^[^;]*; /, "")) : reason;
}

function sorted(listed, { column, direction }) {
  const compare = (a, b) => (typeof a === "number" ? a - b : inNaturalOrder(a, b));
  const keyed = listed.map((patient) => [column.key(patient), patient]);
  keyed.sort(([a], [b]) => (a === "" || b === "" ? (a === "") - (b === "") : direction * compare(a, b)));
  return keyed.map(([, patient]) => patient);
}

function cellOf(tag, column, patient) {
  const [first, second] = column.lines(patient);
  return make(`${tag}.column-${column.id}`, make("p", ...first), make("p.muted", second));
}

class PatientList {
  constructor(box, onPick, onSort) {
    Object.assign(this, { box, onPick, listed: [], chosen: undefined, body: make("div.rows") });
    this.headings = COLUMNS.map((column) => {
      const sort = button("", column.name, () => onSort(column));
      return Object.assign(make(`div.column-${column.id}`, sort), { role: "columnheader" });
    });
    this.head = Object.assign(make("div.head", ...this.headings), { role: "row", ariaRowIndex: 1 });
    this.body.role = "rowgroup";
    box.append(this.head, this.body);
    box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(box);
  }

  get rowsInView() {
    return Math.max(1, Math.floor((this.box.clientHeight - this.head.offsetHeight) / ROW_HEIGHT));
  }

  show(listed, { column, direction }) {
    this.listed = listed;
    this.body.style.height = `${listed.length * ROW_HEIGHT}px`;
    this.box.ariaRowCount = listed.length + 1;
    this.headings.forEach((heading, place) => {
      heading.ariaSort = COLUMNS[place] !== column ? null : direction > 0 ? "ascending" : "descending";
    });
  }

  choose(patient) {
    const { box } = this;
    const top = this.listed.indexOf(patient) * ROW_HEIGHT;
    this.chosen = patient;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW_HEIGHT + this.head.offsetHeight - box.clientHeight));
    box.setAttribute("aria-activedescendant", patient ? `row-${patient.rank}` : "");
    this.draw();
  }

  draw() {
    const first = Math.max(0, Math.floor(this.box.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const inView = this.listed.slice(first, first + this.rowsInView + 2 * SPARE_ROWS);
    this.body.replaceChildren(...inView.map((patient, place) => this.row(patient, first + place)));
  }

  row(patient, place) {
    const cells = COLUMNS.map((column) => Object.assign(cellOf("div", column, patient), { role: "gridcell" }));
    const row = make("div.row", ...cells);
    row.style.top = `${place * ROW_HEIGHT}px`;
    return Object.assign(row, {
      id: `row-${patient.rank}`,
      role: "row",
      title: patient.reason,
      ariaRowIndex: place + 2,
      ariaSelected: patient === this.chosen,
      onclick: () => this.onPick(patient),
    });
  }
}
