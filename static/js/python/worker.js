// Python, in the sandbox's worker. The page hands it every file, because it can fetch nothing.

/** @import { Order } from "./sandbox.js" */

const NOWHERE = "https://runtime.invalid/";
const WASM_PAGE_BYTES = 65536;
/** The slots of a type that can nest deeply: CPython's number for each, and its signature. */
const SLOTS = {
  dealloc: [52, "free"],
  next: [63, "unary"],
  repr: [66, "unary"],
  compare: [67, "ternary"],
  send: [81, "ternary"],
};
const NESTING_TYPES = "List Tuple Dict Set Gen TraceBack Frame Function Cell".split(" ");
const JOURNAL_FILES = "steps touches variables objects items notes drawing output errors".split(
  " ",
);
/**
 * Python runs this as it starts. Its library is source code in a zip file, and `zipimport` would
 * compile a module again each time that it is asked for the name of that module's file.
 */
const SITE_SETUP = `
from zipimport import zipimporter

def get_filename(self, module):
    ending = "/__init__.py" if self.is_package(module) else ".py"
    return f"{self.archive}/{self.prefix}{module.rpartition('.')[2]}{ending}"

zipimporter.get_filename = get_filename
`;
/** A copy of Python's memory has no disk. So our files are also kept in that memory, unpacked. */
const READ_OUR_FILES = `
import sitecustomize, zipfile

with zipfile.ZipFile("/tmp/python.zip") as package:
    sitecustomize.our_files = {name: package.read(name) for name in package.namelist()}
`;
const OUR_FOLDER = "/mazetrace";

addEventListener("message", ({ data, ports: [port] }) => start(data, port), { once: true });

/**
 * @param {{files: Record<string, ArrayBuffer>, module: string, memory: number, folder: string,
 *   snapshot?: Uint8Array}} runtime
 * @param {MessagePort} port
 */
async function start({ files, module, memory, folder, snapshot }, port) {
  try {
    limitMemory(memory);
    console.error = () => {}; // Pyodide reports a sudden end there. The page says it better.
    const python = await startPython(files, module, snapshot);
    port.onmessage = async ({ data }) => {
      try {
        port.postMessage({ reply: await obey(python, data, folder, port) });
      } catch (error) {
        port.postMessage({ died: String(error) });
      }
    };
    const { made } = python;
    port.postMessage({ reply: made ?? "ready" }, made ? [made.buffer] : []);
  } catch (error) {
    port.postMessage({ died: String(error) });
  }
}

/** Python then raises MemoryError, before the browser ends the whole tab. @param {number} bytes */
function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > bytes) {
      throw new RangeError("No memory.");
    }
    return grow.call(this, pages);
  };
}

/** @param {Record<string, ArrayBuffer>} files @param {string} module @param {Uint8Array} [snapshot] */
async function startPython(files, module, snapshot) {
  const realFetch = fetch;
  globalThis.fetch = (address) => {
    const file = files[String(address).replace(NOWHERE, "")];
    return Promise.resolve(new Response(file, { headers: { "Content-Type": "application/wasm" } }));
  };
  const textOf = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const loader = `${textOf("pyodide.mjs")}\n//# sourceURL=pyodide.mjs`;
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`data:text/javascript,${encodeURIComponent(loader)}`);
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    async createPyodideModule(settings) {
      const engine = await defaultExportOf(textOf("pyodide.asm.mjs"))(settings);
      // Pyodide cannot take a copy of a memory that had grown, unless this one grows first.
      // A copy is longer than its memory by a header, which is less than one page.
      const isTooSmall = snapshot && snapshot.length > engine.HEAP8.length + WASM_PAGE_BYTES;
      if (isTooSmall) engine.growMemory(snapshot.length);
      return engine;
    },
    lockFileContents: textOf("pyodide-lock.json"),
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stderr() {},
    fsInit(disk, { sitePackages }) {
      disk.mkdirTree(sitePackages);
      return Promise.resolve(disk.writeFile(`${sitePackages}/sitecustomize.py`, SITE_SETUP));
    },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
  globalThis.fetch = realFetch;
  if (!snapshot) {
    pyodide.FS.writeFile("/tmp/python.zip", new Uint8Array(files["python.zip"]));
    pyodide.runPython(READ_OUR_FILES);
    pyodide.FS.unlink("/tmp/python.zip");
  }
  writeOurFiles(pyodide);
  if (!snapshot) {
    pyodide.runPython(`import sys; sys.path.append("${OUR_FOLDER}"); import ${module}`);
  }
  // No program has run yet, so the next Python can begin from a copy of this one's memory.
  const made = snapshot ? null : pyodide.makeMemorySnapshot();
  // For that copy, Pyodide puts a stand-in in place of `js`, whose properties cannot be read.
  pyodide.registerJsModule("js", globalThis);
  pyodide.runPython(`import sys; sys.modules.pop("js", None)`);
  const hasStacks = "Suspending" in WebAssembly;
  if (hasStacks) await chainStacks(pyodide, files["stacks.wasm"]);
  return { made, hasStacks, disk: pyodide.FS, ours: pyodide.pyimport(module), toPy: pyodide.toPy };
}

