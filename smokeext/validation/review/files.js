// Downloading the answers and loading them back, with a word on whatever was left out.

function noteLinks(notes, describe) {
  const visit = (target) => () => {
    closeDialogs();
    goTo(target);
  };
  const lines = notes.map((each) => element("li", "", button(each.id, visit(each), "link"), ` ${describe(each)}`));
  return element("ul", "", ...lines);
}

// The file is written even when edits are left out of it, since it is also the reviewer's backup.
function download() {
  if (byId("download").disabled) return;
  const isEmpty = !reviews.having("saved").length;
  if (!isEmpty) {
    const href = URL.createObjectURL(new Blob([answersCsv(reviews)], { type: "text/csv" }));
    const name = ["reviewed_answers", ...(reviews.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("_");
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
  }
  const unsaved = reviews.having("draft");
  if (!unsaved.length) return;
  const edits = counted(unsaved.length, "unsaved edit");
  const describe = (each) => {
    const { draft, saved } = reviews.get(each);
    return gist(draft) + (saved ? `. The file has the earlier label, ${gist(saved.form)}.` : "");
  };
  tell(
    isEmpty ? `Nothing to download yet, and ${edits}` : `The download leaves out ${edits}`,
    element("p", "", "Open each note, press Enter to save the edit or u to undo it, and download again."),
    noteLinks(unsaved, describe),
  );
}

async function loadAnswers(file) {
  try {
    const rows = answerRows(new Uint8Array(await file.arrayBuffer()));
    const other = rows.map((row) => unguarded(row.reviewer)).find((name) => name && !sameName(name, reviews.name));
    if (other) throw new FileProblem(`It holds the reviews of ${other}. To load it, change the reviewer to that name.`);
    loadRows(rows);
  } catch (problem) {
    if (!(problem instanceof FileProblem || problem instanceof DOMException)) throw problem;
    tell(`${file.name} was not loaded`, element("p", "", problem.message));
  }
}

function loadRows(rows) {
  const findNote = noteFinder();
  const labels = new Map();
  const refused = [];
  rows.forEach((row, at) => {
    try {
      const target = findNote(row);
      if (labels.has(target)) throw new FileProblem("an earlier row has the same note");
      labels.set(target, labelOf(row, target));
    } catch (problem) {
      if (!(problem instanceof FileProblem)) throw problem;
      const id = unguarded(row.note_id || row.patient_id);
      refused.push(element("li", "", `Row ${at + 1}${id && ` (${id})`}: ${problem.message}.`));
    }
  });
  const take = (notes) => {
    for (const each of notes) {
      reviews.set(each, { ...reviews.get(each), saved: labels.get(each) });
      if (!labels.get(each).blind) reviews.markSeen(each);
    }
    steps.length = 0;
    applyFilters();
  };
  const savedOf = (each) => reviews.get(each).saved;
  const added = [...labels.keys()].filter((each) => !savedOf(each));
  const differs = (each) => savedOf(each) && !sameValues(savedOf(each).fields, labels.get(each).fields);
  const differing = [...labels.keys()].filter(differs);
  const same = labels.size - added.length - differing.length;
  take(added);
  const both = (each) => `here: ${gist(savedOf(each).form, true)}; in the file: ${gist(labels.get(each).form, true)}`;
  const takeDiffering = () => {
    take(differing);
    closeDialogs();
  };
  const conflicts = [
    element("p", "", `This browser has another label for ${counted(differing.length, "note")}, and has kept it:`),
    noteLinks(differing, both),
    button("Use the file's labels for these", takeDiffering),
  ];
  tell(
    `Loaded ${counted(added.length, "review")}`,
    same && element("p", "", `Already here, with the same label: ${count(same)}.`),
    ...(differing.length ? conflicts : []),
    refused.length && element("p", "", `Not loaded: ${counted(refused.length, "row")}.`),
    refused.length && element("ul", "", ...refused),
  );
}

onSingleClick("download", download);
byId("load").addEventListener("click", () => hasReviewer() && byId("load-file").click());
byId("load-file").addEventListener("change", async ({ target }) => {
  if (target.files.length && hasReviewer()) await loadAnswers(target.files[0]);
  target.value = ""; // so that the same file can be chosen again
});
