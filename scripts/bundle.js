// Bundles and minifies the page: `bundle.js SOURCE_FOLDER OUTPUT_FOLDER`. bundler.py runs it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { bundle } from "lightningcss";
import { rolldown } from "rolldown";

/** Each is built on its own, so that a page needs one script to start. */
const SCRIPTS = ["main", "viewer", "worksheet", "server/parsing-worker"];
const SHEETS = ["full", "viewer", "worksheet", "plain"];

const [source, output] = process.argv.slice(2);
/** @type {Record<string, number>} The oldest version of each that the page supports. */
const browsers = JSON.parse(readFileSync(join(source, "browsers.json"), "utf8"));
const SUPPORTED = Object.entries(browsers).map((browser) => browser.join(""));

/** @type {Set<string>} */
const written = new Set();

/** @param {string} name @param {string | Uint8Array} content */
function write(name, content) {
  mkdirSync(dirname(join(output, name)), { recursive: true });
  writeFileSync(join(output, name), content);
  written.add(name);
}

/**
 * @param {string} entry @param {import("rolldown").OutputOptions} options
 * @param {string | string[]} [target] The browsers that must be able to read it.
 */
async function bundleScript(entry, options, target = SUPPORTED) {
  const build = await rolldown({
    input: join(source, "js", `${entry}.js`),
    cwd: source,
    preserveEntrySignatures: false,
    resolve: { modules: [join(import.meta.dirname ?? "", "node_modules"), "node_modules"] },
    transform: { target },
    onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  });
  const built = await build.generate({
    minify: true,
    // A page that is open during an upgrade must not get a part of the new version.
    chunkFileNames: "[name]-[hash].js",
    ...options,
  });
  const chunks = built.output.filter((file) => file.type === "chunk");
  for (const { fileName, code } of chunks) write(`js/${fileName}`, code);
  return chunks;
}

/** It also rewrites what the oldest browsers lack, such as `light-dark()`. @param {string} name */
function bundleSheet(name) {
  const { code, warnings } = bundle({
    filename: join(source, "css", `${name}.css`),
    minify: true,
    targets: Object.fromEntries(Object.entries(browsers).map(([id, major]) => [id, major << 16])),
  });
  if (warnings.length > 0) throw new Error(JSON.stringify(warnings));
  write(`css/${name}.css`, code);
}

/** @type {Record<string, string>} The file of each language's catalogue, for pages to preload. */
const catalogues = {};
for (const entry of SCRIPTS) {
  for (const { name, fileName, facadeModuleId } of await bundleScript(entry, {})) {
    if (facadeModuleId?.match(/messages[\\/]\w+\.js$/)) catalogues[name] = `js/${fileName}`;
  }
}
await bundleScript("viewer", { entryFileNames: "exported-viewer.js", codeSplitting: false });
await bundleScript("browser-check", { format: "iife" }, "es2015");
SHEETS.forEach(bundleSheet);

write("favicon.svg", readFileSync(join(source, "favicon.svg")));
write("manifest.json", JSON.stringify({ browsers, catalogues, files: [...written] }));
