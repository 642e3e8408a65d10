// Stands in for bundle.js when npm cannot be reached. The page then loads its modules one by one,
// and has no Code tab.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { EXPORTED, SHEETS, source, write, writeManifest } from "./bundle-files.js";

/** @param {string} file @returns {string} */
function sheetWithImports(file) {
  const imported = (/** @type {string} */ name) => sheetWithImports(join(dirname(file), name));
  return readFileSync(file, "utf8").replace(/@import "(.+)";/g, (_, name) => imported(name));
}

/** @type {Record<string, string>} An exported page holds each module as a data: address. */
const imports = {};
for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
  const name = file.replaceAll("\\", "/");
  if (!/^(js|messages)\/.*\.js(on)?$/.test(name)) continue;
  const text = readFileSync(join(source, file), "utf8");
  write(name, text);
  const standalone = text.replace(
    /"(\.\.?\/[^"]+)"/g,
    (_, path) => `"${posix.join(name, "..", path)}"`,
  );
  const type = name.endsWith(".json") ? "application/json" : "text/javascript";
  imports[name] = `data:${type},${encodeURIComponent(standalone)}`;
}
for (const name of EXPORTED) write(`js/exported-${name}.js`, `import "js/${name}.js";`);
for (const name of SHEETS) {
  write(`css/${name}.css`, sheetWithImports(join(source, "css", `${name}.css`)));
}
writeManifest({
  catalogues: { en: "messages/en.js", zh: "messages/zh.js" },
  import_map: JSON.stringify({ imports }),
});
