// Runs the sandbox's worker on the command line, under a deno that has no permissions.
//
// `sandbox.py` is at the other end of the standard streams. Both sides send parts: the length of a
// name, the length of the content, and then those two. The first parts are the worker's files.

const { stdin, stdout, exit } = /** @type {any} */ (globalThis).Deno;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @param {number} length */
function readBytes(length) {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length;) at += stdin.readSync(bytes.subarray(at)) ?? exit();
  return bytes;
}

/** @returns {[string, Uint8Array<ArrayBuffer>]} */
function readPart() {
  const [name, content] = new Uint32Array(readBytes(8).buffer);
  return [decoder.decode(readBytes(name)), readBytes(content)];
}

/** @param {string} name @param {Uint8Array} content */
function writePart(name, content = new Uint8Array()) {
  const lengths = new Uint8Array(new Uint32Array([name.length, content.length]).buffer);
  for (const bytes of [lengths, encoder.encode(name), content]) {
    for (let at = 0; at < bytes.length;) at += stdout.writeSync(bytes.subarray(at));
  }
}

const port = {
  onmessage: (/** @type {{data: unknown}} */ _) => {},
  /** @param {{grown?: Record<string, Uint8Array>, reply?: unknown, died?: string}} message */
  postMessage({ grown, reply, died }) {
    for (const [name, piece] of Object.entries(grown ?? {})) {
      if (piece.length > 0) writePart(name, piece);
    }
    if (grown) return;
    if (died?.includes("call stack")) writePart("overflow");
    if (died) return exit(1);
    writePart("reply", reply instanceof Uint8Array ? reply : undefined);
    setTimeout(() => port.onmessage({ data: JSON.parse(decoder.decode(readPart()[1])) }));
  },
};

/** @type {Record<string, ArrayBuffer>} */
const files = {};
while (!files.settings) {
  const [name, content] = readPart();
  files[name] = content.buffer;
}

// Pyodide then works just as it does in the page. Some of these also need no permission to use the disk.
for (const name of ["Deno", "process", "Worker", "caches", "localStorage", "sessionStorage"]) {
  Reflect.deleteProperty(globalThis, name);
}
class WorkerGlobalScope {
  static [Symbol.hasInstance] = () => true;
}
Object.assign(globalThis, { WorkerGlobalScope });
Object.defineProperty(globalThis, "location", { value: new URL("https://runtime.invalid/") });
for (const name of Object.keys(console)) Object.assign(console, { [name]() {} });

await import(`data:text/javascript,${encodeURIComponent(decoder.decode(files["worker.js"]))}`);
const snapshot = files.snapshot && new Uint8Array(files.snapshot);
const data = { ...JSON.parse(decoder.decode(files.settings)), files, snapshot };
dispatchEvent(Object.assign(new Event("message"), { data, ports: [port] }));
