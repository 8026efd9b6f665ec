// The filters and the list of notes. Only the rows in view exist, so the list is as quick at any length.

const ROW_HEIGHT = 46; // as .row in page.css
const SPARE_ROWS = 5;
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function folded(text) {
  return text.toLowerCase().replace(/\s+/g, " ");
}

// Taken from the card, which opens with the note, on the first search: the file need not hold each note twice.
function searchable(note) {
  if (!note.words) {
    const marked = note.html.slice(0, note.html.indexOf("</div>"));
    const text = marked.replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, (name) => ENTITIES[name]);
    note.words = folded(`${note.id} ${note.facts} ${text}`);
  }
  return note.words;
}

function gist({ status, packYears, quitDate }) {
  const total = status !== "never" && packYears.trim() && `${packYears} pk-yr`;
  const quit = status === "former" && quitDate.trim() && `quit ${quitDate}`;
  return [status, total, quit].filter(Boolean).join(" · ");
}

function passes(note, state, { status, flag, rule, review, search }) {
  const flags = [...note.flags, note.flags.length ? "(any)" : "(none)"];
  return (
    (!status || note.status === status) &&
    (!flag || flags.includes(flag)) &&
    (!rule || note.rules.includes(rule)) &&
    (!review || review === state || review === note.verdict) &&
    (!search || searchable(note).includes(search))
  );
}

class NoteList {
  constructor(box, reviews, onPick) {
    Object.assign(this, { box, reviews, onPick, notes: [], selected: undefined });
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
    const state = this.reviews.state(note);
    const { draft, saved } = this.reviews.get(note.key);
    const answer = saved?.form ?? note.form;
    const marks = [
      note.verdict === "wrong" && "wrong",
      note.flags.length && "flagged",
      draft ? "unsaved" : state !== "open" && state,
    ];
    const chips = marks.filter(Boolean).map((mark) => element("span", `chip ${mark}`, mark));
    const dot = element("span", `dot status-${answer.status || note.status}`);
    const row = element(
      "div",
      "row",
      element("p", "", element("b", "", note.id), ...chips),
      element("p", "", dot, element("span", "gist", gist(answer) || note.error)),
    );
    row.id = `row-${note.key}`;
    row.style.top = `${position * ROW_HEIGHT}px`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", note === this.selected);
    row.addEventListener("click", () => this.onPick(note));
    return row;
  }
}
