// Who is reviewing. A tab remembers the name, so a reload does not ask again but a new sitting does.

const TAB_REVIEWER = "smokeext:reviewer";

function sameName(first, second) {
  return first.toLowerCase() === second.toLowerCase();
}

function tabReviewer(name) {
  try {
    if (name !== undefined) sessionStorage.setItem(TAB_REVIEWER, name);
    return sessionStorage.getItem(TAB_REVIEWER);
  } catch {
    return null;
  }
}

function workOf(name) {
  const theirs = new Reviews(store, name);
  return data.notes.filter((each) => theirs.read(each.key));
}

// A review that the first release began goes on at once, under a notice that asks for a name.
function firstReviewer() {
  const working = store.reviewers().filter((name) => workOf(name).length);
  return tabReviewer() ?? (working.length === 1 && working[0] === UNNAMED ? UNNAMED : null);
}

function hasReviewer() {
  if (reviews.name === null) askReviewer();
  return reviews.name !== null;
}

function askReviewer(claiming = false) {
  const names = store.reviewers().filter((name) => name !== UNNAMED || workOf(name).length);
  const choices = names.map((name) => {
    const done = new Reviews(store, name).having("saved").length;
    return button(`${name || "No name"} (${count(done)} reviewed)`, () => changeReviewer(name));
  });
  byId("known").replaceChildren(...choices);
  byId("known-part").hidden = !choices.length;
  byId("claim-part").hidden = !workOf(UNNAMED).length;
  byId("claim").checked = claiming;
  byId("name").value = (claiming && reviews.name) || "";
  if (!byId("who").open) byId("who").showModal();
  byId("name").focus();
}

function changeReviewer(name) {
  if (name !== UNNAMED && byId("claim").checked) claimUnnamed(name);
  tabReviewer(name);
  closeDialogs();
  reviewAs(name);
}

// A note that the reviewer already has keeps both labels: the other stays without a name.
function claimUnnamed(name) {
  const [from, to] = [UNNAMED, name].map((each) => new Reviews(store, each));
  for (const each of workOf(UNNAMED).filter((work) => !to.read(work.key))) {
    if (to.set(each, from.get(each))) from.set(each, {});
    if (from.seen(each)) to.markSeen(each);
  }
  if (from.read("position")) to.write("position", from.read("position"));
}

function showReviewer() {
  byId("reviewer").textContent = reviews.name ? `Reviewer: ${reviews.name}` : "Enter your name";
  const mayBeTheirs = reviews.name && workOf(UNNAMED).length && !workOf(reviews.name).length;
  byId("unnamed").hidden = reviews.name !== UNNAMED && !mayBeTheirs;
  byId("not-theirs").hidden = reviews.name !== UNNAMED;
}

byId("who-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const entered = byId("name").value.normalize().trim().replace(/\s+/g, " ");
  const name = store.reviewers().find((known) => sameName(known, entered)) ?? entered;
  changeReviewer(name);
});
byId("reviewer").addEventListener("click", () => askReviewer());
byId("add-name").addEventListener("click", () => askReviewer(true));
