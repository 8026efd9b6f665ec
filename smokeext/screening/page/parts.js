// Small pieces of the page. A string is only ever appended as text, so nothing from a note can become markup.

const byId = (id) => document.getElementById(id);

// `name` is a tag with its classes, such as "p.muted". Children that are empty are left out.
function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.filter(Boolean));
  return made;
}

function button(classes, label, onclick) {
  return Object.assign(make(`button${classes}`, label), { type: "button", onclick });
}

// A browser would break a line at a date's hyphens.
function withWholeDates(text) {
  return text.split(/(\d{4}-[\d-]+)/).map((part, place) => (place % 2 ? make("time", part) : part));
}

function stateChip({ state }) {
  return make(`span.chip.${state}`, words.states[state].name);
}

// The very words, and the note or order that has them.
function citation(quote, noteId, noteDay) {
  const source = [noteId && `from ${noteId}`, noteDay].filter(Boolean).join(", ");
  return (quote || source) && make("p.citation", quote && make("q", quote), " ", source && make("cite", source));
}
