// The filters and the list of notes. Only the rows in view exist, so the list is as quick at any length.

const ROW_HEIGHT = 46; // as .row in page.css
const SPARE_ROWS = 5;

function passes(note, { status, flag, rule, review, search }) {
  const flags = [...note.flags, note.flags.length ? "(any)" : "(none)"];
  return (
    (!status || note.status === status) &&
    (!flag || flags.includes(flag)) &&
    (!rule || note.rules.includes(rule)) &&
    (!review || reviews.state(note) === review || note.verdict === review || marksOf(note).includes(review)) &&
    (!search || [note.id, note.facts, plainText(note)].some((text) => text.search(search) >= 0))
  );
}

function marksOf(note) {
  const state = reviews.get(note).draft ? "unsaved" : reviews.state(note);
  const told = [
    note.verdict === "wrong" && "wrong",
    note.flags.length && "flagged",
    reviews.answerChanged(note) && "changed",
  ];
  return [...(data.blind ? [] : told), state !== "open" && state].filter(Boolean);
}

class NoteList {
  constructor(box, onPick) {
    Object.assign(this, { box, onPick, notes: [], selected: undefined });
    this.rows = box.appendChild(element("div", ""));
    box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(box);
  }

  show(notes) {
    this.notes = notes;
    this.rows.style.height = `${notes.length * ROW_HEIGHT}px`;
  }

  select(note) {
    this.selected = note;
    const top = this.notes.indexOf(note) * ROW_HEIGHT;
    this.box.scrollTop = Math.min(top, Math.max(this.box.scrollTop, top + 2 * ROW_HEIGHT - this.box.clientHeight));
    this.box.setAttribute("aria-activedescendant", note ? `row-${note.key}` : "");
    this.draw();
  }

  draw() {
    const first = Math.max(0, Math.floor(this.box.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const count = Math.ceil(this.box.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    this.rows.replaceChildren(...this.notes.slice(first, first + count).map((note, at) => this.row(note, first + at)));
  }

  row(note, position) {
    const answer = reviews.get(note).saved?.form ?? startingForm(note);
    const chips = marksOf(note).map((mark) => element("span", `chip ${mark}`, mark));
    const unanswered = data.blind ? ["", "to review"] : [note.status, note.error];
    const [status, words] = answer.status ? [answer.status, gist(answer)] : unanswered;
    const row = element(
      "div",
      "row",
      element("p", "", element("b", "", note.id), ...chips),
      element("p", "", element("span", `dot status-${status}`), element("span", "gist", words)),
    );
    row.id = `row-${note.key}`;
    row.style.top = `${position * ROW_HEIGHT}px`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", note === this.selected);
    row.addEventListener("click", () => this.onPick(note));
    return row;
  }
}
