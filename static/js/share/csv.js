// A table as a file for a spreadsheet.

/** Excel reads UTF-8 only after this mark. */
const BYTE_ORDER_MARK = "\ufeff";

/** @param {(string | number)[][]} rows */
export function csvOf(rows) {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}

/** A spreadsheet would run text that begins like a formula. @param {string | number} value */
function cellOf(value) {
  if (typeof value === "number") return value;
  return `"${value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}
