/**
 * A PNG with one more text chunk, after its header.
 * @param {Uint8Array<ArrayBuffer>} png @param {string} keyword @param {string} value ASCII.
 */
export function labelledPng(png, keyword, value) {
  const HEADER_BYTES = 33;
  const chunk = new TextEncoder().encode(`tEXt${keyword}\0${value}`);
  const parts = [bigEndian(chunk.length - 4), chunk, bigEndian(crc32(chunk))];
  return new Blob([png.subarray(0, HEADER_BYTES), ...parts, png.subarray(HEADER_BYTES)], {
    type: "image/png",
  });
}

/** @param {number} number */
function bigEndian(number) {
  return Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
