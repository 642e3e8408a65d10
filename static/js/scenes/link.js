// A scene as a URL fragment, and back. docs/formats.md describes the format.

/** @import { Limits, Scene } from "../core/scene.js" */
import { Problem } from "../core/problem.js";
import { readStep, writtenStep } from "../core/scene.js";
import { checkedScene } from "./puzzles.js";

const VERSION = 1;
const PIECE = 4096;

/** Stepping changes the link but not the scene, which is therefore packed only once. */
const packedScenes = /** @type {WeakMap<Scene, Promise<string>>} */ (new WeakMap());

/**
 * @param {Scene} scene @param {number} step `Infinity` stands for the last step.
 * @returns {Promise<string>} The fragment, with its `#`.
 */
export async function writeLink(scene, step) {
  if (!packedScenes.has(scene)) packedScenes.set(scene, pack(JSON.stringify(scene)));
  const place = step === 0 ? "" : `&step=${writtenStep(step)}`;
  // The version goes last, so a link that lost its end is told from one that was altered.
  return `#scene=${await packedScenes.get(scene)}${place}&v=${VERSION}`;
}

/**
 * @param {string} fragment @param {Limits} limits
 * @returns {Promise<{scene: Scene, step: number}>} It fails with a `Problem` if the link cannot be
 *   read.
 */
export async function readLink(fragment, limits) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  // A link pasted in a sentence often takes the full stop or bracket with it.
  const version = parseInt(fields.get("v") ?? "");
  if (Number.isNaN(version)) throw new Problem("problem.cutOff");
  if (version > VERSION) throw new Problem("problem.newer");
  const step = fields.get("step") ?? "0";
  if (version !== VERSION || !/^(\d+|end)$/.test(step)) throw new Problem("problem.damaged");
  const value = await unpack(fields.get("scene") ?? "", limits.unpacked_link_bytes);
  if (!nestsWithin(value, limits.nesting)) {
    throw new Problem("problem.nesting", { limit: limits.nesting });
  }
  return { scene: checkedScene(value, limits), step: readStep(step) };
}

/** @param {unknown} value @param {number} levels @returns {boolean} */
export function nestsWithin(value, levels) {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

/** @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += PIECE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed @param {number} limit @returns {Promise<unknown>} */
async function unpack(packed, limit) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = inPieces(Uint8Array.from(binary, (character) => character.charCodeAt(0)))
      .pipeThrough(new DecompressionStream("deflate"));
    return JSON.parse(await textWithin(stream, limit));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("problem.damaged");
  }
}

/**
 * A decompressor unpacks each piece whole. Small pieces let the limit stop it in time.
 * @param {Uint8Array<ArrayBuffer>} bytes @returns {ReadableStream<BufferSource>}
 */
function inPieces(bytes) {
  let sent = 0;
  return new ReadableStream({
    pull(controller) {
      if (sent >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(sent, sent += PIECE));
    },
  });
}

/** @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream @param {number} limit */
async function textWithin(stream, limit) {
  const reader = stream.getReader();
  const pieces = [];
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    length += piece.value.length;
    if (length > limit) {
      await reader.cancel();
      throw new Problem("problem.unpackedSize", { limit });
    }
    pieces.push(piece.value);
  }
  return new Blob(pieces).text();
}
