// Keeps the reviewer's work in the browser, one entry a note, so that two open tabs do not overwrite each other.
// An entry has `saved` ({form, fields}) once the note is reviewed, and `draft` while an edit is not yet saved.

class Reviews {
  constructor(reportId, onNotStored) {
    this.prefix = `smokeext:1:${reportId}:`;
    this.onNotStored = onNotStored;
    this.entries = new Map();
    this.load();
  }

  load() {
    this.withStorage((storage) => {
      const names = Object.keys(storage).filter((name) => name.startsWith(this.prefix));
      this.entries = new Map(names.map((name) => [name.slice(this.prefix.length), JSON.parse(storage[name])]));
    });
  }

  get(key) {
    return this.entries.get(key) ?? {};
  }

  set(key, entry) {
    this.entries.set(key, entry);
    this.withStorage((storage) => storage.setItem(this.prefix + key, JSON.stringify(entry)));
  }

  erase() {
    this.withStorage((storage) => this.entries.forEach((_, key) => storage.removeItem(this.prefix + key)));
    this.entries.clear();
  }

  state(note) {
    const { saved } = this.get(note.key);
    if (!saved) return "open";
    return sameValues(saved.fields, note.fields) ? "confirmed" : "corrected";
  }

  // The carried cells come from Python already guarded against spreadsheet formulas; the fields cannot start one.
  csv({ notes, carried, fieldNames }) {
    const rows = [[...carried, ...fieldNames, "review"]];
    for (const note of notes) {
      const { saved } = this.get(note.key);
      if (saved) rows.push([...note.carried, ...fieldNames.map((name) => saved.fields[name]), this.state(note)]);
    }
    const quoted = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    return rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("");
  }

  withStorage(use) {
    try {
      use(window.localStorage);
    } catch {
      this.onNotStored();
    }
  }
}
