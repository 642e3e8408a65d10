// Tell a Python program from a maze that is written as text or as a Python list.

const STATEMENT =
  /^[ \t]*(def \w+\s*\(.*|class \w+.*:|(for|while|if) .+:|import [\w., ]+|from [\w.]+ import .+|print\(.*\))[ \t]*(#.*)?\r?$/m;

/** @param {string} text @param {string} fileName */
export function isProgram(text, fileName) {
  if (/\.(?!pyw?$|txt$)\w+$/i.test(fileName)) return false;
  return STATEMENT.test(text.replace(/[\0\ufeff\ufffd]/g, ""));
}
