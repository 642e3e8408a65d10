// What both bundlers share. Each is run as `SCRIPT SOURCE_FOLDER OUTPUT_FOLDER`.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";

export const SHEETS = ["full", "viewer", "worksheet", "print", "challenge", "plain"];
/** The scripts that an exported file holds, each in one piece. */
export const EXPORTED = ["viewer", "challenge"];
export const [source, output] = process.argv.slice(2);
/** @type {Record<string, number>} The oldest version of each that the page supports. */
export const browsers = JSON.parse(readFileSync(join(source, "browsers.json"), "utf8"));

/** @type {Set<string>} */
const written = new Set();
const digest = createHash("sha256");

/** @param {string} name @param {string | Uint8Array} content */
export function write(name, content) {
  mkdirSync(dirname(join(output, name)), { recursive: true });
  writeFileSync(join(output, name), content);
  written.add(name);
  digest.update(content);
}

/** @param {{catalogues: Record<string, string>, import_map?: string}} fields */
export function writeManifest(fields) {
  write("favicon.svg", readFileSync(join(source, "favicon.svg")));
  const manifest = {
    browsers,
    ...fields,
    files: [...written],
    digest: digest.copy().digest("hex"),
  };
  write("manifest.json", JSON.stringify(manifest));
}
