// What every part of the page uses.

const DOUBLE_CLICK_MS = 500;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

// Children that are strings become text, never markup.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

function button(label, onPress, className = "") {
  return Object.assign(element("button", className, label), { type: "button", onclick: onPress });
}

// Passes over the second click of a double click. Not every browser or device counts its clicks, so time tells too.
function onSingleClick(id, action) {
  let actedAt = -Infinity;
  byId(id).addEventListener("click", ({ detail, timeStamp }) => {
    if (detail > 1 || (detail && timeStamp - actedAt < DOUBLE_CLICK_MS)) return;
    action();
    actedAt = performance.now();
  });
}

function count(number) {
  return number.toLocaleString("en");
}

function counted(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

// Keys go to the notes while the list has the focus.
function leaveField() {
  byId("list").focus({ preventScroll: true });
}

function tell(title, ...content) {
  byId("message-title").textContent = title;
  byId("message-body").replaceChildren(...content.filter(Boolean));
  if (!byId("message").open) byId("message").showModal();
  byId("message").querySelector(".close").focus({ preventScroll: true });
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  leaveField();
}
