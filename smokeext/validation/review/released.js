// Takes over the reviews that the first release stored, as smokeext:1:REPORT:NOTE, with no reviewer's name.
// Its items stay as they are, so that its pages still open.

function adoptReleasedReviews(store) {
  const unnamed = new Reviews(store, UNNAMED);
  const notes = new Map(data.notes.map((note) => [note.key, note]));
  const own = `smokeext:1:${data.releasedId}:`;
  const items = [...store.items].filter(([name]) => name.startsWith("smokeext:1:"));
  // Where two old reports share a note, the one that had just these notes comes first.
  items.sort(([first], [second]) => second.startsWith(own) - first.startsWith(own));
  for (const [name, item] of items) {
    const note = notes.get(name.split(":")[3]);
    // The receipt keeps a review that was undone here from coming back, unless the old page has changed it since.
    const receipt = `smokeext:adopted:${name}`;
    const checksum = checksumOf(JSON.stringify(item));
    if (!note || store.items.get(receipt)?.checksum === checksum) continue;
    const present = unnamed.get(note);
    // That release did not record what it had shown, so today's answer tells a confirmation from a correction.
    const saved = item.saved && { ...item.saved, review: reviewOf(note, item.saved.fields), ruleset: "", blind: false };
    const isStored = present.saved || unnamed.set(note, { saved, draft: present.draft ?? item.draft });
    unnamed.markSeen(note);
    if (isStored) store.set(receipt, { checksum });
  }
  const position = store.items.get(`${own}position`);
  if (position && !unnamed.read("position")) unnamed.write("position", position);
}

function checksumOf(text) {
  return [...text].reduce((sum, character) => (Math.imul(sum, 31) + character.codePointAt(0)) | 0, 0);
}
