// Ties the counts, the filters, the list and the details together.

const FIRST_GROUP = "action";
const FIRST_ORDER = { column: COLUMNS.find(({ id }) => id === "state"), direction: 1 };
const groupButtons = [...document.querySelectorAll("[data-group]")];
const members = Object.fromEntries(Object.entries(GROUPS).map(([name, has]) => [name, new Set(patients.filter(has))]));
const filters = menus();
const view = { group: FIRST_GROUP, order: FIRST_ORDER, printed: undefined };
const list = new PatientList(byId("list"), openDetails, sortBy);

// The counts follow the menus, so that a clinic sees its own funnel.
function showCounts(among) {
  let before;
  for (const part of groupButtons) {
    const { group } = part.dataset;
    const count = among.reduce((sum, patient) => sum + members[group].has(patient), 0);
    part.querySelector(".count").textContent = count.toLocaleString("en");
    part.ariaPressed = group === view.group;
    part.classList.toggle("zero", count === 0);
    part.hidden = ["not_assessed", "unread"].includes(group) && members[group].size === 0;
    if (!part.matches(".stage")) continue;
    const share = before?.count ? `${Math.round((100 * count) / before.count)}% of ${before.group}` : "";
    part.querySelector(".fill").style.width = `${(100 * count) / (among.length || 1)}%`;
    part.querySelector(".share").textContent = share;
    before = { group, count };
  }
}

function refresh() {
  const query = byId("search").value.trim();
  const used = filters.filter(({ select }) => select.value);
  const among = patients.filter((patient) => used.every(({ of, select }) => of(patient) === select.value));
  const found = searched(among, query);
  const listed = sorted(found.filter((patient) => members[view.group].has(patient)), view.order);
  const elsewhere = query ? found.length - listed.length : 0;

  showCounts(among);
  for (const { select } of filters) select.classList.toggle("active", Boolean(select.value));
  const group = document.querySelector(`[data-group="${view.group}"] .name`).textContent;
  const limits = [...used.map(({ select }) => select.selectedOptions[0].text), query && `“${query}”`];
  byId("shown").replaceChildren(make("b", group), " · ", joined(...limits, counted(listed.length, "patient")));
  byId("elsewhere").textContent = `Show ${elsewhere.toLocaleString("en")} more from other groups`;
  byId("elsewhere").hidden = !elsewhere;
  byId("reset").hidden = !query && !used.length && view.group === FIRST_GROUP && view.order === FIRST_ORDER;
  byId("nothing").textContent = query || used.length ? "No patient here matches." : "No patient is in this group.";
  byId("nothing").hidden = listed.length > 0;
  byId("print").disabled = byId("download").disabled = listed.length === 0;
  list.show(listed, view.order);
  choose(listed[0]);
}

function choose(patient) {
  list.choose(patient);
  const buttons = [button("", "Print patient", () => printOnly(patient)), button(".back", "Back to list", backToList)];
  byId("detail").replaceChildren(...(patient ? details(patient, ...buttons) : []));
  byId("detail").scrollTop = 0;
}

// In a narrow window the details cover the list while they are open.
function openDetails(patient) {
  choose(patient);
  document.body.classList.add("opened");
  if (getComputedStyle(byId("detail")).position === "fixed") byId("detail").focus();
}

function backToList() {
  document.body.classList.remove("opened");
  byId("list").focus();
}

function showGroup(group) {
  view.group = group;
  refresh();
}

function sortBy(column) {
  view.order = { column, direction: column === view.order.column ? -view.order.direction : 1 };
  refresh();
}

function reset() {
  for (const field of [byId("search"), ...filters.map(({ select }) => select)]) field.value = "";
  view.order = FIRST_ORDER;
  showGroup(FIRST_GROUP);
  backToList();
}

function printOnly(patient) {
  view.printed = patient;
  print();
}

function move(steps) {
  const { listed, chosen } = list;
  choose(listed[Math.max(0, Math.min(listed.length - 1, listed.indexOf(chosen) + steps))]);
}

function enter() {
  if (!list.chosen) return;
  openDetails(list.chosen);
  byId("detail").focus();
}

const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  "/": () => (backToList(), byId("search").select()),
  "?": () => byId("help").showModal(),
  Escape: backToList,
};
// The details keep these for scrolling.
const LIST_KEYS = {
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  PageDown: () => move(list.rowsInView),
  PageUp: () => move(-list.rowsInView),
  Home: () => move(-Infinity),
  End: () => move(Infinity),
};

function actionFor({ key, target }) {
  if (target.matches("input")) return ["Enter", "ArrowDown"].includes(key) && backToList;
  if (target.matches("select")) return false;
  if (target.closest("#detail")) return KEYS[key];
  return key === "Enter" ? !target.matches("button") && enter : (KEYS[key] ?? LIST_KEYS[key]);
}

document.addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey || byId("help").open) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
// The browser's own Print command comes here too.
addEventListener("beforeprint", () => {
  const parts = view.printed ? details(view.printed) : [printedList(list.listed, byId("shown").textContent)];
  byId("sheet").replaceChildren(...parts);
});
addEventListener("afterprint", () => {
  view.printed = undefined;
  byId("sheet").replaceChildren();
});

byId("filters").append(...filters.map(({ select }) => select));
byId("filters").oninput = refresh;
for (const part of groupButtons) part.onclick = () => showGroup(part.dataset.group);
byId("elsewhere").onclick = () => (showGroup("all"), backToList());
byId("reset").onclick = reset;
byId("print").onclick = () => printOnly(undefined);
byId("download").onclick = () => download(list.listed);
byId("show-help").onclick = KEYS["?"];
byId("close-help").onclick = () => byId("help").close();
refresh();
