// Keeps each reviewer's work in the browser, one item a note, so that two open tabs do not overwrite each other.
// An item is named by the reviewer and the note alone, and so belongs to every report that has the note.
//
//   smokeext:2:NAME:NOTE        {saved: {form, fields, review, ruleset, blind}, draft: form}
//   smokeext:2:NAME:NOTE:seen   {blindFields}, once the reviewer has been shown smokeext's answer
//   smokeext:2:NAME:position    {key}

const PREFIX = "smokeext:2:";
const UNNAMED = ""; // whose reviews the first release stored

// The browser's storage, with a copy in memory that carries on when the browser refuses to store.
class Store {
  constructor(onNotStored) {
    this.onNotStored = onNotStored;
    this.items = new Map();
    this.withStorage((storage) => Object.keys(storage).forEach((name) => this.received(name, storage[name])));
  }

  received(name, text) {
    if (!name.startsWith("smokeext:")) return;
    try {
      const item = JSON.parse(text);
      if (item) this.items.set(name, item);
      else this.items.delete(name);
    } catch {
      // One damaged item must not hide the others.
    }
  }

  // True if the browser took it.
  set(name, item) {
    const text = JSON.stringify(item);
    this.received(name, text);
    return this.withStorage((storage) => (item ? storage.setItem(name, text) : storage.removeItem(name)));
  }

  withStorage(use) {
    try {
      use(window.localStorage);
      return true;
    } catch {
      this.onNotStored();
      return false;
    }
  }

  reviewers() {
    const working = [...this.items].filter(([name, item]) => name.startsWith(PREFIX) && (item.saved || item.draft));
    return [...new Set(working.map(([name]) => decodeURIComponent(name.split(":")[2])))].sort();
  }
}

// One reviewer's work. With a name of null there is nobody: nothing is found, and nothing is kept.
class Reviews {
  constructor(store, name) {
    Object.assign(this, { store, name, prefix: name === null ? null : `${PREFIX}${encodeURIComponent(name)}:` });
  }

  read(key) {
    return this.prefix ? this.store.items.get(this.prefix + key) : undefined;
  }

  write(key, item) {
    return Boolean(this.prefix) && this.store.set(this.prefix + key, item);
  }

  get(note) {
    return this.read(note.key) ?? {};
  }

  set(note, { saved, draft }) {
    return this.write(note.key, saved || draft ? { saved, draft } : null);
  }

  having(part) {
    return data.notes.filter((note) => this.get(note)[part]);
  }

  label(note, form, fields) {
    const seen = this.seen(note);
    const blind = seen ? Boolean(seen.blindFields && sameValues(seen.blindFields, fields)) : data.blind;
    return { form, fields, review: reviewOf(note, fields), ruleset: data.ruleset, blind };
  }

  seen(note) {
    return this.read(`${note.key}:seen`);
  }

  markSeen(note) {
    const { saved } = this.get(note);
    if (!this.seen(note)) this.write(`${note.key}:seen`, saved?.blind ? { blindFields: saved.fields } : {});
  }

  // A blind page does not say whether a label agrees with smokeext: it could be undone and made again.
  state(note) {
    const { saved } = this.get(note);
    if (!saved) return "open";
    return data.blind ? "saved" : saved.review;
  }

  // smokeext no longer gives the answer that was confirmed, or now gives the correction.
  answerChanged(note) {
    const { saved } = this.get(note);
    return Boolean(saved) && saved.review !== reviewOf(note, saved.fields);
  }
}

function reviewOf(note, fields) {
  return sameValues(fields, note.fields) ? "confirmed" : "corrected";
}
