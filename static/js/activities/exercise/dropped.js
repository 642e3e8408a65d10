// The files that were dropped, with those inside any folder.

/** @import { Handed } from "./grader.js" */

/** These can hold thousands of files, which the judge would only leave out. */
const TOOL_FOLDER = /^(\..+|venv|site-packages|node_modules)$/;

/**
 * It must be called during the drop.
 * @param {DataTransfer} transfer @param {number} most @returns {Promise<Handed[]>}
 */
export async function filesIn(transfer, most) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles(transfer.files);
  /** @type {Handed[]} */
  const files = [];
  for (const entry of entries) {
    if (files.length > most) break;
    if (!entry.isFile && TOOL_FOLDER.test(entry.name)) {
      files.push({ name: `${entry.fullPath.slice(1)}/`, data: new Blob() });
      continue;
    }
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      files.push({
        name: entry.fullPath.slice(1),
        data: await new Promise((...ends) => file.file(...ends)),
      });
      continue;
    }
    // A reader gives a folder's entries a few at a time.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((...ends) => reader.readEntries(...ends));
    for (let some = await next(); some.length > 0; some = await next()) entries.push(...some);
  }
  return files;
}

/** @param {FileList | null} files @returns {Handed[]} */
export function chosenFiles(files) {
  return [...files ?? []].map((data) => ({ name: data.webkitRelativePath || data.name, data }));
}
