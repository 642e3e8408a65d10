// Tell a program from a maze that is written as text or as an array, and Java from Python.

const PYTHON_STATEMENT =
  /^[ \t]*(def \w+\s*\(.*|class \w+.*:|(for|while|if) .+:|import [\w., ]+|from [\w.]+ import .+|print\(.*\))[ \t]*(#.*)?\r?$/m;
const JAVA_CLASS =
  /^[ \t]*((?:public|final|abstract)[ \t]+)*class[ \t]+([\p{L}\p{N}_$]+)[^:{#]{0,200}\{/gmu;
const JAVA_METHOD =
  /^[ \t]*(public|private|static)[ \t][\w<>[\], \t]{1,99}\([^()]*\)[\w\s,]{0,99}\{/m;

/** @param {string} text @param {string} fileName */
export function isProgram(text, fileName) {
  if (/\.(?!pyw?$|java$|txt$)\w+$/i.test(fileName)) return false;
  const clean = text.replace(/[\0\ufeff\ufffd]/g, "");
  return PYTHON_STATEMENT.test(clean) || javaIn(clean) !== null;
}

/** @param {string} source @returns {{file: string, command: string} | null} Null unless it is Java. */
export function javaIn(source) {
  const classes = [...source.matchAll(JAVA_CLASS)];
  const looksLikeJava = classes.length > 0 || JAVA_METHOD.test(source);
  if (
    !looksLikeJava || !/[;}]\s*$/m.test(source) || /^\s*(def \w+\(.*:|#include.*)\s*$/m.test(source)
  ) {
    return null;
  }
  const name = (classes.find(([, kind]) => kind?.startsWith("public")) ?? classes[0])?.[2];
  const file = `${name?.replaceAll("$", "") || "Main"}.java`;
  return { file, command: `mazetrace show ${file}` };
}
