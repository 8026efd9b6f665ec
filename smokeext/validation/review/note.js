// Shows the selected note: with smokeext's answer or blind, as text or as source, and with the hits of a search.

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };
let drawn = {};
let showsSource = false;

// Taken from the card, which opens with the note: the file need not hold each note twice.
function plainText(note) {
  if (note.text === undefined) {
    const marked = note.html.slice(note.html.indexOf('<div class="sx-note"'), note.html.indexOf("</div>"));
    note.text = marked.replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, (name) => ENTITIES[name]);
  }
  return note.text;
}

// Any run of spaces matches any other, so that a phrase is found across the end of a line.
function searchPattern(typed) {
  const words = typed.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return words ? new RegExp(words.replace(/\s+/g, "\\s+"), "gi") : null;
}

function isHidden(note) {
  return data.blind && !reviews.get(note).saved;
}

function notePane() {
  return byId("card").querySelector(".sx-note");
}

function drawNote(note) {
  const hidden = isHidden(note);
  if (!hidden) reviews.markSeen(note);
  const source = showsSource && Boolean(note.source);
  const wanted = { note, hidden, source, search: byId("search").value, reviewer: reviews.name };
  if (sameValues(wanted, drawn)) return;
  drawn = wanted;
  byId("note-id").textContent = note.id;
  byId("note-facts").textContent = note.facts;
  byId("source").hidden = !note.source;
  byId("source").textContent = source ? "Show as text" : "Show source";
  if (hidden) {
    byId("card").replaceChildren(byId("blind-card").content.cloneNode(true));
    byId("card").querySelector(".seen-before").hidden = !reviews.seen(note);
    notePane().textContent = plainText(note);
  } else {
    byId("card").innerHTML = note.html; // escaped when the report was written
  }
  if (source) notePane().textContent = note.source;
  const pattern = searchPattern(wanted.search);
  const hits = pattern && [byId("note-id"), byId("note-facts"), notePane()].map((box) => markHits(box, pattern)).at(-1);
  byId("hits").textContent = hits ? `${counted(hits, "hit")} in this note` : "";
  scrollToMark([".hit", "mark.sx-decided", "mark"].map((kind) => notePane().querySelector(kind)).find(Boolean));
}

// A hit may run across the edge of a mark, and is then wrapped in parts. Its first part has the class `first`.
function markHits(box, pattern) {
  const hits = [...box.textContent.matchAll(pattern)].map((hit) => [hit.index, hit.index + hit[0].length]);
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  let offset = 0;
  for (const node of nodes) {
    const parts = new DocumentFragment();
    let position = 0;
    for (const [start, end] of hits.filter(([start, end]) => start < offset + node.length && end > offset)) {
      const from = Math.max(0, start - offset);
      const words = node.data.slice(from, end - offset);
      parts.append(node.data.slice(position, from), element("span", start < offset ? "hit" : "hit first", words));
      position = end - offset;
    }
    offset += node.length;
    if (position) node.replaceWith(parts, node.data.slice(position));
  }
  return hits.length;
}

function scrollToMark(mark) {
  if (mark) notePane().scrollTop = mark.offsetTop - notePane().clientHeight / 3;
}

function scrollNote(screens) {
  notePane().scrollTop += screens * notePane().clientHeight;
}

// Lights a hit, or a mark or a quote with all of its numbered span both in the note and among the reasons.
function light(picked) {
  const [number] = (picked.dataset.span ?? picked.dataset.spans ?? "").split(" ");
  const parts = byId("card").querySelectorAll(`[data-spans~="${number}"], [data-span="${number}"]`);
  for (const part of byId("card").querySelectorAll(".lit")) part.classList.remove("lit");
  for (const part of [picked, ...parts]) part.classList.add("lit");
  byId("card").querySelector(".sx-quote.lit")?.scrollIntoView({ block: "nearest" });
}

function showSpan(picked) {
  light(picked);
  scrollToMark(notePane().querySelector(".lit"));
}

function nextSpan() {
  const marks = [...notePane().querySelectorAll(notePane().querySelector(".hit") ? ".hit.first" : "mark")];
  if (marks.length) showSpan(marks[marks.findLastIndex((mark) => mark.matches(".lit")) + 1] ?? marks[0]);
}

byId("card").addEventListener("click", ({ target }) => {
  if (target.closest("mark")) light(target.closest("mark"));
  else if (target.closest("[data-span]")) showSpan(target.closest("[data-span]"));
});
byId("source").addEventListener("click", () => {
  showsSource = !showsSource;
  drawNote(note);
});
