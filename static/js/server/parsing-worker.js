// Hands a reply back with its long lists as typed arrays, which move without being copied.

self.onmessage = async ({ data }) => {
  const reply = await new Response(data).json().catch(() => null);
  const transfer = [];
  for (const [name, column] of Object.entries(reply?.trace ?? {})) {
    if (!Array.isArray(column)) continue;
    reply.trace[name] = new (column.every(Number.isInteger) ? Int32Array : Float64Array)(column);
    transfer.push(reply.trace[name].buffer);
  }
  // The page draws a path from the trace, and asks only how long it is.
  if (reply?.path) reply.path = { length: reply.path.length };
  self.postMessage(reply, { transfer });
};