/**
 * Run a module as a function. To import a large one from a data: address takes much longer.
 * @param {string} module
 */
function defaultExportOf(module) {
  const body = module.replaceAll(/import\.meta\.url/g, JSON.stringify(NOWHERE))
    .replace(/export default (?=\w+;?\s*$)/, "return ");
  return new Function(`"use strict";${body}\n//# sourceURL=pyodide.asm.mjs`)();
}

/** @param {any} pyodide */
function writeOurFiles({ FS: disk, runPython }) {
  const kept = runPython(`list(__import__("sitecustomize").our_files.items())`);
  for (const [name, content] of kept.toJs()) {
    const path = `${OUR_FOLDER}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, content, { canOwn: true });
  }
  kept.destroy();
}

/**
 * Recursion through C code, such as `sum` or a cache, fills a worker's small stack after a few
 * hundred levels. With the browser's promise integration, it can go on with another stack.
 * @param {any} pyodide @param {ArrayBuffer} switcher
 */
async function chainStacks({ _module: engine, runPython }, switcher) {
  const { Suspending, promising } = /** @type {any} */ (WebAssembly);
  const addressOf = (/** @type {string} */ name) => runPython(`id(__import__("os").${name})`);
  // All classes that are written in Python share the slots of this one.
  const types = [addressOf("PathLike"), ...NESTING_TYPES.map((name) => engine[`_Py${name}_Type`])];
  const signatures = new Map([[engine._PyVectorcall_Function(addressOf("getenv")), "call"]]);
  for (const [slot, signature] of Object.values(SLOTS)) {
    for (const type of types) signatures.set(engine._PyType_GetSlot(type, slot), String(signature));
  }
  signatures.delete(0);
  const compiled = await WebAssembly.compile(switcher);
  const shared = { depth: new WebAssembly.Global({ value: "i32", mutable: true }) };
  const unused = Object.fromEntries([...signatures.values()].map((name) => [name, () => 0]));
  for (const [place, signature] of signatures) {
    const real = engine.wasmTable.get(place);
    const onNewStack = promising(real);
    const afresh = new Suspending((/** @type {number[]} */ ...values) =>
      Promise.resolve().then(() => onNewStack(...values))
    );
    const { exports } = new WebAssembly.Instance(compiled, {
      real: { ...unused, [signature]: real },
      afresh: { ...unused, [signature]: afresh },
      shared,
    });
    engine.setWasmTableEntry(place, exports[signature]);
  }
}

/**
 * @param {Awaited<ReturnType<typeof startPython>>} python @param {Order} order
 * @param {string} folder The folder of the journal. @param {MessagePort} port
 */
async function obey(python, { call, values, journal = {}, savesJournal }, folder, port) {
  const { hasStacks, disk, ours, toPy } = python;
  disk.mkdirTree(folder);
  for (const [name, content] of Object.entries(journal)) {
    disk.writeFile(`${folder}/${name}`, content);
  }

  /** @type {Record<string, number>} */
  const sent = {};
  function sendGrowth() {
    /** @type {Record<string, Uint8Array>} */
    const grown = {};
    for (const name of JOURNAL_FILES) {
      const [path, from] = [`${folder}/${name}`, sent[name] ?? 0];
      const piece = grown[name] = new Uint8Array((sent[name] = disk.stat(path).size) - from);
      const file = disk.open(path, "r");
      disk.read(file, piece, 0, piece.length, from);
      disk.close(file);
    }
    port.postMessage({ grown });
  }
  const given = values.map((value) => toPy(value));
  const all = [...given, ...(savesJournal ? [sendGrowth] : [])];
  const result = hasStacks ? await ours[call].callPromising(...all) : ours[call](...all);
  const reply = result?.toJs?.() ?? result;
  // Python's memory is not given back until its objects are let go.
  for (const value of [...given, result]) value?.destroy?.();
  return reply;
}
