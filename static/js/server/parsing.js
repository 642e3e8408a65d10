// Reads a search's reply. A large one is read in a worker, so that the page does not freeze.

const LARGE_BYTES = 500_000;

/** @param {Response} response @returns {Promise<any>} */
export async function parsedReply(response) {
  const body = await response.arrayBuffer();
  if (body.byteLength < LARGE_BYTES) return JSON.parse(new TextDecoder().decode(body));
  const worker = new Worker(new URL("./parsing-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => data === null ? reject(new SyntaxError()) : resolve(data);
    worker.onerror = reject;
    worker.postMessage(body, [body]);
  }).finally(() => worker.terminate());
}
