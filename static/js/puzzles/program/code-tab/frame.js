// The script of the sandbox frame, which has no origin and may load nothing. The worker that it
// starts has the same limits, so a program cannot reach the network, the page or its storage.
// Here only data: addresses work for modules in every browser; blob: addresses do not.

addEventListener("message", ({ data: { script, ...rest }, ports: [port, failures] }) => {
  const address = `data:text/javascript,${encodeURIComponent(script)}`;
  const worker = new Worker(address, { type: "module" });
  worker.onerror = () => failures.postMessage("failed");
  worker.postMessage(rest, [port]);
}, { once: true });
