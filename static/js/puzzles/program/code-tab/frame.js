// The script of the sandbox frame, which has no origin and may load nothing. The worker that it
// starts has the same limits, so a program cannot reach the network, the page or its storage.

/** A module worker from a blob cannot start in such a frame, so a small one imports the real one. */
const LOADER = `onmessage = async ({ data, ports }) => {
  const blob = new Blob([data.script], { type: "text/javascript" });
  (await import(URL.createObjectURL(blob))).start(data, ports[0]);
};`;

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, {
    type: "module",
  });
  worker.onerror = () => parent.postMessage("failed", "*");
  worker.postMessage(data, [port]);
}, { once: true });
