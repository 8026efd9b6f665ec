// The list as a file and on paper. Both take every listed patient, and not only the rows in view.

// Without it, Excel reads UTF-8 as the computer's own code page.
const BYTE_ORDER_MARK = "\ufeff";

function csvOf(listed) {
  const formulas = new Set(data.formulas);
  const cells = texts.map((text, number) => {
    const cell = formulas.has(number) ? `'${text}` : text;
    // Where Excel cuts at semicolons or tabs, what follows one must not start a cell.
    return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  });
  const rows = [data.columns, ...listed.map((patient) => patient.cells)];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map((number) => cells[number]).join(",")}\r\n`).join("");
}

function download(listed) {
  const href = URL.createObjectURL(new Blob([csvOf(listed)], { type: "text/csv" }));
  Object.assign(make("a"), { href, download: "work_list.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function printedList(listed, caption) {
  const body = make("tbody");
  for (const patient of listed) {
    const cells = COLUMNS.map((column) => cellOf("td", column, patient));
    const todo = make("td", make("p", patient.step), patient.question && make("p", `Ask: ${patient.question}`));
    todo.append(...patient.warnings.map((warning) => make("p.muted", warning)));
    body.append(make("tr", ...cells, todo));
  }
  const headings = [...COLUMNS.map(({ id, name }) => make(`th.column-${id}`, name)), make("th", "Next step")];
  return make("table", make("caption", caption), make("thead", make("tr", ...headings)), body);
}
