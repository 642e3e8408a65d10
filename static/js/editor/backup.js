// One file that holds all the drawings. docs/formats.md describes it.

/** @import { Drawing, Drawings } from "./drawings.js" */
/** @import { Limits } from "../core/scene.js" */
import { newId, sameDrawing } from "./drawings.js";
import { nestsWithin } from "../share/link.js";
import { Problem } from "../core/problem.js";
import { checkedMazeScene } from "../core/scene.js";

/** @typedef {Record<"added" | "present" | "damaged" | "noRoom", number>} Restored */

const VERSION = 1;

/** @param {Omit<Drawing, "id">[]} drawings */
export function writeBackup(drawings) {
  const entries = drawings.map(({ scene, saved }) => ({ scene, saved }));
  return `${JSON.stringify({ mazetrace_drawings: VERSION, drawings: entries })}\n`;
}

/**
 * Add a backup's drawings to those in the browser. It never replaces one.
 * @param {Blob} file @param {Drawings} drawings @param {Limits} limits
 * @returns {Promise<Restored>} Or fails with a `Problem`.
 */
export async function restoreBackup(file, drawings, limits) {
  const counts = { added: 0, present: 0, damaged: 0, noRoom: 0 };
  const present = drawings.list();
  for (const entry of await entriesIn(file, limits)) {
    const drawing = checkedDrawing(entry, limits);
    if (!drawing) counts.damaged++;
    else if (present.some(({ scene }) => sameDrawing(scene, drawing.scene))) counts.present++;
    else counts[drawings.put(drawing) ? "added" : "noRoom"]++;
  }
  return counts;
}

/** @param {Blob} file @param {Limits} limits @returns {Promise<unknown[]>} */
async function entriesIn(file, limits) {
  const limit = limits.backup_bytes;
  if (file.size > limit) throw new Problem("problem.fileSize", { limit });
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.mazetrace_drawings > VERSION) throw new Problem("problem.newer");
  if (backup?.mazetrace_drawings === VERSION && Array.isArray(backup.drawings)) {
    return backup.drawings;
  }
  throw new Problem(backup ? "problem.notBackup" : "problem.notJson");
}

/** @param {any} entry @param {Limits} limits @returns {Drawing | null} */
function checkedDrawing(entry, limits) {
  try {
    const scene = checkedMazeScene(entry.scene, limits);
    const saved = new Date(Number(entry.saved)).getTime() || 0;
    return nestsWithin(scene, limits.nesting) ? { id: newId(), scene, saved } : null;
  } catch {
    return null;
  }
}
